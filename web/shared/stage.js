// The layout that keeps the board, its caption and the buttons in view. Only the sheet scrolls.

import { Board } from "./board.js";
import { html, iconButton } from "./dom.js";
import { phrase } from "./phrase.js";

export class Stage {
  board = new Board();
  caption = html("div", { class: "caption", "aria-live": "polite" });
  sheet = html("div", { class: "sheet" });
  panel = html("div", { class: "panel" }, this.caption, this.sheet);
  controls = html("div", { class: "controls", role: "group", "aria-label": phrase("controls") });
  element = html(
    "div",
    { class: "stage" },
    html("div", { class: "table" }, this.board.element),
    this.panel,
    this.controls,
  );
  flipButton = iconButton("flip", phrase("flip"), () => this.flip());
  /** Called when the user has turned the board. */
  onFlip = () => {};

  flip() {
    this.board.turn(!this.board.isFlipped);
    this.onFlip();
  }
}
