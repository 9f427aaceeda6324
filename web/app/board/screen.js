// The screen of every view that shows a game: its moves can be walked, and a move can be made in
// whichever position is shown.

import { button, fill, html, svg } from "../../shared/dom.js";
import { legsOf } from "../../shared/route.js";
import { Viewer } from "../../shared/viewer.js";
import { refusalOf } from "../diagnostic.js";
import { VERBATIM, form, labelledButton } from "../forms.js";
import { t } from "../say.js";
import { playersLetters } from "../state/letters.js";
import { gameAt } from "../state/main-line.js";
import { read, update } from "../state/store.js";
import { Mover } from "./mover.js";

/** @import { Diagnostic, Game, Letters, Move, Route } from "portalchess" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Item, Stop } from "../../shared/types.js" */
/** @import { Action } from "../types.js" */

/**
 * @typedef {object} Refused
 * @property {Diagnostic} refusal
 * @property {string | null} attempted The move as the library has read it. Some texts are no move.
 * @property {boolean} isTyped
 */

/**
 * @typedef {object} Host The view that a screen works for.
 * @property {() => void} render
 * @property {(stop: Stop) => void} go The user wants to see another stop.
 * @property {(move: Move, stop: Stop) => void} play A legal move, in the position of that stop.
 * @property {(refused: Refused) => void} [refuse]
 * @property {() => void} [openMenu]
 * @property {() => Child[]} [whyLocked] What to say to a touch while no move is wanted.
 */

/**
 * @typedef {object} Presentation
 * @property {Item[]} items
 * @property {string} stop Its ID, or nothing for the end of the main line.
 * @property {string} rules
 * @property {(stop: Stop) => boolean} isLive Whether a move is wanted there.
 * @property {string} [pieces] The letters of the items, if they are not the player's.
 */

export class BoardScreen extends Viewer {
  /** @type {Child[]} The answer to the last touch. It lasts until the next, or another position. */
  remark = [];
  /** @type {Game | null} The position that is shown, while a move is wanted in it. */
  position = null;
  #letters = playersLetters();
  #loaded = "";
  #offered = "";
  /** The height that the caption has needed so far at the stop that is shown. */
  #room = 0;
  /** @type {Route | undefined} */
  #pointed;
  #pointer = svg("g", { class: "pointer" });
  #main = html("span", { class: "main" });
  /** @type {Action | undefined} */
  #mainAction;
  #input = html("input", { ...VERBATIM, required: true, "aria-label": t("move-type") });
  #typing = form(
    { input: () => this.#noteTyped(), submit: () => this.#playTyped() },
    this.#input,
    html("button", {}, t("move-play")),
  );

