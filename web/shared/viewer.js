// Stepping through a game, by the buttons, the keys and the move list.

import { iconButton } from "./dom.js";
import { phrase } from "./phrase.js";
import { MoveList } from "./move-list.js";
import { Stage } from "./stage.js";
import { Tree, trailOf, variationAt } from "./tree.js";

/** @import { Item, Stop } from "./types.js" */

/** @satisfies {Record<string, (stop: Stop, tree: Tree) => Stop | null | undefined>} */
const WALKS = {
  first: (_, tree) => tree.lines[0].stops[0],
  previous: (stop) => stop.previous,
  next: (stop) => stop.next,
  last: (stop) => stop.line.stops.at(-1),
  enter: variationAt,
  leave: (stop) => stop.line.replaces,
  mainLine: (stop) => trailOf(stop)[0]?.replaces,
};
/** @typedef {keyof typeof WALKS} Walk */

/** @type {Record<string, Walk>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
  ArrowDown: "enter",
  ArrowUp: "leave",
  Escape: "mainLine",
};

const BUTTONS = /** @type {const} */ (["first", "previous", "next", "last", "enter", "leave"]);

export class Viewer extends Stage {
  tree = new Tree([]);
  /** @type {Stop | undefined} */
  stop;
  buttons = new Map(
    BUTTONS.map((walk) => [walk, iconButton(walk, phrase(`walk-${walk}`), () => this.walk(walk))]),
  );
  /** Called when the user has gone to another stop. */
  onGo = () => {};
  /** Called whenever a stop has been shown. */
  onShow = () => {};

  /** @param {(stop: Stop) => string} addressOf */
  constructor(addressOf = () => location.hash) {
    super();
    this.list = new MoveList((stop) => this.go(stop), addressOf);
    this.sheet.append(this.list.element);
    for (const control of this.buttons.values()) control.classList.add("step");
    this.controls.append(...this.buttons.values(), this.flipButton);
    new ResizeObserver(() => this.#reveal()).observe(this.sheet);
  }

  /** @param {Item[]} items */
  load(items) {
    this.tree = new Tree(items);
    this.list.load(this.tree);
    const hasVariations = this.tree.lines.length > 1;
    this.buttons.get("enter")?.toggleAttribute("hidden", !hasVariations);
    this.buttons.get("leave")?.toggleAttribute("hidden", !hasVariations);
  }

  /** @param {Stop | undefined} stop */
  show(stop) {
    const isStepForward = stop?.previous && stop.previous.scene.fen === this.board.scene.fen;
    this.stop = stop;
    this.board.draw(stop?.scene);
    if (isStepForward && stop.scene.route) this.board.animate(stop.scene.route);
    this.onShow();
    for (const [walk, control] of this.buttons) {
      control.setAttribute("aria-disabled", String(!this.#goal(walk)));
    }
    this.#reveal();
  }

  /** @param {Stop} stop */
  go(stop) {
    this.show(stop);
    this.onGo();
  }

  /** @param {Walk} walk */
  walk(walk) {
    const goal = this.#goal(walk);
    if (goal) this.go(goal);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isTyping =
      event.target instanceof Element && event.target.matches("input, select, textarea");
    const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
    if (isTyping || isTaken || document.querySelector("dialog[open]")) return;
    if (event.key.toLowerCase() === "f") {
      this.flip();
    } else if (event.key in KEYS) {
      event.preventDefault();
      this.walk(KEYS[event.key]);
    }
  }

  /** @param {Walk} walk */
  #goal(walk) {
    const goal = this.stop && WALKS[walk](this.stop, this.tree);
    return goal === this.stop ? null : goal;
  }

  #reveal() {
    if (this.stop) this.list.mark(this.stop, this.sheet);
  }
}
