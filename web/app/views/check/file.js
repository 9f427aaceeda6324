// A text of several games: which of them need a look, and the whole of it with their repairs.

import { fill, html } from "../../../shared/dom.js";
import { occasionOf, openPicker, titleOf } from "../../../shared/picker.js";
import { inBackground } from "../../background.js";
import { actionRow, goTo } from "../../forms.js";
import { notify } from "../../notice.js";
import { reasonOf, t } from "../../say.js";
import { download } from "../../sharing/send.js";
import { keepGames } from "../../state/arrival.js";
import { acceptRepair, checkedSheets, progressOf, optionsFor } from "../../state/sheets.js";
import { read } from "../../state/store.js";
import { pageView, progressNote, redirect } from "../page.js";

/** @import { Progress } from "../../state/sheets.js" */
/** @import { View } from "../../types.js" */

/** The games with errors that are listed. The rest follow as those are repaired. */
const MOST_ROWS = 200;

/** @returns {View} */
export function fileView() {
  if (!read("sheets").text.trim()) return redirect("#check");
  const view = pageView(read("sheets").file || t("check.title"));

  function render() {
    const outcome = checkedSheets();
    if (!outcome.value) return fill(view.element, progressNote(outcome, t("check.checking")));
    const games = progressOf(outcome.value);
    if (games.length === 1) location.replace("#report/1");
    else fill(view.element, summaryOf(games, outcome.value.strays));
  }

  return { ...view, back: "#check", watches: ["sheets", "answers", "background"], render };
}

/**
 * @param {Progress[]} games
 * @param {number} strays How many games of the second text have no partner.
 */
function summaryOf(games, strays) {
  const open = games.filter((game) => game.isOpen);
  const done = games.filter((game) => game.needsLook && !game.isOpen);
  const verdict = [
    t("file.games", { count: games.length }),
    done.length > 0 && t("file.done", { count: done.length }),
    open.length > 0
      ? t("file.open", { count: open.length })
      : t(done.length > 0 ? "file.clean" : "review.legal"),
    strays > 0 && t("file.strays", { count: strays }),
  ];
  const next = () => goTo(`#report/${open[0].number}`);
  return [
    html("p", { role: "status" }, html("b", {}, verdict.filter(Boolean).join(" "))),
    actionRow(open.length > 0 && { label: t("file.next"), act: next, isPrimary: true }, {
      ...saveAction(games),
      isPrimary: open.length === 0,
    }),
    actionRow(
      open.length > 1 && { label: t("file.repairAll"), act: () => repairAll(open) },
      { label: t("file.all"), act: () => chooseGame(games, 0) },
      { label: t("file.keep"), act: () => keepAll(games) },
    ),
    html("div", {}, ...[...open, ...done].slice(0, MOST_ROWS).map(rowOf)),
  ];
}

/** @param {Progress} game */
function rowOf({ number, tags, isOpen, diagnostics, firstLine }) {
  const error = diagnostics.find(({ severity }) => severity === "error");
  const line = error?.line ?? firstLine;
  const state = isOpen
    ? t(error ? "file.errorAt" : "file.twoSheets", { line })
    : t("file.repaired");
  return html(
    "a",
    { href: `#report/${number}`, class: "row card" },
    html("b", {}, `${number}. ${titleOf(tags, t("file.game", { number }))}`),
    html("span", { class: isOpen ? "bad" : "good" }, state),
    html("small", {}, occasionOf(tags)),
  );
}

/** @param {Progress[]} games Those that have not been repaired stay as they are written. */
export function saveAction(games) {
  const [, name, extension] = read("sheets").file.match(/^(.*)\.(p?pgn)$/i) ?? [];
  const text = () => games.map((game) => game.repaired || game.text).join("");
  const title = t("file.corrected", { name: name ?? t("games.fileName") });
  return { label: t("file.save"), act: () => download(title, text(), extension) };
}

/**
 * @param {Progress[]} games
 * @param {number} current
 */
export function chooseGame(games, current) {
  const listings = games.map((game) => ({ ...game, hasProblem: game.isOpen && !game.isValid }));
  openPicker(listings, current, (number) => goTo(`#report/${number}`));
}

/** @param {Progress[]} games Each gets its likeliest repair, which can still be overruled. */
async function repairAll(games) {
  try {
    for (const game of games) {
      notify(t("file.repairing", { number: game.number }));
      acceptRepair(game, await inBackground("solve", game.text, optionsFor(game)));
    }
    notify(t("file.repairedAll"));
  } catch (error) {
    notify(reasonOf(error));
  }
}

/** @param {Progress[]} games */
function keepAll(games) {
  const sound = games.flatMap(({ text, repaired, isValid, legalPart }) => {
    if (repaired && repaired !== text) return repaired;
    return (isValid && legalPart) || [];
  });
  const kept = t("file.kept", { count: keepGames(sound).length });
  const count = games.length - sound.length;
  notify(count > 0 ? `${kept} ${t("file.leftOut", { count })}` : kept, {
    label: t("games.title"),
    act: () => goTo("#games"),
  });
}
