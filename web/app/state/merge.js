// Adding the games of a file to those that are here. A game that is here already stays one game.

import { Game } from "portalchess";
import { known } from "../../shared/picker.js";
import { noted } from "../say.js";
import { computerNamedIn } from "./beginning.js";
import { NAMED_TAGS, OFFER_TAG, copyAmong, covers, joinNames, withTags } from "./copies.js";
import { allMatches } from "./match.js";
import { addRecord, allRecords, newId, newRecord, saveRecord } from "./records.js";
import { joinVersions, withVersion } from "./versions.js";

/** @import { Match } from "./match.js" */
/** @import { Kept } from "./state.js" */

/** @param {Game} game Is added, unless just this game is here. Returns its ID. */
export function keepGame(game) {
  const ppgn = game.ppgn();
  const same = allRecords().find(({ kept }) => kept?.ppgn === ppgn && !kept.isDeleted);
  return same?.id ?? addRecord(ppgn, { computer: computerNamedIn(game.tags()) });
}

export class Merger {
  #here = allMatches();
  /** @type {Map<string, string>} The ID of each game that has come so far, by its text. */
  #seen = new Map();
  /** How many games had other moves here than in the file. */
  parted = 0;

  /** @param {string[]} ids Those of the backup's games, which no other game may be taken for. */
  constructor(ids) {
    this.unclaimed = this.#here.filter(({ id }) => !ids.includes(id));
  }

  /**
   * @param {string} id
   * @param {Kept} kept A game of a backup, with all that was stored about it.
   * @returns {string} Its ID here.
   */
  addStored(id, kept) {
    const game = Game.read(kept.ppgn);
    const { identity } = kept;
    const own =
      this.#here.find((it) => it.id === id || (identity && it.kept.identity === identity)) ??
      copyAmong(
        this.unclaimed.filter((it) => !(identity && it.kept.identity)),
        game,
      );
    if (own) this.#join(own, kept, game);
    else saveRecord(id, kept);
    return this.#see(game, own?.id ?? id);
  }

  /** @param {string} ppgn A game of which only the text is known. Returns its ID here. */
  addText(ppgn) {
    const game = Game.read(ppgn);
    const seen = this.#seen.get(game.ppgn());
    if (seen) return seen;
    const tags = game.tags();
    const own = copyAmong(this.unclaimed, game);
    const id = own?.id ?? newId();
    if (own) this.#join(own, { ...own.kept, ppgn: game.ppgn(), isDeleted: false }, game);
    else
      saveRecord(id, {
        ...newRecord(game.ppgn(), dayOf(tags.Date)),
        computer: computerNamedIn(tags),
      });
    return this.#see(game, id);
  }

  /**
   * @param {Game} game
   * @param {string} id
   */
  #see(game, id) {
    this.#seen.set(game.ppgn(), id);
    this.unclaimed = this.unclaimed.filter((match) => match.id !== id);
    game.free();
    return id;
  }

  /**
   * The copy that has gone further counts, or else the later one. The other becomes a version, if
   * it has anything of its own, or if the moves here change.
   * @param {Match} own
   * @param {Kept} kept
   * @param {Game} game That of `kept`.
   */
  #join(own, kept, game) {
    const [isAhead, isBehind] = [covers(game, own.game), covers(own.game, game)];
    const isLater = kept.saved > own.kept.saved;
    // Moves that were taken back here stay so.
    const isTaken = isAhead === isBehind ? isLater : isAhead && (isLater || !own.hasHad(game));
    const copies = [own, { kept, game }];
    const [winner, loser] = isTaken ? copies.reverse() : copies;
    const [first, second] = [winner, loser].map((it) => ({
      tags: it.game.tags(),
      renamed: it.kept.renamed,
    }));
    const { tags, renamed } = joinNames(first, second);
    const ppgn = withTags(winner.kept.ppgn, tags);
    let versions = joinVersions(own.kept.versions, kept.versions);
    const isKnown = versions.some((version) => version.ppgn === loser.kept.ppgn);
    const differs = ![covers, hasNotesOf, hasTagsOf].every((has) => has(winner.game, loser.game));
    if (!isKnown && (differs || (isTaken && !isBehind))) {
      const cause = noted(isTaken ? "version-before-file" : "version-of-file");
      versions = withVersion(versions, loser.kept.ppgn, cause);
      if (differs) this.parted += 1;
    }
    // A copy that came from a link after the backup was made can only have guessed its side.
    const { started, side, computer, heard } = kept.started < own.kept.started ? kept : own.kept;
    saveRecord(own.id, {
      ...winner.kept,
      ...{ ppgn, renamed, versions, started, side, computer },
      heard: side === winner.kept.side ? winner.kept.heard : heard,
      identity: own.kept.identity ?? kept.identity,
      isDeleted: own.kept.isDeleted && kept.isDeleted,
    });
    if (isTaken) own.look({ stop: "", isCorrecting: false, news: "" });
    own.look({ undoable: 0 });
  }
}

/**
 * Whether a game has another's comments, glyphs and variations, in their order among the moves.
 * @param {Game} game
 * @param {Game} other
 */
function hasNotesOf(game, other) {
  const [own, missing] = [game, other].map((it) =>
    it.items().flatMap((item) => {
      if (item.kind === "start" || item.kind === "result") return [];
      return item.kind === "move" ? item.number + item.san : JSON.stringify(item);
    }),
  );
  for (const item of own) if (item === missing[0]) missing.shift();
  return missing.length === 0;
}

/**
 * Whether a game has another's tags, apart from those that change as it is played.
 * @param {Game} game
 * @param {Game} other
 */
function hasTagsOf(game, other) {
  const own = game.tags();
  const changing = [...NAMED_TAGS, OFFER_TAG, "Result"];
  return Object.entries(other.tags()).every(
    ([tag, value]) => changing.includes(tag) || !known(value) || own[tag] === value,
  );
}

/** @param {string} date A game's tag. Returns the start of that day, or else the present time. */
function dayOf(date = "") {
  const day = new Date(`${date.replaceAll(".", "-")}T00:00`);
  const now = new Date();
  return (day < now ? day : now).toISOString();
}
