// A move's route as lines on the board.

/** @import { Route } from "./types.js" */
/** @typedef {{ from: string, to: string, kind: "travel" | "teleport" }} Leg */

/**
 * @param {Route} route
 * @returns {Leg[]}
 */
export function legsOf({ kind, squares }) {
  const stops = kind === "castle" ? squares.slice(0, 2) : squares;
  /** @type {Leg[]} */
  const legs = stops.slice(1).map((to, index) => ({
    from: stops[index],
    to,
    kind: index === 1 ? "teleport" : "travel",
  }));
  return legs.filter((leg) => leg.from !== leg.to);
}

/**
 * For each piece that the move carries, the squares that it visits.
 * @param {Route} route
 */
export function journeysOf({ kind, squares }) {
  if (kind === "direct" || kind === "passage") return [squares];
  if (kind === "castle") return [squares.slice(0, 2), squares.slice(2)];
  const [, entry, exit] = squares;
  return exit ? [[entry, entry, exit, exit]] : [];
}
