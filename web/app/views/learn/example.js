// A position that shows a rule, with moves to try in it.

import { Game } from "portalchess";
import { html } from "../../../shared/dom.js";
import { chip, goTo } from "../../forms.js";
import { t, worded } from "../../say.js";
import { inPlayersLetters, playersLetters } from "../../state/letters.js";
import { read } from "../../state/store.js";
import { beginTrial, gameOf, tryMove } from "../../state/trial.js";
import { redirect } from "../page.js";
import { TrialView } from "../settle/trial.js";

/** @import { Example } from "../../rulebook-types.js" */
/** @import { View } from "../../types.js" */

const TRIAL = "example";

/**
 * @param {string} rest A rule's ID and the number of one of its examples, as in "J3/2". The
 *   address to go back to may follow.
 * @returns {View}
 */
export function exampleView(rest) {
  const [id, number, ...origin] = rest.split("/");
  const back = origin.join("/");
  const rule = RULEBOOK.rules.find((it) => it.id === id);
  const example = rule?.examples[Number(number) - 1];
  if (!rule || !example) return redirect("#rules");
  const { scene, rules } = new Game({ fen: example.fen, rules: example.house }).standing();
  beginTrial(TRIAL, { fen: scene.fen, rules, shown: 0, refused: "" });
  const following = RULEBOOK.rules[RULEBOOK.rules.indexOf(rule) + 1];
  const isLast = Number(number) === rule.examples.length;
  /** @type {(label: string, rest: string) => import("../../types.js").Action} */
  const leadTo = (label, rest) => ({
    label,
    act: () => location.replace(`#example/${rest}${back && `/${back}`}`),
  });
  const onwards = following
    ? leadTo(t("rules-next-rule", { id: following.id }), `${following.id}/1`)
    : { label: t("rules-title"), act: () => goTo("#rules") };
  return new TrialView(TRIAL, {
    title: t("rules-example", { id, number, total: rule.examples.length }),
    back: back ? `#${back}` : `#rules/${id}`,
    mainAction: () => (isLast ? onwards : leadTo(t("rules-next"), `${id}/${Number(number) + 1}`)),
    example: { name: worded(example.title), rule: id, suggestions: () => suggestions(example) },
  });
}

/** @param {Example} example Its moves for this position, as long as the user has kept to them. */
function suggestions({ fen, house, play, tries }) {
  const trial = read("trial", TRIAL);
  const scripted = new Game({ fen, rules: house });
  for (const move of play.slice(0, trial.shown)) scripted.play(move);
  if (scripted.standing().scene.fen !== gameOf(trial, trial.shown).standing().scene.fen)
    return null;
  const legal = scripted.moves(playersLetters());
  const chips = new Map();
  for (const text of trial.shown < play.length ? [play[trial.shown]] : tries) {
    const { move } = gameOf(trial, trial.shown).play(text);
    const label =
      legal.find((it) => it.coordinate === move?.coordinate)?.san ?? inPlayersLetters(text);
    chips.set(
      label,
      chip(t("rules-try-move", { move: label }), () => tryMove(TRIAL, text)),
    );
  }
  return html("p", { class: "chips" }, ...chips.values());
}
