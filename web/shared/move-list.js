// The moves of a game with their notes. Each stretch of a line is a paragraph, indented by depth.

import { html, sentence } from "./dom.js";
import { commentElement, glyphElement } from "./notes.js";

/** @import { Item, Stop } from "./types.js" */
/** @import { Tree } from "./tree.js" */

const DEEPEST_INDENT = 8;

export class MoveList {
  element = html("div", { class: "moves", role: "group", "aria-label": "Moves" });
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
    let depth = 0;
    /** @type {HTMLElement | undefined} */
    let paragraph;
    /** @type {{ lastNote: HTMLElement } | undefined} */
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
      const link = stop && this.#link(stop, labelOf(item, stop, followsMove));
      const note = noteElement(item, link);
      if (stop && link) {
        const added = { link, lastNote: link };
        this.#entries.set(stop, added);
        entry = added;
      }
      if (entry && note && item.kind !== "unplayed") entry.lastNote = note;
      paragraph.append(gapBefore(item), note ?? link ?? "");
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
    if (!entry) return;
    const marked = this.element.querySelector("[aria-current]");
    marked?.removeAttribute("aria-current");
    marked?.setAttribute("tabindex", "-1");
    entry.link.setAttribute("aria-current", "true");
    entry.link.tabIndex = 0;
    if (this.element.contains(document.activeElement)) entry.link.focus({ preventScroll: true });

    if (this.element.hidden) return;
    const frame = scroller.getBoundingClientRect();
    const { top } = entry.link.getBoundingClientRect();
    const { bottom } = entry.lastNote.getBoundingClientRect();
    if (top >= frame.top && bottom <= frame.bottom - 4) return;
    const spare = Math.max(0, frame.height - (bottom - top));
    scroller.scrollTop += top - frame.top - Math.max(1, spare / 3);
  }

  /** The height of the tallest move with its notes, in pixels. */
  tallestEntry() {
    let tallest = 0;
    for (const { link, lastNote } of this.#entries.values()) {
      if (link === lastNote) continue;
      const height = lastNote.getBoundingClientRect().bottom - link.getBoundingClientRect().top;
      tallest = Math.max(tallest, height);
    }
    return tallest;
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
   * @param {string} label
   */
  #link(stop, label) {
    const link = html("a", { href: this.addressOf(stop), tabindex: -1 }, label);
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
  return item.kind === "move" && followsMove && item.number.endsWith("...") ? item.san : stop.title;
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
      const lines = [message, ...details].map((text) => html("p", {}, sentence(text)));
      return html("div", { class: "problem" }, link ?? html("b", {}, heading), ...lines);
    }
    default:
      return undefined;
  }
}
