// The fields of an extended FEN. Whether they make a valid position is for Rust to say.

import { phrase } from "./phrase.js";

/**
 * @typedef {object} Setup
 * @property {Map<string, string>} pieces The FEN letter on each occupied square.
 * @property {string} turn
 * @property {string} castling
 * @property {string} enPassant
 * @property {string} clock
 * @property {string} number
 * @property {string[]} portals White's square and Black's, or "?". Orthodox chess has none.
 */

export const FILES = [..."abcdefgh"];
export const RANKS = [..."87654321"];
/** From a8 to h1, as White sees them. */
export const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));

/** @type {Record<string, "pawn" | "knight" | "bishop" | "rook" | "queen" | "king">} */
const ROLES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

/** @param {string} letter */
export const roleOf = (letter) => ROLES[letter.toLowerCase()];
/** @param {string} letter */
export const colorOf = (letter) => (letter === letter.toUpperCase() ? "white" : "black");
/** @param {string} letter */
export const pieceName = (letter) => phrase(`piece-${colorOf(letter)}-${roleOf(letter)}`);
/** @param {"white" | "black"} color */
export const sideName = (color) => phrase(`side-${color}`);
/** @param {string} fen */
export const turnOf = (fen) => (readFen(fen).turn === "w" ? "white" : "black");
/** @param {string} fen That of the next move, such as "12." or "12...". */
export const moveNumberOf = (fen) => readFen(fen).number + (turnOf(fen) === "white" ? "." : "...");

/**
 * @param {string} fen
 * @returns {Setup}
 */
export function readFen(fen) {
  const [board, turn = "w", castling = "-", enPassant = "-", clock = "0", number = "1", portals] =
    fen.trim().split(/\s+/);
  const cells = board.replaceAll("/", "").replace(/\d/g, (count) => ".".repeat(Number(count)));
  const pieces = new Map();
  SQUARES.forEach((square, index) => {
    if (roleOf(cells.charAt(index))) pieces.set(square, cells[index]);
  });
  const placed = portals?.includes(",") ? portals.split(",") : [];
  return { pieces, turn, castling, enPassant, clock, number, portals: placed };
}

/** @param {Setup} setup */
export function writeFen({ pieces, turn, castling, enPassant, clock, number, portals }) {
  const rows = RANKS.map((rank) => FILES.map((file) => pieces.get(file + rank) ?? ".").join(""));
  const board = rows.join("/").replace(/\.+/g, (gap) => String(gap.length));
  return [board, turn, castling, enPassant, clock, number, portals.join(",")].join(" ").trim();
}
