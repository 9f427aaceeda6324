// A game that arrives in a link, and the copy of it that may be here already.

import { Game } from "portalchess";
import { turnOf } from "../../shared/fen.js";
import { lang, noted } from "../say.js";
import { computerNamedIn } from "./beginning.js";
import { OFFER_TAG, copyAmong, covers, joinNames, withTags } from "./copies.js";
import { mainLineOf } from "./main-line.js";
import { allMatches, matchWith, otherColor } from "./match.js";
import { addRecord } from "./records.js";
import { update } from "./store.js";
import { withVersion } from "./versions.js";

/** @import { Match } from "./match.js" */
/** @import { Letter } from "./state.js" */

export class Arrival {
  /** Whether the link said that the player here has resigned. Only that player can say so. */
  #hasClaimedWin = false;
  /** Whether the link, sent from this player's own side, has a result that needs their word. */
  #hasOwnResult = false;

  /** @param {Letter} letter It throws if its game is not legal. */
  constructor(letter) {
    this.letter = letter;
    this.game = Game.read(letter.ppgn, { lang });
    /** The copy on this device. */
    this.own = matchWith(letter.identity) ?? this.#findByMoves();
    if (this.own) this.#dropOneSidedResult(this.own);
  }

  /**
   * Whether the link adds a move, an offer or a result that only the player here can give. Anyone
   * can take any side, so only that player knows whether it comes from another device of theirs.
   */
  get actsForPlayer() {
    const { own, game } = this;
    if (!own?.kept.side || !covers(game, own.game)) return false;
    const { side, versions } = own.kept;
    const last = mainLineOf(game).findLast(({ fen }) => turnOf(fen) === side);
    // The moves of a link that was declined were never played here.
    const earlier = versions.filter(({ cause }) => cause !== noted("version-of-link"));
    const played = [own.game, ...earlier.map(({ ppgn }) => Game.read(ppgn))];
    const hasNewMove = last && played.every((it) => (it.sharedPlies(game) ?? 0) <= last.ply);
    const hasNewOffer = game.tags()[OFFER_TAG] === side && own.tags[OFFER_TAG] !== side;
    return hasNewMove || hasNewOffer || this.#hasOwnResult;
  }

