// The viewer of the replay page, with what is said beside its board.

import { stateElement, trailElement, wordsElement } from "../shared/caption.js";
import { button, fill, html } from "../shared/dom.js";
import { Graph } from "../shared/graph.js";
import { phrase } from "../shared/phrase.js";
import { Viewer } from "../shared/viewer.js";

/** @import { Item, Stop } from "../shared/types.js" */

/** A move and its notes that take this share of the screen's height are set in smaller type. */
const WORDY_SHARE = 0.35;

export class ReplayScreen extends Viewer {
  #banner = html("div", { class: "banner", hidden: true });
  #graph = new Graph((stop) => this.go(stop));
  /** Is shown with the starting position. */
  preface = html("p", { class: "preface" });

  /** @param {(stop: Stop) => string} addressOf */
  constructor(addressOf) {
    super(addressOf);
    this.panel.prepend(this.#banner);
    this.sheet.before(this.#graph.element);
    this.onShow = () => this.#describe();
  }

  /** @param {Item[]} items */
  load(items) {
    super.load(items);
    this.#graph.load(this.tree.lines[0].stops);
    this.#warn(items.filter((item) => item.kind === "problem"));
  }

  /** On a phone the board gives way to a long comment, but only while that is shown. */
  makeRoom() {
    const notesHeight = () => (this.stop ? this.list.heightOf(this.stop) : 0);
    this.element.classList.remove("wordy");
    this.element.classList.toggle("wordy", notesHeight() > WORDY_SHARE * innerHeight);
    const needed = notesHeight() + this.#banner.offsetHeight + this.#graph.element.offsetHeight;
    document.body.style.setProperty("--notes-height", `${Math.ceil(needed)}px`);
  }

  #describe() {
    const { stop } = this;
    const state = stop && !stop.problem && stateElement(stop.scene, stop.result);
    const trail = stop && trailElement(stop, (target) => this.go(target));
    const standing = html("div", { class: "standing" }, state, trail);
    const words = stop && (wordsElement(stop) ?? this.preface);
    fill(this.caption, stop ? [standing, words] : [phrase("no-position")]);
    this.#banner.classList.toggle("repeated", Boolean(stop?.problem));
    this.#graph.mark(stop);
    this.makeRoom();
  }

  /** @param {Extract<Item, { kind: "problem" }>[]} problems Are told of from the start. */
  #warn([first, ...others]) {
    this.#banner.hidden = !first;
    if (!first) return;
    const stop = this.tree.stops.get(first);
    const more = others.length > 0 && ` ${phrase("problems-more", { count: others.length })}`;
    const { heading, message } = first.problem;
    const reason = stop && phrase("reason", { reason: message });
    const name = { "aria-label": phrase("problem-show-named", { heading }) };
    fill(this.#banner, [
      html("p", {}, html("b", {}, `${heading}. `), reason, more),
      stop && button(phrase("problem-show"), () => this.go(stop), name),
    ]);
  }
}
