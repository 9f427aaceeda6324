// A game that arrives, in a link or a file, and the copy of it that may be here already.

import { Game } from "portalchess";
import { t } from "../say.js";
import { computerNamedIn } from "./beginning.js";
import { findMatch, otherColor } from "./match.js";
import { addRecord, allRecords } from "./records.js";
import { update } from "./store.js";
import { withVersion } from "./versions.js";

/** @import { Letter } from "../sharing/link.js" */
/** @import { Match } from "./match.js" */

/** The tags that players can change. With the date and the round, they tell games apart. */
const NAMED_TAGS = ["White", "Black", "Event"];

/**
 * Whether a game has all that another has: its moves, and its result if it has one.
 * @param {Game} game
 * @param {Game} other
 */
function covers(game, other) {
  const { result, plies } = other.standing();
  const own = game.standing();
  return (
    game.continues(other) && (result === "*" || (own.result === result && own.plies === plies))
  );
}

export class Arrival {
  /** @param {Letter} letter It throws if its game is not legal. */
  constructor(letter) {
    this.letter = letter;
    this.game = Game.read(letter.ppgn);
    /** The copy on this device. */
    this.own = this.#findByIdentity() ?? this.#findByMoves();
  }

  /** Whether the link lacks something of this copy, and is not just old. The player must choose. */
  get hasParted() {
    const { own, game } = this;
    if (!own || covers(game, own.game)) return false;
    // The other player has taken moves back, or has gone back to some that are known here.
    if (own.kept.heard !== null && this.#heard(own) !== own.kept.heard) return true;
    return !covers(own.game, game) && !this.#isAmongVersions(own);
  }

  /** Continues the copy that is here, or adds the game. Returns the ID of that game. */
  receive() {
    const { own, game } = this;
    if (!own) return this.add(this.letter.identity);
    const isAhead = covers(game, own.game);
    const isBehind = covers(own.game, game);
    if (isAhead && !isBehind) return this.take(own, t("news.arrived"));
    const identity = own.kept.identity ?? this.letter.identity;
    own.note({ identity, isDeleted: false, heard: this.#heard(own) });
    if (isAhead) this.#fillNames(own);
    else this.#shelve(own);
    own.look({ stop: "", news: t(isAhead ? "news.same" : "news.stale"), undoable: 0 });
    return own.id;
  }

  /** @param {string | null} identity Returns the ID of the new game. */
  add(identity) {
    const id = addRecord(this.game.ppgn(), { ...this.#seating(), identity });
    update("place", { news: t("news.added"), isFresh: true }, id);
    return id;
  }

  /**
   * @param {Match} own Gives way to the copy that has arrived.
   * @param {string} news
   */
  take(own, news) {
    const game = Game.read(this.letter.ppgn);
    // A name that was changed here since the last link is newer than the one that comes back.
    const before = own.kept.exchanged ? Game.read(own.kept.exchanged).tags() : {};
    for (const tag of NAMED_TAGS) {
      const isChangedHere = own.tags[tag] !== (before[tag] ?? own.tags[tag]);
      if (isChangedHere || game.tags()[tag] === "?") game.setTag(tag, own.tags[tag] ?? "?");
    }
    const ppgn = game.ppgn();
    const identity = this.letter.identity ?? own.kept.identity;
    const fields = { ...this.#seating(own), identity, isDeleted: false };
    const losesNothing = covers(game, own.game);
    if (losesNothing) own.note({ ...fields, ppgn, saved: new Date().toISOString() });
    else own.replace(ppgn, news, fields);
    const undoable = losesNothing ? 0 : 1;
    own.look({ stop: "", isCorrecting: false, isTurned: false, news, undoable, isFresh: true });
    return own.id;
  }

  /** @param {Match} own Stays as it is. The copy that has arrived goes among its versions. */
  decline(own) {
    this.#shelve(own);
    // As a change, the choice is news to the other player.
    const saved = new Date().toISOString();
    own.note({ isDeleted: false, exchanged: this.game.ppgn(), heard: this.#heard(own), saved });
    own.look({ stop: "", news: t("news.keptOwn"), undoable: 0 });
    return own.id;
  }

  /** @param {Match} own */
  #isAmongVersions(own) {
    return own.kept.versions.some(({ ppgn }) => covers(Game.read(ppgn), this.game));
  }

  /** @param {Match} own Gets the copy as a version, if that has anything of its own. */
  #shelve(own) {
    if (covers(own.game, this.game) || this.#isAmongVersions(own)) return;
    own.note({ versions: withVersion(own.kept.versions, this.game.ppgn(), t("version.ofLink")) });
  }

  /** @param {Match} own Has the same moves. It learns the names that it lacks. */
  #fillNames(own) {
    const tags = this.game.tags();
    for (const tag of NAMED_TAGS) {
      if (own.tags[tag] === "?" && tags[tag] !== "?") findMatch(own.id)?.setTag(tag, tags[tag]);
    }
  }

  /** @param {Match} [own] */
  #seating(own) {
    const { turn, result } = this.game.standing();
    const { computer, side: senders } = this.letter;
    const opponent = computer ?? own?.kept.computer ?? computerNamedIn(this.game.tags());
    const answering = result === "*" ? turn : (own?.kept.side ?? null);
    const side = senders ? (senders === own?.kept.side ? senders : otherColor(senders)) : answering;
    const exchange = { exchanged: this.game.ppgn(), heard: this.#heard(own) };
    return { computer: opponent, side: opponent ? null : side, ...exchange };
  }

  /** @param {Match} [own] The other player's latest change, by their clock, counting this link. */
  #heard(own) {
    const { saved, side } = this.letter;
    const before = own?.kept.heard ?? null;
    const isTheirs = side !== null && side !== own?.kept.side;
    return isTheirs && saved !== null && saved > (before ?? "") ? saved : before;
  }

  #findByIdentity() {
    const { identity } = this.letter;
    const record = allRecords().find(({ kept }) => identity && kept?.identity === identity);
    return record && findMatch(record.id);
  }

  /** Version 1 knew no identity. Its games are known by their tags and their moves. */
  #findByMoves() {
    const { game, letter } = this;
    const tags = game.tags();
    const copies = allRecords()
      .filter(({ kept }) => kept && !(kept.identity && letter.identity))
      .flatMap(({ id }) => findMatch(id) ?? [])
      .filter((own) => [...NAMED_TAGS, "Date", "Round"].every((tag) => own.tags[tag] === tags[tag]))
      .filter((own) => own.kept.ppgn === game.ppgn() || game.sharedPlies(own.game))
      .filter((own) => covers(game, own.game) || covers(own.game, game));
    return copies.sort((one, other) => other.standing.plies - one.standing.plies)[0];
  }
}

/**
 * Adds games from a text. One that is here already is not added twice.
 * @param {string[]} games
 * @returns {string[]} Their IDs.
 */
export function keepGames(games) {
  const here = allRecords().filter(({ kept }) => !kept?.isDeleted);
  const ids = new Map(here.map(({ id, kept }) => [kept?.ppgn, id]));
  return games.map((text) => {
    const game = Game.read(text);
    const ppgn = game.ppgn();
    const id = ids.get(ppgn) ?? addRecord(ppgn, { computer: computerNamedIn(game.tags()) });
    ids.set(ppgn, id);
    return id;
  });
}