  /**
   * Whether the link acts for the player, or lacks something of this copy and is not just old. The
   * player must choose.
   */
  get hasParted() {
    const { own, game, letter } = this;
    if (!own || covers(game, own.game)) return this.actsForPlayer;
    const { heard } = own.kept;
    // The other player has taken moves back, or has gone back to some that are known here.
    const hasRevised = !covers(own.game, game) || (letter.revised ?? "") > (heard ?? "");
    return (heard !== null && this.#heard(own) !== heard && hasRevised) || !own.hasHad(game);
  }

  /** Continues the copy that is here, or adds the game. Returns the ID of that game. */
  receive() {
    const { own, game } = this;
    if (!own) return this.#add();
    const isLevel = covers(game, own.game);
    if (isLevel && !covers(own.game, game)) return this.take(own, noted("news-arrived"));
    const { tags, renamed } = this.#names(own, this.#isNewer(own));
    const offer = game.tags()[OFFER_TAG];
    const isNewOffer = isLevel && this.#isNewer(own) && !own.isOver && offer !== own.offer;
    if (offer && isNewOffer) tags[OFFER_TAG] = offer;
    const { ppgn, exchanged } = own.kept;
    const changed = Object.entries(tags).filter(([tag, value]) => value !== (own.tags[tag] ?? "?"));
    own.note({
      ppgn: withTags(ppgn, Object.fromEntries(changed)),
      exchanged: exchanged && withTags(exchanged, Object.fromEntries(changed)),
      renamed,
      identity: own.kept.identity ?? this.letter.identity,
      isDeleted: false,
      heard: this.#heard(own),
    });
    const unchanged = noted(isLevel ? "news-same" : "news-stale");
    const news = changed.length > 0 ? noted("news-arrived") : unchanged;
    own.look({ stop: "", news: this.#newsOr(news), undoable: 0 });
    return own.id;
  }

  /**
   * @param {Match} own Gives way to the copy that has arrived.
   * @param {string} news
   */
  take(own, news) {
    const { tags, renamed } = this.#names(own, true);
    const ppgn = withTags(this.game.ppgn(), tags);
    const identity = this.letter.identity ?? own.kept.identity;
    const fields = { ...this.#seating(own), identity, renamed, isDeleted: false };
    const losesNothing = covers(this.game, own.game) && !this.actsForPlayer;
    if (losesNothing) own.note({ ...fields, ppgn, saved: new Date().toISOString() });
    else own.replace(ppgn, news, fields);
    const place = { stop: "", isCorrecting: false, isTurned: false, isFresh: true };
    own.look({ ...place, news: this.#newsOr(news), undoable: losesNothing ? 0 : 1 });
    return own.id;
  }

  /** @param {Match} own Stays as it is. The copy that has arrived goes among its versions. */
  decline(own) {
    const exchanged = this.game.ppgn();
    const { versions } = own.kept;
    own.note({
      versions: own.hasHad(this.game)
        ? versions
        : withVersion(versions, exchanged, noted("version-of-link")),
      isDeleted: false,
      exchanged,
      heard: this.#heard(own),
      // As a change, the choice is news to the other player.
      saved: new Date().toISOString(),
    });
    own.look({ stop: "", news: noted("news-kept-own"), undoable: 0 });
    return own.id;
  }

  #add() {
    const { identity, renamed } = this.letter;
    const id = addRecord(this.game.ppgn(), { ...this.#seating(), identity, renamed });
    update("place", { news: noted("news-added"), isFresh: true }, id);
    return id;
  }

  /** @param {string} news */
  #newsOr(news) {
    return this.#hasClaimedWin ? noted("news-claimed-win") : news;
  }

  /**
   * The other side cannot resign for the player, and a draw that it agrees alone is an offer.
   * @param {Match} own
   */
  #dropOneSidedResult({ kept: { side }, offer, standing }) {
    const { game } = this;
    const { result } = game.standing();
    if (!side || result === standing.result) return;
    const open = Game.read(this.letter.ppgn);
    open.setResult("*");
    const { result: byMoves, canClaimDraw } = open.standing();
    const isAgreedAlone = result === "1/2-1/2" && !canClaimDraw && offer !== side;
    const isResigned = result === (side === "white" ? "0-1" : "1-0");
    if (byMoves !== "*" || !(isAgreedAlone || isResigned)) return;
    this.#hasOwnResult = side === this.letter.side;
    if (this.#hasOwnResult) return;
    this.#hasClaimedWin = isResigned;
    if (isAgreedAlone) open.setTag(OFFER_TAG, otherColor(side));
    this.game = open;
  }

  /**
   * @param {Match} own
   * @param {boolean} isNewer Whether the link's name counts where neither was changed later.
   */
  #names({ tags, kept }, isNewer) {
    const here = { tags, renamed: kept.renamed };
    const theirs = { tags: this.game.tags(), renamed: this.letter.renamed };
    return isNewer ? joinNames(theirs, here) : joinNames(here, theirs);
  }

  /** @param {Match} [own] */
  #seating(own) {
    const { turn, result } = this.game.standing();
    const { computer, side: senders } = this.letter;
    const opponent = computer ?? own?.kept.computer ?? computerNamedIn(this.game.tags());
    const answering = result === "*" ? turn : null;
    const side = own?.kept.side ?? (senders ? otherColor(senders) : answering);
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

  /** @param {Match} own */
  #isNewer(own) {
    return this.#heard(own) !== own.kept.heard || (this.letter.saved ?? "") > own.kept.saved;
  }

  /** Version 1 knew no identity, so either copy may lack one. */
  #findByMoves() {
    const nameless = allMatches().filter(({ kept }) => !(kept.identity && this.letter.identity));
    return copyAmong(nameless, this.game);
  }
}
