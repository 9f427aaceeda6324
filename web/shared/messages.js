// What both pages say. The app has a table of its own for the rest, which the replay page is spared.

/** @typedef {string | { one: string, other: string }} Message Two forms go by the value `count`. */

const PHRASES = {
  white: "White",
  black: "Black",
  "white.pawn": "white pawn",
  "white.knight": "white knight",
  "white.bishop": "white bishop",
  "white.rook": "white rook",
  "white.queen": "white queen",
  "white.king": "white king",
  "black.pawn": "black pawn",
  "black.knight": "black knight",
  "black.bishop": "black bishop",
  "black.rook": "black rook",
  "black.queen": "black queen",
  "black.king": "black king",

  board: "Board: {fen}",
  moves: "Moves",
  start: "Start",
  controls: "Controls",
  close: "Close",
  flip: "Flip the board (F)",
  "walk.first": "First position (Home)",
  "walk.previous": "Previous move (Left arrow)",
  "walk.next": "Next move (Right arrow)",
  "walk.last": "Last position (End)",
  "walk.enter": "Enter the variation (Down arrow)",
  "walk.leave": "Leave the variation (Up arrow)",

  "state.toMove": "{player} to move",
  "state.inCheck": "{player} to move, in check",
  "state.wins": "{player} wins",
  "state.draw": "Draw",

  "trail.main": "Main line",
  "trail.back": "Back to the main line (Escape)",
  "trail.path": "› Variation {path}",

  "legend.white": "The blue ring is White's portal.",
  "legend.black": "The orange diamond is Black's portal.",
  "legend.placement": "A player places their portal on e4.",
  "legend.step": "The portal steps to e5, in place of a piece's move.",
  "legend.passage": "A bishop enters the portal on c4, comes out of the other, and ends on h8.",
  "legend.teleport": "The portal steps onto a piece on e5, which is teleported to a5.",
  "legend.captures": "Each x is a capture: here one on each portal.",

  "house.placement=rank-4": "Both portals start on rank 4",
  "house.blocked=stop": "No sliding over a blocked portal",
  "house.push-capture=no": "No capture by a pawn's push",
  "house.promotion=queen": "Portals promote to queens only",
  "house.blocked-step=illegal": "No step onto a blocked piece",
  "house.step-capture=no": "No capture by a step",

  "games.title": "Games",
  "games.untitled": "Game",
  "games.round": "Round {round}",
  "games.hasError": "has an error",
  "games.filter": "Filter by player, round or result",
  "games.found": "{count} of {total} games",
  "games.more": "Show more games",
  "games.draw": "draw drawn",
  "games.versus": "vs v versus against",
};

/**
 * @param {Message} message
 * @param {Record<string, string | number>} values For the places in braces.
 */
export function worded(message, values = {}) {
  const text =
    typeof message === "string" ? message : message[values.count === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {keyof typeof PHRASES} key
 * @param {Record<string, string | number>} [values]
 */
export const phrase = (key, values) => worded(PHRASES[key], values);

/** @param {string} setting Such as "blocked=stop". One that has no name stands for itself. */
export function houseRuleName(setting) {
  return Object.entries(PHRASES).find(([key]) => key === `house.${setting}`)?.[1] ?? setting;
}
