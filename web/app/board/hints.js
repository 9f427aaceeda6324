// Showing where a piece or portal can end, and by which way.

import { svg } from "../../shared/dom.js";
import { legsOf } from "../../shared/route.js";

/** @import { Move } from "portalchess" */
/** @import { Board } from "../../shared/board.js" */

/** @param {Move} move */
export const isTeleporting = (move) => legsOf(move.route).some((leg) => leg.kind === "teleport");

/**
 * The squares to touch for a move. The king may also castle by touching its rook.
 * @param {Move} move
 */
export function goalsOf({ route: { kind, squares } }) {
  const [start, second, third, end] = squares;
  if (kind === "placement") return [start];
  if (kind === "castle") return [second, third].filter((square) => square !== start);
  // A piece that comes back to its own square is sent by touching the entry.
  return kind === "passage" && end !== start ? [end] : [second];
}

/**
 * @param {Board} board
 * @param {string | undefined} held The square of what is to be moved.
 * @param {Move[]} moves
 */
export function hintsLayer(board, held, moves) {
  const layer = svg("g", { class: "hints" });
  if (held) {
    layer.append(board.put(held, svg("rect", { class: "held", width: 100, height: 100 })));
  }
  const legs = moves.filter(isTeleporting).flatMap((move) => legsOf(move.route));
  const lengthOf = (/** @type {(typeof legs)[number]} */ leg) => offsetOf(board, leg).length;
  // Of the legs that run the same way from one square, the longest stands for all.
  const longest = new Map();
  for (const leg of legs.sort((one, other) => lengthOf(one) - lengthOf(other))) {
    longest.set(`${leg.kind} ${leg.from} ${offsetOf(board, leg).angle}`, leg);
  }
  layer.append(...[...longest.values()].map((leg) => board.arrow(leg)));
  const goals = new Map(moves.flatMap((move) => goalsOf(move).map((square) => [square, move])));
  for (const [square, move] of goals) {
    const { x, y } = board.corner(square);
    const isOccupied = board.pieces.has(square);
    const classes = ["goal", isOccupied && "ring", isTeleporting(move) && "teleporting"];
    const shape = { cx: x + 50, cy: y + 50, r: isOccupied ? 44 : 15, "data-square": square };
    layer.append(svg("circle", { class: classes.filter(Boolean).join(" "), ...shape }));
  }
  return layer;
}

/**
 * @param {Board} board
 * @param {{ from: string, to: string }} leg
 */
function offsetOf(board, { from, to }) {
  const x = board.corner(to).x - board.corner(from).x;
  const y = board.corner(to).y - board.corner(from).y;
  return { length: Math.hypot(x, y), angle: Math.atan2(y, x).toFixed(3) };
}
