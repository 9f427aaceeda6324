// A stored game as it is at one moment, and the changes that can be made to it.

import { Game } from "portalchess";
import { readFen, sideName } from "../../shared/fen.js";
import { known, titleOf } from "../../shared/picker.js";
import { Tree } from "../../shared/tree.js";
import { lang, noted, t, timeOf } from "../say.js";
import { NAMED_TAGS, OFFER_TAG, covers, withTags } from "./copies.js";
import { allRecords, asColor, loadRecord, newId, saveRecord } from "./records.js";
import { announce, read, update } from "./store.js";
import { withVersion } from "./versions.js";

/** @import { Result } from "portalchess" */
/** @import { Stop } from "../../shared/types.js" */
/** @import { Color, Kept, Letter, Place, Version } from "./state.js" */

/** @type {(color: Color) => Color} */
export const otherColor = (color) => (color === "white" ? "black" : "white");

/** @param {Color} color The tag that holds this player's name. */
export const nameTag = (color) => (color === "white" ? "White" : "Black");

/** It is written into games and read back from them, so it is translated only to be shown. */
export const COMPUTER = "Computer, level ";

/** @param {string} name A player's. That of a person gives 0. */
export const computersLevelIn = (name = "") => Number(name.match(`^${COMPUTER}([1-5])$`)?.[1] ?? 0);

/**
 * @param {string} id
 * @returns {Match | undefined} Nothing comes of a game that is missing or cannot be read.
 */
export function findMatch(id) {
  const kept = loadRecord(id);
  try {
    return kept && new Match(id, kept);
  } catch {
    return undefined;
  }
}

export const allMatches = () => allRecords().flatMap(({ id }) => findMatch(id) ?? []);

/** @param {string | null} identity */
export function matchWith(identity) {
  const record = allRecords().find(({ kept }) => identity && kept?.identity === identity);
  return record && findMatch(record.id);
}

/** The game that was on the screen last, or else the one that was changed last. */
export function currentMatch() {
  for (const id of [read("settings").lastGame, ...allRecords().map((record) => record.id)]) {
    const match = findMatch(id);
    if (match && !match.kept.isDeleted) return match;
  }
  return undefined;
}

export class Match {
  /**
   * @param {string} id
   * @param {Kept} kept It throws if its game cannot be read.
   */
  constructor(id, kept) {
    this.id = id;
    this.kept = kept;
    /** To be read only. A change starts from `copy`. */
    this.game = this.copy();
    this.standing = this.game.standing({ lang });
    this.tags = this.game.tags();
  }

  get place() {
    return read("place", this.id);
  }

