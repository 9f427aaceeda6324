// The earlier versions of a game, from which whatever was taken out of it can be had back.

import { Game } from "portalchess";

/** @import { Version } from "./state.js" */

/** At about a kilobyte each, this leaves room in the storage for hundreds of games. */
const MOST_VERSIONS = 20;

/**
 * @param {Version[]} versions
 * @param {string} ppgn Becomes the latest.
 * @param {string} cause
 */
export function withVersion(versions, ppgn, cause) {
  return joinVersions([{ ppgn, cause, saved: new Date().toISOString() }], versions);
}

/**
 * @param {Version[]} first
 * @param {Version[]} second
 */
export function joinVersions(first, second) {
  const all = [...first, ...second.filter(({ ppgn }) => !first.some((it) => it.ppgn === ppgn))];
  while (all.length > MOST_VERSIONS) {
    // The first to go is one whose moves another has too. Otherwise it is the oldest.
    const games = all.map((version) => Game.read(version.ppgn));
    const spare = games.findLastIndex(
      (game, index) => index > 0 && games.some((other) => other !== game && other.continues(game)),
    );
    all.splice(spare, 1);
  }
  return all;
}
