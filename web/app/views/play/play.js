// A stored game. Whatever is done applies to the position that is shown.

import { button, fill, html } from "../../../shared/dom.js";
import { Players } from "../../board/players.js";
import { BoardScreen } from "../../board/screen.js";
import { refusalOf } from "../../diagnostic.js";
import { actionButton, chip } from "../../forms.js";
import { houseRulesLine } from "../../rulebook.js";
import { t } from "../../say.js";
import { openSend, sendAtOnce } from "../../sharing/send.js";
import { takeBack } from "../../state/corrections.js";
import { playersLetters } from "../../state/letters.js";
import { currentMatch, findMatch } from "../../state/match.js";
import { computersMove } from "../../state/opponent.js";
import { recordText, whyUnsaved } from "../../state/records.js";
import { update } from "../../state/store.js";
import { failureView, redirect } from "../page.js";
import { captionOfGame } from "./caption.js";
import { askAboutMove, dispute, tryFrom } from "./changes.js";
import { finaleOf, rematchAction } from "./ending.js";
import { changeRules, correctAction, openGameMenu, openNames, openSides } from "./menu.js";

/** @import { Move } from "portalchess" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Refused } from "../../board/screen.js" */
/** @import { Match } from "../../state/match.js" */
/** @import { Action, View } from "../../types.js" */

/** After a move has come to rest, it is left so long before the computer answers. */
const PAUSE_MS = 350;

/**
 * @param {string} id With none, the last game goes on.
 * @returns {View}
 */
export function playView(id) {
  const match = id ? findMatch(id) : currentMatch();
  if (!id) return redirect(match ? `#play/${match.id}` : "#new/here");
  if (match) return new Play(match);
  return failureView(t("game-unopened"), t(recordText(id) ? "game-damaged" : "game-missing"));
}

