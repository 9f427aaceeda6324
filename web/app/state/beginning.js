// Starting games.

import { Game } from "portalchess";
import { mainLineOf } from "./main-line.js";
import { COMPUTER, allMatches, computersLevelIn, matchWith, nameTag, otherColor } from "./match.js";
import { addRecord, eraseRecord, newId } from "./records.js";
import { read } from "./store.js";

/** @import { Start } from "portalchess" */
/** @import { Match } from "./match.js" */
/** @import { Color, Computer } from "./state.js" */

/**
 * @typedef {object} Plan
 * @property {Start} start
 * @property {Record<Color, string>} names
 * @property {Computer | null} computer
 * @property {Color | null} side
 * @property {string} [identity]
 */

/**
 * The computer that a game's names tell of.
 * @param {Record<string, string>} tags
 * @returns {Computer | null}
 */
export function computerNamedIn(tags) {
  for (const color of /** @type {Color[]} */ (["white", "black"])) {
    const level = computersLevelIn(tags[nameTag(color)]);
    if (level) return { color, level };
  }
  return null;
}

/** @param {Match} match Whether it was begun here, and no person has done anything in it. */
function isUntouched({ kept, tags, isOver, hasOwnMove }) {
  const hasHistory = !kept.identity || kept.exchanged !== null || kept.versions.length > 0;
  return !hasOwnMove && !hasHistory && !isOver && !tags.FEN && tags.Event === "?";
}

/**
 * It takes the place of any game that was never begun.
 * @param {Plan} plan
 * @returns {string} Its ID.
 */
function beginGame({ start, names, computer, side, identity = newId() }) {
  const game = new Game(start);
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  game.setTag("Date", date.map((part) => String(part).padStart(2, "0")).join("."));
  game.setTag("White", names.white.trim() || "?");
  game.setTag("Black", names.black.trim() || "?");
  if (computer) game.setTag(nameTag(computer.color), COMPUTER + computer.level);
  for (const { id } of allMatches().filter(isUntouched)) eraseRecord(id);
  return addRecord(game.ppgn(), { computer, side, identity });
}

/**
 * With the names, the colour and the level that were chosen last.
 * @param {Match["kind"]} kind
 * @param {Start} start
 * @returns {string} Its ID.
 */
export function beginAsChosen(kind, start) {
  const { color, level, you, other } = read("newGame");
  const own = kind !== "here" && color === "black" ? "black" : "white";
  return beginGame({
    start,
    names: own === "white" ? { white: you, black: other } : { white: other, black: you },
    computer: kind === "computer" ? { color: otherColor(own), level: Number(level) } : null,
    side: kind === "link" ? own : null,
  });
}

/**
 * The same players and rules, with the colours swapped.
 * @param {Match} match
 * @returns {string} Its ID.
 */
export function beginRematch({ kept, game, tags, standing }) {
  const { computer, side } = kept;
  // Two players who both ask for a rematch must get the same game.
  const identity = side ? `${kept.identity}+` : undefined;
  const begun = matchWith(identity ?? null);
  begun?.note({ isDeleted: false });
  if (begun) return begun.id;
  return beginGame({
    start: { fen: mainLineOf(game)[0]?.fen, rules: standing.rules },
    names: { white: tags.Black ?? "", black: tags.White ?? "" },
    computer: computer && { ...computer, color: otherColor(computer.color) },
    side: side && otherColor(side),
    identity,
  });
}
