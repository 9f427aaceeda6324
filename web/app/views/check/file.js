// A text of several games: which of them need a look, and the whole of it with their repairs.

import { fill, html } from "../../../shared/dom.js";
import { occasionOf, openPicker, titleOf } from "../../../shared/picker.js";
import { actionRow, goTo } from "../../forms.js";
import { notify } from "../../notice.js";
import { reasonOf, t } from "../../say.js";
import { download } from "../../sharing/send.js";
import { checkedSheets, progressOf, repairWanted, wantRepairs } from "../../state/progress.js";
import { read } from "../../state/store.js";
import { pageView, progressNote, redirect, storageWarning } from "../page.js";
import { keepAll } from "../restore.js";
import { encodingFields } from "./encoding.js";

/** @import { Progress } from "../../state/progress.js" */
/** @import { View } from "../../types.js" */

/** The games with errors that are listed. The rest follow as those are repaired. */
const MOST_ROWS = 200;

/** @returns {View} */
export function fileView() {
  if (!read("sheets").text.trim()) return redirect("#check");
  const view = pageView(read("sheets").file || t("check-title"));

  function render() {
    const outcome = checkedSheets();
    if (!outcome.value) return fill(view.element, progressNote(outcome, t("check-checking")));
    const games = progressOf(outcome.value);
    if (games.length === 1) return location.replace("#report/1");
    fill(view.element, summaryOf(games, outcome.value.strays));
    repairWanted().catch((error) => notify(reasonOf(error)));
  }

  return {
    ...view,
    back: "#check",
    watches: ["sheets", "answers", "original", "background"],
    render,
  };
}

/**
 * @param {Progress[]} games
 * @param {number} strays How many games of the second text have no partner.
 */
function summaryOf(games, strays) {
  const open = games.filter((game) => game.isOpen);
  const done = games.filter((game) => game.needsLook && !game.isOpen);
  const likely = done.filter((game) => game.isLikely);
  const waiting = games.filter((game) => game.wanted);
  const verdict = [
    t("file-games", { count: games.length }),
    done.length > 0 && t("file-done", { count: done.length }),
    likely.length > 0 && t("file-likely", { count: likely.length }),
    open.length > 0
      ? t("file-open", { count: open.length })
      : t(done.length > 0 ? "file-clean" : "review-legal"),
    strays > 0 && t("file-strays", { count: strays }),
  ];
  const next = () => goTo(`#report/${open[0].number}`);
  const isChanged = games.some((game) => savedText(game) !== game.text);
  return [
    html("p", { role: "status" }, html("b", {}, verdict.filter(Boolean).join(" "))),
    waiting.length > 0 &&
      html("p", { class: "thinking" }, t("file-repairing", { number: waiting[0].number })),
    storageWarning(),
    ...encodingFields(),
    actionRow(
      open.length > 0 && { label: t("file-next"), act: next, isPrimary: true },
      { ...saveAction(games), isPrimary: open.length === 0 && isChanged },
      {
        label: t("file-keep"),
        act: () => keepSound(games),
        isPrimary: open.length === 0 && !isChanged,
      },
      open.length > 1 &&
        waiting.length === 0 && { label: t("file-repair-all"), act: () => wantRepairs(open) },
      { label: t("file-all"), act: () => chooseGame(games, 0) },
    ),
    html("div", {}, ...games.filter(isListed(open, likely, done)).map(rowOf)),
  ];
}

/**
 * The rows keep the order of the file, so none moves away under a finger.
 * @param {Progress[][]} groups The most urgent first.
 */
function isListed(...groups) {
  const listed = new Set([...new Set(groups.flat())].slice(0, MOST_ROWS));
  return (/** @type {Progress} */ game) => listed.has(game);
}

/** @param {Progress} game */
function rowOf({ number, tags, isOpen, isLikely, diagnostics, firstLine }) {
  const error = diagnostics.find(({ severity }) => severity === "error");
  const line = error?.line ?? firstLine;
  const state = isOpen
    ? html("span", { class: "bad" }, t(error ? "file-error-at" : "file-two-sheets", { line }))
    : html(
        "span",
        { class: isLikely ? "likely" : "good" },
        t(isLikely ? "file-only-likely" : "file-repaired"),
      );
  return html(
    "a",
    { href: `#report/${number}`, class: "row card" },
    html("b", {}, `${number}. ${titleOf(tags, t("file-game", { number }))}`),
    state,
    html("small", {}, occasionOf(tags)),
  );
}

/** @param {Progress} game One that has not been repaired stays as it is written. */
const savedText = (game) => game.repaired || (game.normalized ?? game.text);

/** @param {Progress[]} games */
export function saveAction(games) {
  const { file } = read("sheets");
  const name = file.replace(/\.\w+$/, "") || t("games-file-name");
  const act = () => {
    download(
      t("file-corrected", { name }),
      games.map(savedText).join(""),
      /\.pgn$/i.test(file) ? "pgn" : "ppgn",
    );
    const count = games.filter((game) => game.isOpen && !game.isValid).length;
    if (count > 0) notify(t("file-saved-with-errors", { count }));
  };
  return { label: t("file-save"), act };
}

/**
 * @param {Progress[]} games
 * @param {number} current
 */
export function chooseGame(games, current) {
  const listings = games.map((game) => ({ ...game, hasProblem: game.isOpen && !game.isValid }));
  openPicker(listings, current, (number) => goTo(`#report/${number}`));
}

/** @param {Progress[]} games */
function keepSound(games) {
  const sound = games.filter((game) => game.repaired || game.isValid).map(savedText);
  return keepAll(read("sheets").text, sound, games.length - sound.length);
}
