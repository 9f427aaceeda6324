// Turns touches into moves. It offers the moves that the library lists, and passes any other wish
// on to be refused with a reason.

import { pieceShape } from "../../shared/board.js";
import { button, html, openDialog, svg } from "../../shared/dom.js";
import { colorOf, pieceName, readFen, turnOf } from "../../shared/fen.js";
import { chip } from "../forms.js";
import { t } from "../say.js";
import { goalsOf, hintsLayer, isTeleporting } from "./hints.js";
import { pictureOf } from "./players.js";
import { Squares } from "./squares.js";

/** @import { Game, Move } from "portalchess" */
/** @import { Board } from "../../shared/board.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @typedef {{ square: string, what: "piece" | "portal" }} Held */

/**
 * @typedef {object} Table The view that a mover works for.
 * @property {(move: string) => void} play
 * @property {(...words: Child[]) => void} say With no words, it takes back what was said.
 * @property {() => void} refuseTouch Called for a touch while no move is wanted.
 */

export class Mover {
  /** @type {Game | null} */
  #game = null;
  /** @type {Move[]} */
  #moves = [];
  /** @type {Held | undefined} */
  #held;
  #hints = svg("g");

  /**
   * @param {Board} board
   * @param {Table} table
   */
  constructor(board, table) {
    this.board = board;
    this.table = table;
    this.squares = new Squares(board, {
      touch: (square) => this.#touch(square),
      lift: (square) => this.#lift(square),
    });
  }

  /**
   * @param {Game | null} game The game on the board, or null while no move is wanted.
   * @param {import("portalchess").Letters} letters
   */
  offer(game, letters) {
    this.#game = game;
    this.#moves = game?.moves(letters) ?? [];
    this.#held = undefined;
    this.draw();
  }

  /** @param {string} square */
  #lift(square) {
    if (this.#game && this.#held?.square !== square) this.#hold(this.#ownAt(square)[0]);
  }

  /** @param {string} square */
  #touch(square) {
    if (!this.#game) return this.table.refuseTouch();
    const held = this.#held;
    const own = this.#ownAt(square);
    if (this.#game.standing().status === "setup") {
      this.table.play(`O@${square}`);
    } else if (held?.square === square) {
      // A second touch takes the portal from under a piece, or else lets go.
      this.#hold(own[own.findIndex(({ what }) => what === held.what) + 1]);
    } else if (held) {
      this.#send(held, square);
    } else if (own.length > 0) {
      this.#hold(own[0]);
    } else {
      const { fen } = this.board.scene;
      const kind = readFen(fen).portals.length > 0 ? "touch" : "touch-piece";
      this.table.say(html("p", {}, t(`move-${kind}-${turnOf(fen)}`)));
    }
  }

  /**
   * @param {Held} held
   * @param {string} square
   */
  #send(held, square) {
    const ending = this.#movesTo(square);
    const entering = this.#heldMoves().filter(({ route }) => route.squares[1] === square);
    const wish = `${held.what === "portal" ? "O" : ""}${held.square}${square}`;
    const [own] = this.#ownAt(square);
    if (ending.length > 0) {
      this.#playOneOf(ending);
    } else if (new Set(entering.flatMap(goalsOf)).size === 1) {
      this.#playOneOf(entering);
    } else if (entering.length > 0) {
      const exit = entering[0].route.squares[2];
      this.table.say(html("p", {}, t("move-comes-out", { exit })));
    } else if (own && isChangeOfMind(held, own, this.#game?.refusal(wish)?.code)) {
      this.#hold(own);
    } else {
      this.#hold(undefined);
      this.table.play(wish);
    }
  }

  /** @param {Move[]} moves */
  #playOneOf(moves) {
    if (moves.length === 1) return this.table.play(moves[0].coordinate);
    const options = moves.map(({ coordinate, san, promotion }) => {
      const picture = promotion && pictureOf(pieceShape(promotion));
      const choose = () => {
        dialog.close();
        this.table.play(coordinate);
      };
      return button([picture, san], choose, {
        "aria-label": promotion && `${pieceName(promotion)}, ${san}`,
      });
    });
    const dialog = openDialog(t("move-which"), html("div", { class: "options" }, ...options));
  }

  /**
   * What the player to move has on a square: a piece, their portal, or both.
   * @param {string} square
   */
  #ownAt(square) {
    const setup = readFen(this.board.scene.fen);
    const color = turnOf(this.board.scene.fen);
    const letter = setup.pieces.get(square);
    /** @type {Held[]} */
    const own = [];
    if (letter && colorOf(letter) === color) own.push({ square, what: "piece" });
    if (setup.portals[color === "white" ? 0 : 1] === square) own.push({ square, what: "portal" });
    return own;
  }

  #heldMoves() {
    const held = this.#held;
    return this.#moves.filter(({ route: { kind, squares } }) => {
      const what = kind === "step" ? "portal" : "piece";
      return kind === "placement" || (squares[0] === held?.square && what === held.what);
    });
  }

  /** @param {string} square */
  #movesTo(square) {
    return this.#heldMoves().filter((move) => goalsOf(move).includes(square));
  }

  /** @param {Held | undefined} held */
  #hold(held) {
    this.#held = held;
    this.draw();
    if (!held) return this.table.say();
    const other = this.#ownAt(held.square).find(({ what }) => what !== held.what);
    const swap = other && chip(t(`move-take-${other.what}`), () => this.#hold(other));
    this.table.say(html("p", {}, reachOf(held, this.#heldMoves()), " ", swap));
  }

  draw() {
    this.#hints.remove();
    this.#hints = hintsLayer(this.board, this.#held?.square, this.#heldMoves());
    this.board.picture.append(this.#hints);
    this.board.picture.classList.toggle("holding", this.#held !== undefined);
    this.squares.label((square) => {
      const [move] = this.#movesTo(square);
      if (square === this.#held?.square) return t("square-selected");
      return Boolean(move) && t("square-play", { move: move.san });
    });
  }
}

/**
 * @param {Held} held
 * @param {Move[]} moves
 */
function reachOf({ what, square }, moves) {
  if (moves.length === 0) return t(`move-stuck-${what}`, { square });
  const reach = t(`move-reach-${what}`, { square });
  return moves.some(isTeleporting) ? `${reach} ${t("move-violet")}` : reach;
}

/**
 * Whether a touch on the player's own piece or portal means to take that instead.
 * @param {Held} held
 * @param {Held} touched
 * @param {string} code Why what is held cannot go there.
 */
function isChangeOfMind(held, touched, code = "") {
  const areBothPieces = held.what === "piece" && touched.what === "piece";
  if (areBothPieces) return !code.startsWith("castling");
  return code === "unreachable" || code === "path-blocked";
}
