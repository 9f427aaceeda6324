// A button over each square, so that the board can be used by touch, mouse, keys and screen reader.

import { html } from "../../shared/dom.js";
import { SQUARES, pieceName, readFen } from "../../shared/fen.js";
import { t } from "../say.js";

/** @import { Board } from "../../shared/board.js" */

/** @type {Record<string, [columns: number, rows: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** In hundredths of a square. A finger that slips a little has only tapped. */
const LIFT_DISTANCE = 35;
const DROP_DISTANCE = 55;

export class Squares {
  /** From the top left, whichever way the board is turned. */
  #buttons = SQUARES.map((_, place) => html("button", { tabindex: place === 52 ? 0 : -1 }));
  #element = html("div", { class: "squares", role: "group", "aria-label": t("square-board") });
  /** @type {{ from: string, x: number, y: number, isLifted: boolean } | undefined} */
  #drag;

  /**
   * @param {Board} board
   * @param {object} user
   * @param {(square: string) => void} user.touch A tap, a key, or the end of a drag.
   * @param {(square: string) => void} user.lift The start of a drag.
   */
  constructor(board, user) {
    this.board = board;
    this.user = user;
    this.#element.append(...this.#buttons);
    board.element.append(this.#element);
    board.picture.setAttribute("aria-hidden", "true");
    this.#buttons.forEach((button, place) => {
      button.addEventListener("click", () => user.touch(this.#squareAt(place)));
      button.addEventListener("keydown", (event) => this.#moveFocus(event, place));
    });
    // A click takes no focus, so the arrow keys still step through the game after it.
    this.#element.addEventListener("mousedown", (event) => event.preventDefault());
    this.#element.addEventListener("pointerdown", (event) => this.#grab(event));
    this.#element.addEventListener("pointermove", (event) => this.#carry(event));
    this.#element.addEventListener("pointerup", (event) => this.#release(event));
    this.#element.addEventListener("pointercancel", () => this.#drop(undefined));
  }

  /** @param {(square: string) => string | false} noteOn What else to say of a square. */
  label(noteOn = () => false) {
    const { pieces, portals } = readFen(this.board.scene.fen);
    this.#buttons.forEach((button, place) => {
      const square = this.#squareAt(place);
      const letter = pieces.get(square);
      const parts = [
        square,
        letter && pieceName(letter),
        portals[0] === square && t("square-portal-white"),
        portals[1] === square && t("square-portal-black"),
        noteOn(square),
      ];
      button.setAttribute("aria-label", parts.filter(Boolean).join(", "));
    });
  }

  /** @param {number} place */
  #squareAt(place) {
    return SQUARES[this.board.isFlipped ? 63 - place : place];
  }

  /** @param {PointerEvent} event Its place in the board's own units. */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.#element.getBoundingClientRect();
    return { x: (800 * (clientX - left)) / width, y: (800 * (clientY - top)) / width };
  }

  /** @param {PointerEvent} event */
  #squareUnder(event) {
    const { x, y } = this.#pointOf(event);
    const place = placeAt(Math.floor(x / 100), Math.floor(y / 100));
    return place === undefined ? undefined : this.#squareAt(place);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} place
   */
  #moveFocus(event, place) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [columns, rows] = ARROWS[event.key];
    const next = placeAt((place % 8) + columns, Math.floor(place / 8) + rows) ?? place;
    this.#buttons.forEach((button, index) => (button.tabIndex = index === next ? 0 : -1));
    this.#buttons[next].focus();
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const from = this.#squareUnder(event);
    const isGrab = from && event.button === 0;
    this.#drag = isGrab ? { from, ...this.#pointOf(event), isLifted: false } : undefined;
  }

  /** @param {PointerEvent} event How far it is from the start of the drag. */
  #distanceOf(event) {
    const { x, y } = this.#pointOf(event);
    return this.#drag ? Math.hypot(x - this.#drag.x, y - this.#drag.y) : 0;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#drop(this.#distanceOf(event) < DROP_DISTANCE ? undefined : this.#squareUnder(event));
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const drag = this.#drag;
    if (!drag || event.buttons === 0) return;
    if (!drag.isLifted) {
      if (this.#distanceOf(event) < LIFT_DISTANCE) return;
      drag.isLifted = true;
      this.#element.setPointerCapture(event.pointerId);
      this.user.lift(drag.from);
    }
    const { x, y } = this.#pointOf(event);
    const corner = this.board.corner(drag.from);
    const offset = `${x - corner.x - 50}px ${y - corner.y - 50}px`;
    this.board.pieces.get(drag.from)?.style.setProperty("translate", offset);
  }

  /** @param {string | undefined} square */
  #drop(square) {
    const drag = this.#drag;
    this.#drag = undefined;
    if (!drag?.isLifted) return;
    this.board.pieces.get(drag.from)?.style.removeProperty("translate");
    if (square && square !== drag.from) this.user.touch(square);
  }
}

/**
 * @param {number} column
 * @param {number} row
 */
function placeAt(column, row) {
  const isOnBoard = column >= 0 && column < 8 && row >= 0 && row < 8;
  return isOnBoard ? 8 * row + column : undefined;
}
