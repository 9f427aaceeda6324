// A position that is being set up. The library says whether it is a valid one.

import { Game } from "portalchess";
import { FILES, readFen, writeFen } from "../../shared/fen.js";
import { read, update } from "./store.js";

/** @import { Setup } from "../../shared/fen.js" */
/** @import { Position } from "./state.js" */

export const ERASER = "x";
/** Pieces by their FEN letters, and portals as O. */
export const TOOLS = [..."KQRBNPO", ERASER, ..."kqrbnpo"];

const MOST_UNDOS = 100;

/** @param {Partial<Position>} position The one before can be had back. */
export function setPosition(position) {
  const { fen, rules, earlier } = read("setup");
  update("setup", { ...position, earlier: [{ fen, rules }, ...earlier].slice(0, MOST_UNDOS) });
}

export function undoSetup() {
  const [latest, ...earlier] = read("setup").earlier;
  if (latest) update("setup", { ...latest, earlier });
}

/** @param {(setup: Setup) => void} change */
function changeBoard(change) {
  const setup = readFen(read("setup").fen);
  change(setup);
  const isStillPossible = enPassantSquares(setup).includes(setup.enPassant);
  setPosition({ fen: writeFen(isStillPossible ? setup : { ...setup, enPassant: "-" }) });
}

/**
 * @param {"turn" | "castling" | "enPassant"} name
 * @param {string} value
 */
export function setField(name, value) {
  changeBoard((setup) => (setup[name] = value));
}

/**
 * Puts a piece or portal on a square, or takes it off if it is there already.
 * @param {string} tool
 * @param {string} square
 */
export function put(tool, square) {
  changeBoard((setup) => {
    const { pieces } = setup;
    if (tool === "O" || tool === "o") {
      const owner = tool === "O" ? 0 : 1;
      if (setup.portals.length === 0) setup.portals = ["?", "?"];
      setup.portals[owner] = setup.portals[owner] === square ? "?" : square;
    } else if (tool === ERASER && !pieces.has(square)) {
      setup.portals = setup.portals.map((portal) => (portal === square ? "?" : portal));
    } else if (tool === ERASER || pieces.get(square) === tool) {
      pieces.delete(square);
    } else {
      const isKing = tool.toLowerCase() === "k";
      for (const [other, letter] of pieces) if (isKing && letter === tool) pieces.delete(other);
      pieces.set(square, tool);
    }
  });
}

/**
 * Moves the piece on a square, or else the portal there.
 * @param {string} from
 * @param {string} to
 */
export function carry(from, to) {
  changeBoard(({ pieces, portals }) => {
    const letter = pieces.get(from);
    if (letter) pieces.set(to, letter).delete(from);
    else if (portals.includes(from)) portals[portals.indexOf(from)] = to;
  });
}

/** @param {Setup} setup The squares that the library accepts in its en passant field. */
export function enPassantSquares(setup) {
  const { rules } = read("setup");
  return FILES.flatMap((file) => [`${file}3`, `${file}6`]).filter((enPassant) => {
    try {
      const game = new Game({ fen: writeFen({ ...setup, enPassant }), rules });
      return readFen(game.standing().scene.fen).enPassant === enPassant;
    } catch {
      return false;
    }
  });
}
