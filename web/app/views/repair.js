// The repair of a game. When the user chooses another move, the rest is solved again.

import { button, fill, html, sentence } from "../../shared/dom.js";
import { readFen } from "../../shared/fen.js";
import { excerptOf } from "../diagnostic.js";
import { openSend } from "../keeping/send.js";
import { keep } from "../keeping/storage.js";
import { messageOf } from "../notice.js";

/** @import { Edit, Fix, Repair } from "portalchess" */

/**
 * @typedef {object} Host The view that the pane is in.
 * @property {string} title
 * @property {string[]} lines The text that was checked.
 * @property {(fixes: Fix[]) => Promise<Repair>} solve
 * @property {(ppgn: string | null, ply: number) => void} showGame
 */

/** @type {Record<Repair["status"], string>} */
const VERDICTS = {
  unchanged: "Nothing needs to change.",
  certain: "The repair is certain.",
  likely: "The repair is only likely.",
  failed: "There is no repair to trust.",
};

export class RepairPane {
  element = html("div", { class: "prose" });
  /** @type {Fix[]} */
  #fixes = [];
  /** @type {Repair | undefined} */
  #repair;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  open() {
    if (this.#repair) this.#show(this.#repair);
    else this.#solve(this.#fixes);
  }

  /** @param {Fix[]} fixes */
  async #solve(fixes) {
    this.#fixes = fixes;
    this.#repair = undefined;
    const waiting = html(
      "p",
      { class: "thinking", role: "status" },
      "Looking for the likeliest game",
    );
    fill(this.element, [waiting]);
    try {
      this.#repair = await this.host.solve(fixes);
      if (!this.element.hidden) this.#show(this.#repair);
    } catch (error) {
      const reason = html("p", { class: "bad", role: "alert" }, sentence(messageOf(error)));
      fill(this.element, [reason, this.#choices()]);
    }
  }

  /** @param {Repair} repair */
  #show({ status, reason, ppgn, edits }) {
    const { host } = this;
    const title = html("b", {}, VERDICTS[status]);
    const verdict = html("p", { role: "status" }, title, " ", reason && sentence(reason));
    if (status === "failed" || ppgn === null) {
      host.showGame(ppgn, Infinity);
      const advice = html("p", {}, "The board shows the game as far as it is sound.");
      return fill(this.element, [verdict, ppgn && advice, this.#choices()]);
    }
    const latest = this.#fixes.at(-1) ?? edits[0];
    host.showGame(ppgn, latest ? latest.ply + 1 : Infinity);
    const open = () => (location.hash = `#play/${keep(ppgn)}`);
    const actions = html(
      "div",
      { class: "actions" },
      button("Keep it in Games", open, { class: "primary" }),
      button("Send", () => openSend(host.title, ppgn)),
    );
    const cards = edits.map((edit) => this.#card(edit, ppgn));
    fill(this.element, [verdict, ...cards, this.#choices(), actions]);
  }

  /** The moves that the user has chosen. Each can be taken back. */
  #choices() {
    const buttons = this.#fixes.map((fix) =>
      button(`Forget ${numbered(fix)}`, () => this.#solve(this.#fixes.filter((it) => it !== fix))),
    );
    return buttons.length > 0 && html("p", { class: "suggestions" }, "Your choices:", ...buttons);
  }

  /**
   * @param {Edit} edit
   * @param {string} ppgn
   */
  #card(edit, ppgn) {
    const { line, column, written, ply, alternatives, isInVariation } = edit;
    /** @param {Fix} fix */
    const choose = (fix) => this.#solve([...this.#fixes.filter((it) => it.ply !== fix.ply), fix]);
    const heading = `Line ${line}: ${changeOf(edit)}`;
    const attributes = { class: "chip", "aria-label": `Show: ${heading}` };
    const show =
      !isInVariation && button("Show", () => this.host.showGame(ppgn, ply + 1), attributes);
    // Only the main line's moves can be fixed.
    const options = alternatives.map((fix) =>
      isInVariation ? `${numbered(fix)} ` : button(numbered(fix), () => choose(fix)),
    );
    return html(
      "div",
      { class: "card finding" },
      html("p", { class: "heading" }, html("b", {}, heading), show),
      excerptOf(this.host.lines[line - 1], column, written ?? ""),
      options.length > 0 && html("p", { class: "suggestions" }, "Or was it", ...options),
    );
  }
}

/** @param {Fix} fix */
function numbered({ fen, move }) {
  const { number, turn } = readFen(fen);
  return `${number}${turn === "w" ? "." : "..."} ${move}`;
}

/** @param {Edit} edit */
function changeOf({ written, played }) {
  if (!played) return `${written} is dropped`;
  return written ? `${written} becomes ${numbered(played)}` : `${numbered(played)} was left out`;
}
