// Stepping through a game, by the buttons, the keys and the move list.

import { captionOf } from "./caption.js";
import { button, fill, html, iconButton, sentence } from "./dom.js";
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

/** @type {[Exclude<Walk, "mainLine">, string][]} */
const BUTTONS = [
  ["first", "First position (Home)"],
  ["previous", "Previous move (Left arrow)"],
  ["next", "Next move (Right arrow)"],
  ["last", "Last position (End)"],
  ["enter", "Enter the variation (Down arrow)"],
  ["leave", "Leave the variation (Up arrow)"],
];

export class Viewer extends Stage {
  tree = new Tree([]);
  /** @type {Stop | undefined} */
  stop;
  buttons = new Map(
    BUTTONS.map(([walk, label]) => [walk, iconButton(walk, label, () => this.walk(walk))]),
  );
  /** Called when the user has gone to another stop. */
  onGo = () => {};
  #banner = html("div", { class: "banner", hidden: true });

  /** @param {(stop: Stop) => string} addressOf */
  constructor(addressOf = () => location.hash) {
    super();
    this.list = new MoveList((stop) => this.go(stop), addressOf);
    this.panel.prepend(this.#banner);
    this.sheet.append(this.list.element);
    this.controls.append(...this.buttons.values(), this.flipButton);
    new ResizeObserver(() => this.#reveal()).observe(this.sheet);
  }

  /** @param {Item[]} items */
  load(items) {
    this.tree = new Tree(items);
    this.list.load(this.tree);
    this.#warn(items.filter((item) => item.kind === "problem"));
    const hasVariations = this.tree.lines.length > 1;
    this.buttons.get("enter")?.toggleAttribute("hidden", !hasVariations);
    this.buttons.get("leave")?.toggleAttribute("hidden", !hasVariations);
    this.makeRoom();
  }

  /** On a phone the board gives way, once for a game, so that its longest comment fits. */
  makeRoom() {
    this.element.classList.remove("wordy");
    this.element.classList.toggle("wordy", this.list.tallestEntry() > 0.35 * innerHeight);
    const needed = this.list.tallestEntry() + this.#banner.offsetHeight;
    document.body.style.setProperty("--notes-height", `${Math.ceil(needed)}px`);
  }

  /** @param {Stop | undefined} stop */
  show(stop) {
    const isStepForward = stop?.previous && stop.previous.scene.fen === this.board.scene.fen;
    this.stop = stop;
    this.board.draw(stop?.scene);
    if (isStepForward && stop.scene.route) this.board.animate(stop.scene.route);
    const go = (/** @type {Stop} */ target) => this.go(target);
    fill(this.caption, stop ? captionOf(stop, go) : ["There is no position to show."]);
    this.#banner.classList.toggle("repeated", Boolean(stop?.problem));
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

  /** @param {Extract<Item, { kind: "problem" }>[]} problems Are told of from the start. */
  #warn([first, ...others]) {
    this.#banner.hidden = !first;
    if (!first) return;
    const stop = this.tree.stops.get(first);
    const more = others.length > 0 && ` (${others.length} more below)`;
    const { heading, message } = first.problem;
    fill(this.#banner, [
      html("p", {}, html("b", {}, `${heading}. `), sentence(message), more),
      stop && button("Show", () => this.go(stop), { "aria-label": `Show: ${heading}` }),
    ]);
  }
}