  /** @param {Host} host */
  constructor(host) {
    super();
    this.host = host;
    this.list.isPaired = true;
    this.element.classList.add("playable");
    const changes = { childList: true, subtree: true, attributeFilter: ["hidden", "open"] };
    new MutationObserver(() => this.#makeRoom()).observe(this.panel, changes);
    this.mover = new Mover(this.board, {
      play: (text) => this.attempt(text),
      say: (...words) => this.say(words),
      refuseTouch: () => this.say(host.whyLocked?.() ?? []),
    });
    this.board.onDraw = () => this.#decorate();
    this.#input.placeholder = t("move-type");
    this.#input.value = read("typed").move;
    this.#typing.className = "move-field";
    this.#typing.hidden = true;
    this.panel.append(this.#typing);
    const steps = /** @type {const} */ (["previous", "next"]).map((it) => this.buttons.get(it));
    const menu = labelledButton("menu", t("menu-title"), () => host.openMenu?.());
    fill(this.controls, [menu, this.#main, ...steps]);
  }

  get lastStop() {
    return /** @type {Stop} */ (this.tree.lines[0].stops.at(-1));
  }

  /** @param {Presentation} presentation Returns the stop that is shown. */
  present({ items, stop: id, rules, isLive, pieces }) {
    const loaded = JSON.stringify(items);
    if (loaded !== this.#loaded) this.load(items);
    this.#loaded = loaded;
    const stop = (id && this.tree.find(id)) || this.lastStop;
    if (stop !== this.stop) {
      this.remark = [];
      this.#room = 0;
      this.show(stop);
    }
    this.#letters = { ...playersLetters(), ...(pieces && { pieces }) };
    this.#offer(isLive(stop) ? stop : null, rules);
    this.#typing.hidden = !read("settings").isTyping;
    return stop;
  }

  /** Takes no move until the next game is presented. */
  lock() {
    this.#offer(null, "");
  }

  /** @param {Stop} stop The store decides what is shown, so the wish goes there. */
  go(stop) {
    this.remark = [];
    this.host.go(stop);
  }

  /** @param {boolean} isFlipped */
  face(isFlipped) {
    if (isFlipped !== this.board.isFlipped) this.board.turn(isFlipped);
  }

  /** @param {Route | undefined} route A move that is suggested. */
  point(route) {
    this.#pointed = route;
    this.#decorate();
  }

  /** @param {string[]} squares Those that a problem is about. */
  mark(squares) {
    const scene = this.stop?.scene;
    if (scene && squares.length > 0) this.board.draw({ ...scene, route: null, marked: squares });
    else if (scene && scene !== this.board.scene) this.board.draw(scene);
  }

  /**
   * @param {Child[]} words
   * @param {string[]} marked
   */
  say(words, marked = []) {
    this.remark = words;
    this.mark(marked);
    this.host.render();
  }

  /** @param {Action | undefined} action What the wide button does. */
  setMain(action) {
    const old = this.#mainAction;
    this.#mainAction = action;
    // The same button stays, and so keeps the focus.
    if (old?.label === action?.label && old?.isPrimary === action?.isPrimary) return;
    const attributes = { class: action?.isPrimary && "primary" };
    fill(this.#main, [action && button(action.label, () => this.#mainAction?.act(), attributes)]);
  }

  /**
   * Makes a move in the position that is shown, or says why not.
   * @param {string} text
   * @param {Letters} [letters] Those that it was typed in.
   * @returns {boolean} Whether it is legal.
   */
  attempt(text, letters) {
    const { position, stop, host } = this;
    if (!position || !stop) {
      this.say(host.whyLocked?.() ?? []);
      return false;
    }
    const tried = position.play(text, letters ?? this.#letters);
    if (tried.move) position.undo();
    this.remark = [];
    this.mover.offer(position, this.#letters);
    if (tried.move) host.play(tried.move, stop);
    else if (host.refuse) host.refuse({ ...tried, isTyped: letters !== undefined });
    else this.say(refusalOf(tried.refusal), tried.refusal.squares);
    host.render();
    return tried.move !== null;
  }

  /** On an upright phone the board gives way to a long caption. Between two touches it stays. */
  #makeRoom() {
    const words = document.createRange();
    words.selectNodeContents(this.caption);
    const others = [...this.panel.children].filter(
      (it) => it !== this.caption && it !== this.sheet,
    );
    const heights = [words, ...others].map((it) => it.getBoundingClientRect().height);
    this.#room = Math.max(
      this.#room,
      heights.reduce((sum, height) => sum + height),
    );
    document.body.style.setProperty("--caption-height", `${Math.ceil(this.#room)}px`);
  }

  /**
   * @param {Stop | null} stop The one in which a move is wanted.
   * @param {string} rules
   */
  #offer(stop, rules) {
    const offered = JSON.stringify([stop?.scene.fen, rules, this.#letters]);
    if (offered === this.#offered) return;
    this.#offered = offered;
    this.position = stop && gameAt(stop, rules);
    this.mover.offer(this.position, this.#letters);
  }

  #decorate() {
    const route = this.#pointed;
    const legs = route ? legsOf(route).map((leg) => this.board.arrow(leg)) : [];
    const start = route && svg("rect", { width: 100, height: 100 });
    fill(this.#pointer, [start && this.board.put(route.squares[0], start), ...legs]);
    this.board.picture.append(this.#pointer);
    this.mover.draw();
  }

  #noteTyped() {
    update("typed", { move: this.#input.value });
  }

  #playTyped() {
    if (this.attempt(this.#input.value, this.#letters)) this.#input.value = "";
    this.#input.select();
    this.#noteTyped();
  }
}
