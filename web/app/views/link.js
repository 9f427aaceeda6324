// Opening a link. Its game is added to those on this device, and replaces none.

import { Game } from "portalchess";
import { button } from "../../shared/dom.js";
import { ppgnIn } from "../keeping/link.js";
import { keep } from "../keeping/storage.js";
import { messageOf } from "../notice.js";
import { checkText } from "./check.js";
import { failureView } from "./page.js";
import { playView } from "./play.js";

/** @param {string} rest */
export function linkView(rest) {
  let ppgn = "";
  try {
    ppgn = ppgnIn(rest);
    Game.read(ppgn).free();
  } catch (error) {
    const check = ppgn ? button("Check its game", () => checkText(ppgn)) : undefined;
    return failureView("This link cannot be opened", messageOf(error), check);
  }
  return playView(keep(ppgn));
}
