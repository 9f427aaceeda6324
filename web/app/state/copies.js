// Comparing two copies of a game, and passing names from one to the other.

import { Game } from "portalchess";
import { known } from "../../shared/picker.js";

/** @import { Match } from "./match.js" */
/** @import { Kept } from "./state.js" */
/** @typedef {Record<string, string | undefined>} Tags */
/** @typedef {{ tags: Tags, renamed: Kept["renamed"] }} Names */

/** The tags that players can change. With the date and the round, they tell games apart. */
export const NAMED_TAGS = ["White", "Black", "Event"];

/** Its value is the colour whose offer of a draw stands. As a tag it goes wherever the game goes. */
export const OFFER_TAG = "DrawOffer";

/**
 * Whether a game has all that another has: its moves, and its result if it has one.
 * @param {Game} game
 * @param {Game} other
 */
export function covers(game, other) {
  const { result, plies } = other.standing();
  const own = game.standing();
  return (
    game.continues(other) && (result === "*" || (own.result === result && own.plies === plies))
  );
}

/**
 * @param {string} ppgn
 * @param {Tags} tags One without a value is taken away.
 */
export function withTags(ppgn, tags) {
  const game = Game.read(ppgn);
  for (const [name, value] of Object.entries(tags)) {
    if (value === undefined) game.removeTag(name);
    else game.setTag(name, value);
  }
  return game.ppgn();
}

/**
 * The names of two copies. Of each, the one that was changed last counts.
 * @param {Names} first Counts where neither was changed later, unless it lacks the name.
 * @param {Names} second
 * @returns {Names}
 */
export function joinNames(first, second) {
  /** @type {Names} */
  const names = { tags: {}, renamed: {} };
  for (const tag of NAMED_TAGS) {
    const lead = (first.renamed[tag] ?? 0) - (second.renamed[tag] ?? 0);
    const { tags, renamed } = lead > 0 || (lead === 0 && known(first.tags[tag])) ? first : second;
    names.tags[tag] = tags[tag] ?? "?";
    names.renamed[tag] = renamed[tag];
  }
  return names;
}

/**
 * The copy of a game that has no identity. It is known by its tags and its moves.
 * @param {Match[]} matches
 * @param {Game} game
 * @returns {Match | undefined}
 */
export function copyAmong(matches, game) {
  const tags = game.tags();
  /** @param {Match} own An earlier state of a game with a date may lack the names given since. */
  const hasItsTags = (own) =>
    ["Date", "Round"].every((tag) => own.tags[tag] === tags[tag]) &&
    NAMED_TAGS.every(
      (tag) =>
        own.tags[tag] === tags[tag] || (known(tags.Date) && !known(tags[tag]) && own.hasHad(game)),
    );
  /** @param {Match} own */
  const hasItsMoves = (own) =>
    own.game.ppgn() === game.ppgn() ||
    (game.sharedPlies(own.game) && (covers(game, own.game) || own.hasHad(game)));
  const { plies } = game.standing();
  const distance = (/** @type {Match} */ own) => Math.abs(own.standing.plies - plies);
  const copies = matches.filter(hasItsTags).filter(hasItsMoves);
  return copies.sort((one, other) => distance(one) - distance(other))[0];
}