class Play {
  back = "#";
  /** @type {View["watches"]} */
  watches = ["game", "place", "settings", "background"];
  screen = new BoardScreen(this);
  element = this.screen.element;
  subtitle = button("", () => this.match.hasPortals && changeRules(this.match));
  #players = new Players(() => openNames(this.match));
  #banner = html("div", { class: "banner", role: "alert" });
  #finale = html("div", { class: "finale card", role: "status" });
  #isDeleted = false;
  #isClosed = false;

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    const { screen } = this;
    screen.element.append(this.#players.far, this.#players.near);
    screen.panel.prepend(this.#banner);
    screen.board.element.append(this.#finale);
    screen.onFlip = () => this.match.turnBoard();
    update("settings", { lastGame: match.id });
  }

  get title() {
    return this.match.title;
  }

  render() {
    const { screen } = this;
    const stored = findMatch(this.match.id);
    const match = (this.match = stored ?? this.match);
    const { rules } = match.standing;
    const isFirstTime = !screen.stop;
    this.#isDeleted = !stored || match.kept.isDeleted;
    screen.face(match.isFlipped);
    const stop = screen.present({
      items: match.game.items(playersLetters()),
      stop: match.place.stop,
      rules,
      isLive: (it) => this.#isLive(it),
    });
    const isFresh = match.place.isFresh && stop === screen.lastStop;
    if (isFirstTime && isFresh && stop.scene.route) screen.board.animate(stop.scene.route);
    this.subtitle.textContent = match.hasPortals ? houseRulesLine(rules) : t("rules-orthodox");
    this.#players.draw(match, stop);
    this.#warn();
    this.#finale.hidden = !(isFresh && match.isOver);
    fill(this.#finale, this.#finale.hidden ? [] : finaleOf(match));
    fill(screen.caption, this.#isDeleted ? [] : captionOfGame(match, screen, stop));
    screen.setMain(this.#isDeleted ? undefined : this.#mainAction(stop));
    if (match.isComputersTurn && !this.#isDeleted) this.#letComputerMove(match);
  }

  close() {
    this.#isClosed = true;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.screen.press(event);
  }

  openMenu() {
    if (this.screen.stop && !this.#isDeleted) openGameMenu(this.match, this.screen.stop);
  }

  /** @param {Stop} stop */
  go(stop) {
    const id = stop === this.screen.lastStop ? "" : stop.id;
    this.match.look({ stop: id, isCorrecting: false, isFresh: false, news: "", undoable: 0 });
  }

  /**
   * @param {Move} move
   * @param {Stop} stop
   */
  play(move, stop) {
    const { next, line } = stop;
    if (next?.scene.fen === move.fen) this.go(next);
    else if (line.number > 0) dispute(this.match, stop, move.coordinate);
    else if (next) askAboutMove(this.match, stop, next, move);
    else this.match.play(move.coordinate);
  }

  /** @param {Refused} refused */
  refuse({ refusal, attempted, isTyped }) {
    const { match, screen } = this;
    const { stop, position } = screen;
    const meant = (isTyped ? refusal.suggestions : []).map((move) =>
      chip(t("move-suggestion", { move }), () => screen.attempt(move, playersLetters())),
    );
    const hasOtherRuling = attempted && position?.otherRulings(attempted).some((it) => it.isLegal);
    const label = t(hasOtherRuling ? "game-settle" : "game-why");
    const settle = attempted && stop && chip(label, () => dispute(match, stop, attempted));
    screen.say(refusalOf(refusal, settle, ...meant), refusal.squares);
  }

  whyLocked() {
    const { match } = this;
    if (match.isOver) return [html("p", {}, t("game-over"))];
    if (!match.isAway) return [html("p", {}, t("game-computers-turn"))];
    const changeSides = () => {
      this.screen.say([]);
      openSides(match);
    };
    const waiting = t("game-away", match.player(match.standing.turn));
    return [html("p", {}, waiting, " ", chip(t("sides-title"), changeSides))];
  }

  /** @param {Stop} stop */
  #isLive(stop) {
    const { isOver, isAway, isComputersTurn } = this.match;
    const isWaiting = stop === this.screen.lastStop && (isOver || isAway || isComputersTurn);
    return !isWaiting && !this.#isDeleted;
  }

  /**
   * @param {Stop} stop
   * @returns {Action | undefined}
   */
  #mainAction(stop) {
    const { match, screen } = this;
    const { next, previous, line } = stop;
    const send = () => sendAtOnce(match);
    const trying = { label: t("game-try"), act: () => tryFrom(match, stop) };
    if (match.place.isCorrecting && next) return { label: t("cancel"), act: () => this.go(next) };
    if (stop !== screen.lastStop) {
      return previous && line.number === 0 ? correctAction(match, stop) : trying;
    }
    if (match.mustSend) return { label: t("game-send"), act: send, isPrimary: true };
    if (match.isOver) return rematchAction(match);
    if (match.isAway) return { label: t("game-send-again"), act: send };
    if (!match.hasOwnMove || match.kept.side) return trying;
    return { label: t("game-take-back"), act: () => takeBack(match, stop) };
  }

  #warn() {
    const { match } = this;
    const failure = whyUnsaved(match.id);
    const restore = { label: t("games-restore"), act: () => match.note({ isDeleted: false }) };
    const send = { label: t("menu-send"), act: () => openSend(match) };
    const reason = this.#isDeleted ? t("game-deleted") : failure && t(`storage-${failure}`);
    this.#banner.hidden = !reason;
    fill(this.#banner, [html("p", {}, reason), actionButton(this.#isDeleted ? restore : send)]);
  }

  /** @param {Match} match A move for a game that has changed meanwhile is not played. */
  async #letComputerMove(match) {
    const move = computersMove(match).value;
    if (!move) return;
    await this.screen.board.settled();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (this.match !== match || this.#isClosed) return;
    // What a dialog offers is about the game as it was when that opened.
    const dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.addEventListener("close", () => this.#letComputerMove(match));
    else match.play(move);
  }
}
