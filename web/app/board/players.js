// The two players beside the board, each with the pieces that the other has lost.

import { pieceShape, portalShape } from "../../shared/board.js";
import { button, fill, html, svg } from "../../shared/dom.js";
import { colorOf, pieceName, turnOf } from "../../shared/fen.js";
import { t } from "../say.js";
import { otherColor } from "../state/match.js";

/** @import { Stop } from "../../shared/types.js" */
/** @import { Color } from "../state/state.js" */

const ORDER = "qrbnp";

/** @param {SVGElement} shape */
export const pictureOf = (shape) =>
  svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, shape);

/**
 * @param {Stop} stop
 * @param {Color} color The FEN letters of its pieces that have been captured so far.
 */
function lostBy(stop, color) {
  const letters = [];
  for (let at = /** @type {Stop | null} */ (stop); at; at = at.previous)
    letters.push(...at.captured);
  const rank = (/** @type {string} */ letter) => ORDER.indexOf(letter.toLowerCase());
  return letters.filter((it) => colorOf(it) === color).sort((a, b) => rank(a) - rank(b));
}

export class Players {
  far = html("div", { class: "player far" });
  near = html("div", { class: "player near" });

  /** @param {() => void} onName The user has touched a name. */
  constructor(onName) {
    this.onName = onName;
  }

  /**
   * @param {import("../state/match.js").Match} match
   * @param {Stop} stop
   */
  draw(match, stop) {
    const nearColor = match.isFlipped ? "black" : "white";
    this.#drawOne(this.near, nearColor, match, stop);
    this.#drawOne(this.far, otherColor(nearColor), match, stop);
  }

  /**
   * @param {HTMLElement} bar
   * @param {Color} color
   * @param {import("../state/match.js").Match} match
   * @param {Stop} stop
   */
  #drawOne(bar, color, match, stop) {
    const taken = lostBy(stop, otherColor(color));
    const hasPortals = stop.scene.fen.includes(",");
    const label = t("game-captured", { pieces: taken.map(pieceName).join(", ") });
    const pictures = taken.map((letter) => pictureOf(pieceShape(letter)));
    bar.classList.toggle("active", !stop.result && turnOf(stop.scene.fen) === color);
    fill(bar, [
      html("i", { class: `disc ${color}` }),
      button(match.nameOf(color), this.onName, { class: "name", title: t("names-title") }),
      hasPortals && pictureOf(portalShape(color)),
      taken.length > 0 &&
        html("span", { class: "taken", role: "img", "aria-label": label }, ...pictures),
    ]);
  }
}
