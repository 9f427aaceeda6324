// What else can be done with a game, at the move that is shown.

import { Game } from "portalchess";
import { html, openDialog } from "../../../shared/dom.js";
import { sideName } from "../../../shared/fen.js";
import { known } from "../../../shared/picker.js";
import { field, form, goTo, openMenu, submitButton } from "../../forms.js";
import { openHouseRules } from "../../rulebook.js";
import { retold, t, timeOf } from "../../say.js";
import { openSend } from "../../sharing/send.js";
import { changeOfRules, removal, takeBack, takeBackResult } from "../../state/corrections.js";
import { findMatch, nameTag } from "../../state/match.js";
import { numbered, playersLetters } from "../../state/letters.js";
import { mainLineOf } from "../../state/main-line.js";
import { openSettings } from "../settings.js";
import { makeChange, tryFrom } from "./changes.js";
import { openResults } from "./ending.js";

/** @import { Stop } from "../../../shared/types.js" */
/** @import { Match } from "../../state/match.js" */

/**
 * @param {Match} match
 * @param {Stop} stop Its move is in the main line.
 */
export function correctAction(match, { title, previous }) {
  const act = () =>
    match.look({ stop: previous?.id, isCorrecting: true, isFresh: false, news: "" });
  return { label: t("menu-correct", { move: title }), act };
}

/**
 * @param {Match} match
 * @param {Stop} stop
 */
function moveActions(match, stop) {
  if (!stop.previous || stop.line.number > 0) return [];
  const move = { move: stop.title };
  const count = match.standing.plies - stop.ply;
  return [
    { ...correctAction(match, stop), detail: t("change-keeps-later") },
    {
      label: t("menu-take-back", move),
      detail: count > 0 ? t("menu-take-back-detail", { count }) : t("change-undoable"),
      act: () => takeBack(match, stop),
    },
    count > 1 && {
      label: t("menu-remove", move),
      detail: t("change-keeps-later"),
      act: () => makeChange(match, removal(stop)),
    },
  ];
}

/**
 * @param {Match} match
 * @param {Stop} stop
 */
export function openGameMenu(match, stop) {
  const { side, exchanged, computer, versions } = match.kept;
  const isShared = !computer && (side ?? exchanged) !== null;
  const canReopen = match.isOver && !match.hasEndedByItself;
  openMenu(t("menu-title"), [
    ...moveActions(match, stop),
    { label: t("menu-try"), detail: t("menu-try-detail"), act: () => tryFrom(match, stop) },
    { label: t("menu-send"), act: () => openSend(match) },
    !match.isOver && { label: t("menu-end"), act: () => openResults(match) },
    canReopen && { label: t("menu-reopen"), act: () => takeBackResult(match) },
    { label: t("menu-flip"), act: () => match.turnBoard() },
    { label: t("names-title"), act: () => openNames(match) },
    match.hasPortals && { label: t("rules-house"), act: () => changeRules(match) },
    { label: t("settings-title"), act: openSettings },
    versions.length > 0 && { label: t("version-title"), act: () => openVersions(match) },
    isShared && { label: t("sides-title"), act: () => openSides(match) },
    { label: t("new-title"), act: () => goTo(`#new/${match.kind}`) },
  ]);
}

/** @param {Match} match */
export function changeRules(match) {
  const change = (/** @type {string} */ rules) => changeOfRules(rules, match.place.stop);
  openHouseRules(match.standing.rules, (rules) => makeChange(match, change(rules)));
}

/** @param {Match} match Each letter is stored as it is typed. */
export function openNames({ id, tags }) {
  const labels = { White: sideName("white"), Black: sideName("black"), Event: t("names-event") };
  const fields = Object.entries(labels).map(([name, label]) =>
    field(label, html("input", { name, value: known(tags[name]), autocomplete: "off" })),
  );
  /** @type {(data: FormData, tag: string) => void} */
  const input = (data, tag) => findMatch(id)?.rename(tag, String(data.get(tag)));
  const names = form({ input, submit: () => dialog.close() }, ...fields, submitButton(t("done")));
  const dialog = openDialog(t("names-title"), names);
}

/** @param {Match} match */
export function openSides(match) {
  const colors = /** @type {const} */ (["white", "black"]).map((color) => ({
    label: t(`sides-${color}`),
    detail: known(match.tags[nameTag(color)]),
    act: () => match.takeSide(color),
    isPrimary: match.kept.side === color,
  }));
  const both = {
    label: t("sides-both"),
    act: () => match.takeSide(null),
    isPrimary: !match.kept.side,
  };
  openMenu(t("sides-title"), [...colors, both], html("p", {}, t("sides-about")));
}

/**
 * What tells a version from the game as it is: its first other move, its last, and its result.
 * @param {Game} version
 * @param {Match} match
 */
function ownMovesOf(version, match) {
  const { rules, result } = version.standing();
  const [moves, present] = [version, match.game].map(mainLineOf);
  const first = moves.find(({ move, ply }) => move !== present[ply]?.move);
  const [from, to] = [first, moves.at(-1)].map(
    (it) => it && numbered(it, { ...playersLetters(), rules }),
  );
  const span =
    from && from !== to
      ? t("version-with", { from, to: to ?? "" })
      : to && t("version-up-to", { to });
  return [span || t("version-empty"), result !== "*" && `(${result})`].filter(Boolean).join(" ");
}

/** @param {Match} match */
function openVersions(match) {
  const actions = match.kept.versions.map((version) => ({
    label: ownMovesOf(Game.read(version.ppgn), match),
    detail: `${timeOf(version.saved)} · ${retold(version.cause)}`,
    act: () => match.restore(version),
  }));
  openMenu(t("version-title"), actions, html("p", {}, t("version-about")));
}
