// A small board that is only looked at.

import { Board } from "../../shared/board.js";
import { html } from "../../shared/dom.js";

/** @param {import("../../shared/types.js").Scene} scene */
export function thumbnailOf(scene, isFlipped = false) {
  const board = new Board();
  board.isFlipped = isFlipped;
  board.draw(scene);
  return html("div", { class: "thumbnail", "aria-hidden": "true" }, board.element);
}
