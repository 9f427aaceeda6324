// The games on this device.

import { Game } from "portalchess";
import { Board } from "../../shared/board.js";
import { stateOf } from "../../shared/caption.js";
import { button, fill, html, openDialog } from "../../shared/dom.js";
import { readFen } from "../../shared/fen.js";
import { titleOf } from "../../shared/picker.js";
import { download, openSend } from "../keeping/send.js";
import { load, remove, storedIds, storedText, whyUnsaved } from "../keeping/storage.js";
import { fileButton } from "./check.js";
import { openNewGame } from "./new-game.js";
import { pageView } from "./page.js";

/** @import { View } from "../types.js" */

/** @returns {View} */
export function gamesView() {
  const list = html("ul", { class: "rows" });
  const refresh = () => {
    const rows = storedIds().map((id) => gameRow(id, refresh));
    fill(list, rows.length > 0 ? rows : [html("li", {}, "There are no games here yet.")]);
  };
  refresh();
  const newGame = button("New game", openNewGame, { class: "primary" });
  const actions = html("div", { class: "actions" }, newGame, fileButton());
  const note = "Games are saved after every move, in this browser only. Send one to keep a copy.";
  return {
    ...pageView("Your games", actions, list, html("p", {}, html("small", {}, note))),
    open: () => addEventListener("storage", refresh),
    close: () => removeEventListener("storage", refresh),
  };
}

/** @param {string} id */
function summaryOf(id) {
  const stored = load(id);
  try {
    const game = Game.read(stored?.ppgn ?? "");
    return (
      stored && { ...stored, ...game.standing(), title: titleOf(game.tags(), "White – Black") }
    );
  } catch {
    return undefined;
  }
}

/**
 * @param {string} id
 * @param {() => void} refresh
 */
function gameRow(id, refresh) {
  const game = summaryOf(id);
  const title = game?.title ?? "A game that this version cannot open";
  const confirm = () => {
    remove(id);
    dialog?.close();
    refresh();
  };
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const ask = () => {
    const warning = html("p", {}, `“${title}” will be gone from this device for good.`);
    dialog = openDialog("Delete the game?", warning, button("Delete", confirm, { class: "bad" }));
  };
  const deletion = button("Delete", ask, { "aria-label": `Delete ${title}` });
  if (!game) {
    const rescue = button("Save a file", () => download("game", storedText(id) ?? "", "json"));
    const actions = html("div", { class: "actions" }, rescue, deletion);
    return html("li", { class: "card prose" }, html("p", {}, title), actions);
  }

  const board = new Board();
  board.draw(game.scene);
  const time = new Date(game.saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const send = button("Send", () => openSend(title, game.ppgn), { "aria-label": `Send ${title}` });
  return html(
    "li",
    { class: "card game" },
    html("div", { class: "thumbnail", "aria-hidden": "true" }, board.element),
    html("a", { href: `#play/${id}` }, title),
    html(
      "small",
      {},
      `Move ${readFen(game.scene.fen).number}: ${stateOf(game.scene, game.result)}`,
    ),
    whyUnsaved(id)
      ? html("small", { class: "bad" }, `Not saved: ${whyUnsaved(id)}`)
      : html("small", {}, time),
    html("div", { class: "actions" }, send, deletion),
  );
}
