// What else can be done with the game that is being played.

import { button, html, openDialog } from "../../shared/dom.js";
import { field, form, submitButton } from "../forms.js";
import { openSend } from "../keeping/send.js";
import { trialAddress } from "./trial.js";

/** @import { Match } from "../match.js" */

const NAMED_TAGS = ["White", "Black", "Event"];

/** @param {Match} match */
export function openGameMenu(match) {
  const { scene, rules, canClaimDraw } = match.game.standing();
  const isWhite = match.resigner === "white";
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const entry = (label, action) =>
    button(label, () => {
      dialog.close();
      action();
    });
  const resign = entry(`Resign as ${isWhite ? "White" : "Black"}`, () =>
    match.end(isWhite ? "0-1" : "1-0"),
  );
  const draw = entry(canClaimDraw ? "Claim a draw" : "Agree a draw", () => match.end("1/2-1/2"));
  const entries = [
    entry("Send a link or a file", () => openSend(match.title, match.game.ppgn())),
    entry("Name the players", () => openNames(match)),
    entry("Try moves from here", () => (location.hash = trialAddress({ fen: scene.fen, rules }))),
    ...(match.isOver ? [] : [draw, resign]),
  ];
  const dialog = openDialog(match.title, html("div", { class: "menu" }, ...entries));
}

/** @param {Match} match */
function openNames(match) {
  const tags = match.game.tags();
  const fields = NAMED_TAGS.map((name) =>
    field(name, html("input", { name, value: tags[name] === "?" ? "" : tags[name] })),
  );
  /** @param {FormData} data */
  const submit = (data) => {
    dialog.close();
    match.setTags(NAMED_TAGS.map((name) => [name, String(data.get(name)).trim() || "?"]));
  };
  const dialog = openDialog("Name the players", form(submit, ...fields, submitButton("Save")));
}
