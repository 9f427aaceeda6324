// The moves of a game with their notes. Each stretch of a line is a paragraph, indented by depth.

import { html } from "./dom.js";
import { phrase } from "./phrase.js";
import { commentElement, glyphElement } from "./notes.js";

/** @import { Item, Stop } from "./types.js" */
/** @import { Tree } from "./tree.js" */

const DEEPEST_INDENT = 8;

export class MoveList {
  element = html("div", { class: "moves", role: "group", "aria-label": phrase("moves") });
  /** Whether the main line is a table, with White's move and Black's in each row. */
  isPaired = false;
  /** @type {Map<Stop, { link: HTMLElement, lastNote: HTMLElement }>} */
  #entries = new Map();

  /**
   * @param {(stop: Stop) => void} onChoose
   * @param {(stop: Stop) => string} addressOf
   */
  constructor(onChoose, addressOf) {
    this.onChoose = onChoose;
    this.addressOf = addressOf;
  }

  /** @param {Tree} tree */
  load(tree) {
    this.#entries.clear();
    this.element.replaceChildren();
    this.element.classList.toggle("paired", this.isPaired);
    let depth = 0;
    /** @type {HTMLElement | undefined} */
    let paragraph;
    /** @type {{ link: HTMLElement, lastNote: HTMLElement } | undefined} */
    let entry;
    let followsMove = false;
    for (const item of tree.items) {
      if (item.kind === "open" || item.kind === "close") {
        depth += item.kind === "open" ? 1 : -1;
        paragraph = entry = undefined;
        followsMove = false;
        continue;
      }
      paragraph ??= this.#addParagraph(depth);
      const stop = tree.stops.get(item);
      if (this.isPaired && item.kind === "start") continue;
      const link = stop && this.#link(stop, labelOf(item, stop, followsMove));
      if (item.kind === "move") link?.classList.add(isBlacks(item) ? "second" : "first");
      const note = noteElement(item, link);
      if (stop && link) {
        entry = { link, lastNote: link };
        this.#entries.set(stop, entry);
      }
      if (entry && note && !["unplayed", "problem"].includes(item.kind)) entry.lastNote = note;
      const isInCell = this.isPaired && item.kind === "nag";
      const parent = (isInCell && entry?.link) || paragraph;
      parent.append(this.isPaired && !isInCell ? " " : gapBefore(item), note ?? link ?? "");
      followsMove = item.kind === "move" || (item.kind === "nag" && followsMove);
    }
  }

  /**
   * Marks a stop, and scrolls so that it and its notes are in view. Nothing else scrolls.
   * @param {Stop} stop
   * @param {HTMLElement} scroller
   */
  mark(stop, scroller) {
    const entry = this.#entries.get(stop);
    const marked = this.element.querySelector("[aria-current]");
    marked?.removeAttribute("aria-current");
    marked?.setAttribute("tabindex", "-1");
    if (!entry) return scroller.scrollTo(0, 0);
    entry.link.setAttribute("aria-current", "true");
    entry.link.tabIndex = 0;
    if (this.element.contains(document.activeElement)) entry.link.focus({ preventScroll: true });

    const frame = scroller.getBoundingClientRect();
    const { top } = entry.link.getBoundingClientRect();
    const { bottom } = entry.lastNote.getBoundingClientRect();
    if (top >= frame.top && bottom <= frame.bottom - 4) return;
    const spare = Math.max(0, frame.height - (bottom - top));
    scroller.scrollTop += top - frame.top - Math.max(1, spare / 3);
  }

  /** @param {Stop} stop The height of its move and notes, in pixels. */
  heightOf(stop) {
    const entry = this.#entries.get(stop);
    if (!entry) return 0;
    return entry.lastNote.getBoundingClientRect().bottom - entry.link.getBoundingClientRect().top;
  }

  /** @param {number} depth */
  #addParagraph(depth) {
    const paragraph = html("div", { class: depth > 0 ? "line variation" : "line" });
    paragraph.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
    return this.element.appendChild(paragraph);
  }

  /**
   * Only the current move is a tab stop, since the arrow keys reach the others.
   * @param {Stop} stop
   * @param {(Node | string)[]} label
   */
  #link(stop, label) {
    const link = html("a", { href: this.addressOf(stop), tabindex: -1 }, ...label);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.onChoose(stop);
    });
    return link;
  }
}

/** @param {Item} item A glyph or a clock stays on the line of its move. */
function gapBefore(item) {
  if (item.kind === "nag") return "";
  return item.kind === "comment" && item.text.startsWith("[%") ? "\u00a0" : " ";
}

/**
 * @param {Item} item
 * @param {Stop} stop
 * @param {boolean} followsMove Black's move needs no number right after White's.
 */
function labelOf(item, stop, followsMove) {
  if (item.kind !== "move") return [stop.title];
  if (followsMove && isBlacks(item)) return [item.san];
  return [html("span", { class: "number" }, item.number), ` ${item.san}`];
}

/** @param {{ number: string }} move */
function isBlacks({ number }) {
  return number.endsWith("...");
}

/**
 * @param {Item} item
 * @param {HTMLElement} [link] The link to the item's own position.
 */
function noteElement(item, link) {
  switch (item.kind) {
    case "comment":
      return commentElement(item.text);
    case "nag":
      return glyphElement(item.nag);
    case "result":
    case "unplayed":
      return html("span", { class: item.kind }, item.text);
    case "problem": {
      const { heading, message, details } = item.problem;
      // The caption has the message of a problem that can be gone to.
      const reason = link ? [] : [phrase("reason", { reason: message })];
      const lines = [...reason, ...details].map((text) => html("p", {}, text));
      return html("div", { class: "problem" }, link ?? html("b", {}, heading), ...lines);
    }
    default:
      return undefined;
  }
}
