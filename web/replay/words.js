// A move in words, from its route and what changed. Stored sentences would double the page's size.

import { sentence } from "../shared/dom.js";
import { pieceName, playerToMove, roleOf } from "../shared/fen.js";
import { journeysOf } from "../shared/route.js";

/** @import { Setup } from "../shared/fen.js" */
/** @import { Route } from "../shared/types.js" */

/**
 * @param {Route} route
 * @param {Setup} before
 * @param {Setup} after
 */
export function wordsFor(route, before, after) {
  const player = playerToMove(before);
  /** @param {string} square */
  const piece = (square) => `the ${pieceName(before.pieces.get(square) ?? "")} on ${square}`;
  const [first, second, third, fourth] = route.squares;
  const deeds = {
    null: () => `${player} passes`,
    placement: () => `${player} places a portal on ${first}`,
    direct: () => `${piece(first)} moves to ${second}`,
    castle: () => `${player} castles: the king ends on ${second} and the rook on ${fourth}`,
    passage: () => {
      const end =
        third === fourth
          ? ` and comes out at ${third}`
          : `, comes out at ${third} and goes on to ${fourth}`;
      return `${piece(first)} enters the portal on ${second}${end}`;
    },
    step: () => {
      const teleport = third ? ` and teleports ${piece(second)} to ${third}` : "";
      const cancels = after.portals[0] === after.portals[1] ? " and cancels the other" : "";
      return `${player}'s portal steps from ${first} to ${second}${teleport}${cancels}`;
    },
  };
  return [deeds[route.kind](), ...effectsOf(route, before, after)].map(sentence).join(" ");
}

/**
 * The pieces that are gone from the board, and the one that has turned into another.
 * @param {Route} route
 * @param {Setup} before
 * @param {Setup} after
 */
function effectsOf(route, before, after) {
  const journeys = journeysOf(route);
  const starts = journeys.map(([start]) => start);
  const ends = journeys.map((journey) => journey[journey.length - 1]);
  const victims = [...before.pieces]
    .filter(([square, letter]) => !starts.includes(square) && after.pieces.get(square) !== letter)
    .sort(([one], [other]) => route.squares.indexOf(one) - route.squares.indexOf(other))
    .map(([square, letter]) => `the ${roleOf(letter)} on ${square}`);
  const arrived = after.pieces.get(ends[0]);
  const effects = [];
  if (victims.length > 0) effects.push(`it captures ${victims.join(" and ")}`);
  if (arrived && arrived !== before.pieces.get(starts[0])) {
    effects.push(`it becomes a ${roleOf(arrived)}`);
  }
  return effects;
}