  get title() {
    const names = { White: this.#ownNameOf("white"), Black: this.#ownNameOf("black") };
    return titleOf(
      { ...this.tags, ...names },
      t("game-untitled", { time: timeOf(this.kept.started) }),
    );
  }

  get isOver() {
    return this.standing.result !== "*";
  }

  /** Whether its moves give the result, so that nobody has resigned, agreed or claimed. */
  get hasEndedByItself() {
    return this.copyUpTo(this.standing.plies).standing().result !== "*";
  }

  get hasPortals() {
    return readFen(this.standing.scene.fen).portals.length > 0;
  }

  /** Who the opponent is: someone here, the computer, or someone who is sent links. */
  get kind() {
    if (this.kept.computer) return "computer";
    return this.kept.side ? "link" : "here";
  }

  /** Whether a person has made a move that could be taken back. */
  get hasOwnMove() {
    return this.standing.plies > (this.kept.computer && !this.isComputersTurn ? 1 : 0);
  }

  /** Whether a repair of its present moves, rules and result has been left unfinished. */
  get isBeingRepaired() {
    const { base } = read("answers", this.id);
    if (!base) return false;
    const game = Game.read(base);
    return covers(game, this.game) && covers(this.game, game);
  }

  get isComputersTurn() {
    return !this.isOver && this.standing.turn === this.kept.computer?.color;
  }

  /** Whether the next move is to be made on another device. */
  get isAway() {
    return !this.isOver && this.kept.side !== null && this.kept.side !== this.standing.turn;
  }

  /** Whether the other player needs a link before they can go on. */
  get mustSend() {
    const { side, exchanged, ppgn } = this.kept;
    return (
      side !== null && (this.isAway || this.isOver || this.offer === side) && exchanged !== ppgn
    );
  }

  /** The colour whose offer of a draw stands. */
  get offer() {
    return this.isOver ? null : asColor(this.tags[OFFER_TAG]);
  }

  /**
   * The game that this is a rematch of, until the other player has answered in this one.
   * @returns {Match | undefined}
   */
  get previous() {
    const { identity, heard } = this.kept;
    return identity?.endsWith("+") && heard === null ? matchWith(identity.slice(0, -1)) : undefined;
  }

  /** The colour of the one person at this device, unless both are. */
  get ownColor() {
    const { side, computer } = this.kept;
    return computer ? otherColor(computer.color) : side;
  }

  get isFlipped() {
    return (this.ownColor === "black") !== this.place.isTurned;
  }

  /** @param {Color} color */
  nameOf(color) {
    return this.#ownNameOf(color) || sideName(color);
  }

  /** @param {Color} color The value of a message about this player: a name, or else the colour. */
  player(color) {
    return { player: this.#ownNameOf(color) || color };
  }

  /** @param {Color} color */
  #ownNameOf(color) {
    const name = known(this.tags[nameTag(color)]);
    const level = computersLevelIn(name);
    return level ? t("game-computer", { level }) : name;
  }

  /** @param {Game} game Whether it has all of that game, or had it in an earlier version. */
  hasHad(game) {
    return (
      covers(this.game, game) ||
      this.kept.versions.some(({ ppgn }) => covers(Game.read(ppgn), game))
    );
  }

  /** The place that the game was left at. */
  shownStop() {
    const tree = new Tree(this.game.items());
    return /** @type {Stop} */ (tree.find(this.place.stop || `ply-${this.standing.plies}`));
  }

  copy() {
    return Game.read(this.kept.ppgn);
  }

  /** @param {number} plies A copy with only so many moves, and no result that they do not give. */
  copyUpTo(plies) {
    const game = this.copy();
    game.setResult("*");
    for (let left = this.standing.plies; left > plies; left--) game.undo();
    return game;
  }

  /** @param {Partial<Place>} fields */
  look(fields) {
    update("place", fields, this.id);
  }

  turnBoard() {
    this.look({ isTurned: !this.place.isTurned });
  }

  /** @param {string} move A legal one, after the last. */
  play(move) {
    const game = this.copy();
    game.play(move);
    if (!this.#change(this.afterMoving(game))) return;
    // The computer's move leaves the player where they are, and with what they can undo.
    const onwards = this.isComputersTurn ? {} : { stop: "", news: "", undoable: 0 };
    this.look({ ...onwards, isFresh: true });
  }

  /**
   * A move declines the other player's offer.
   * @param {Game} game This one, with a move made here. Returns the text to store.
   */
  afterMoving(game) {
    const isOwn = this.offer === (this.ownColor ?? this.standing.turn);
    return isOwn ? game.ppgn() : withTags(game.ppgn(), { [OFFER_TAG]: undefined });
  }

  /** @param {Result} result */
  end(result) {
    const game = this.copy();
    game.setResult(result);
    game.removeTag(OFFER_TAG);
    if (!this.#change(game.ppgn(), { identity: this.kept.identity ?? newId() })) return;
    this.look({ stop: "", news: "", undoable: 0, isFresh: true });
  }

  /** @param {Color} color */
  offerDraw(color) {
    this.#change(withTags(this.kept.ppgn, { [OFFER_TAG]: color }));
    this.look({ stop: "", news: "", undoable: 0 });
  }

  /** @param {Color | null} side The colour that is played here, or null for both. */
  takeSide(side) {
    // What was heard from the other side came from this player, after all.
    if (side !== this.kept.side) this.note({ side, heard: null });
    this.look({ isTurned: false, news: "", undoable: 0 });
  }

  /**
   * @param {string} tag
   * @param {string} value
   */
  rename(tag, value) {
    const { ppgn, renamed } = this.kept;
    // The name that is replaced may have been timed by a clock that is ahead of this one.
    const time = Math.max(Date.now(), (renamed[tag] ?? 0) + 1);
    this.#change(withTags(ppgn, { [tag]: value.trim() || "?" }), {
      renamed: { ...renamed, [tag]: time },
    });
  }

  /**
   * Puts another game in this one's place, and keeps this one among its versions.
   * @param {string} ppgn
   * @param {string} news What has been done.
   * @param {Partial<Kept>} fields
   */
  replace(ppgn, news, fields = {}) {
    const versions = withVersion(this.kept.versions, this.kept.ppgn, news);
    if (!this.#change(ppgn, { versions, ...fields })) return;
    this.look({ stop: "", isCorrecting: false, news, undoable: this.place.undoable + 1 });
  }

  /** Goes back to the latest version. What that undoes is kept in its turn, behind the others. */
  undo() {
    const [latest, ...others] = this.kept.versions;
    if (!latest) return;
    const news = noted("news-undone");
    const versions = [...others, ...withVersion([], this.kept.ppgn, news)];
    if (!this.#change(this.withOwnNames(latest.ppgn), { versions })) return;
    this.look({ stop: "", news, undoable: this.place.undoable - 1 });
  }

  /** @param {Version} version */
  restore(version) {
    this.replace(this.withOwnNames(version.ppgn), noted("news-restored"));
  }

  /** @param {string} ppgn It brings other moves. The names and an offer stay as they are now. */
  withOwnNames(ppgn) {
    const names = Object.fromEntries(NAMED_TAGS.map((tag) => [tag, this.tags[tag] ?? "?"]));
    return withTags(ppgn, { ...names, [OFFER_TAG]: this.offer ?? undefined });
  }

  /**
   * What a link to the game holds. The game gets its identity now, if it has none.
   * @returns {Letter}
   */
  letter() {
    const { previous } = this;
    return { ...this.#ownLetter(), previous: previous && previous.#ownLetter() };
  }

  #ownLetter() {
    const { ppgn, computer, side, saved, renamed, versions } = this.kept;
    const identity = this.kept.identity ?? newId();
    if (!this.kept.identity) this.note({ identity });
    const revised =
      versions
        .map((version) => version.saved)
        .sort()
        .at(-1) ?? null;
    return { identity, ppgn, computer, side, saved, revised, renamed };
  }

  /** @param {Partial<Kept>} fields Those that are about the game, and are not its text. */
  note(fields) {
    saveRecord(this.id, { ...(loadRecord(this.id) ?? this.kept), ...fields });
  }

  /**
   * @param {string} ppgn
   * @param {Partial<Kept>} fields
   * @returns {boolean} False if another tab has changed the game since it was shown.
   */
  #change(ppgn, fields = {}) {
    const stored = loadRecord(this.id);
    const isCurrent = stored?.ppgn === this.kept.ppgn && stored.isDeleted === this.kept.isDeleted;
    if (isCurrent) this.note({ ppgn, saved: new Date().toISOString(), ...fields });
    else announce("game");
    return isCurrent;
  }
}
