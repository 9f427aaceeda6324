// What checking found in one game: its diagnostics, its repair, and its moves.

import { Game } from "portalchess";
import { button, fill, html, sentence } from "../../shared/dom.js";
import { openPicker, titleOf } from "../../shared/picker.js";
import { Viewer } from "../../shared/viewer.js";
import { inBackground } from "../background.js";
import { citedRules, excerptOf, helpOf, reasonOf } from "../diagnostic.js";
import { keep } from "../keeping/storage.js";
import { checkView, checked } from "./check.js";
import { RepairPane } from "./repair.js";

/** @import { Diagnostic, Report } from "portalchess" */
/** @import { View } from "../types.js" */

/**
 * @param {string} number Counts the reports from 1.
 * @returns {View}
 */
export function reportView(number) {
  const report = checked.reports[Number(number) - 1];
  if (report) return new ReportView(report, Number(number));
  // A reload has forgotten the text.
  history.replaceState(null, "", "#check");
  return checkView();
}

class ReportView {
  viewer = new Viewer();
  element = this.viewer.element;
  #findings = html("div", { class: "prose" });
  /** @type {Map<HTMLElement, HTMLElement>} Each pane's tab. */
  #tabs = new Map();

  /**
   * @param {Report} report
   * @param {number} number
   */
  constructor(report, number) {
    const { viewer } = this;
    this.title = titleOf(report.tags, `Game ${number}`);
    this.report = report;
    this.number = number;
    this.lines = checked.text.split(/\r\n|\r|\n/);
    this.repair = new RepairPane({
      title: this.title,
      lines: this.lines,
      solve: (fixes) => inBackground("repair", checked.text, number - 1, fixes, checked.reading),
      showGame: (ppgn, ply) => this.#showGame(ppgn, ply),
    });
    this.#addTab("Findings", this.#findings, () => this.#showFindings());
    if (!report.isValid) this.#addTab("Repair", this.repair.element, () => this.repair.open());
    this.#addTab("Moves", viewer.list.element, () => viewer.show(viewer.stop));
    viewer.caption.classList.add("short");
    viewer.caption.after(html("div", { class: "tabs" }, ...this.#tabs.values()));
    viewer.buttons.get("first")?.remove();
    viewer.buttons.get("last")?.remove();
    viewer.controls.append(
      checked.reports.length > 1 ? button("Others", () => this.#chooseGame()) : "",
      button("Text", () => (location.hash = "#check"), { "aria-label": "Text of the games" }),
    );
    const omitted = report.omittedDiagnostics;
    fill(this.#findings, [
      this.#summary(),
      ...report.diagnostics.map((diagnostic) => this.#card(diagnostic)),
      omitted > 0 && html("p", {}, `${omitted} more are not shown.`),
    ]);
  }

  open() {
    this.#tabs.get(this.#findings)?.click();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.viewer.press(event);
  }

  /**
   * @param {string} label
   * @param {HTMLElement} pane
   * @param {() => void} onOpen
   */
  #addTab(label, pane, onOpen) {
    const open = () => {
      for (const [other, tab] of this.#tabs) {
        other.hidden = other !== pane;
        tab.ariaPressed = String(other === pane);
      }
      this.viewer.sheet.scrollTop = 0;
      onOpen();
    };
    this.#tabs.set(pane, button(label, open));
    this.viewer.sheet.append(pane);
  }

  #chooseGame() {
    const games = checked.reports.map(({ tags, result, isValid }, index) => ({
      number: index + 1,
      tags,
      result,
      hasProblem: !isValid,
    }));
    openPicker(games, this.number, (number) => (location.hash = `#report/${number}`));
  }

  /**
   * @param {string | null} ppgn
   * @param {number} ply
   */
  #showGame(ppgn, ply) {
    this.viewer.load(ppgn ? Game.read(ppgn).items() : []);
    this.viewer.show(this.viewer.tree.find(`ply-${Math.min(ply, Number.MAX_SAFE_INTEGER)}`));
    document.body.style.setProperty("--notes-height", "190px");
  }

  #showFindings() {
    const { legalPart, diagnostics } = this.report;
    this.#showGame(legalPart, Infinity);
    const error = diagnostics.find(({ severity }) => severity === "error");
    if (error) this.#point(error);
  }

  /** @param {Diagnostic} diagnostic */
  #point(diagnostic) {
    const { fen, squares, line, token, severity, ply } = diagnostic;
    const { viewer } = this;
    viewer.show(viewer.tree.find(`ply-${ply}`));
    if (fen) viewer.board.draw({ fen, marked: squares });
    const title = html("b", {}, `Line ${line}${token && `, ${token}`}: `);
    const attributes = { class: severity === "error" && "bad" };
    fill(viewer.caption, [html("p", attributes, title, sentence(diagnostic.message))]);
  }

  #summary() {
    const { isValid, legalPart } = this.report;
    const count = checked.reports.length;
    const invalid = checked.reports.filter((report) => !report.isValid).length;
    const others =
      count > 1 &&
      ` Of the ${count} games, ${invalid || "none"} ${invalid > 1 ? "have" : "has"} an error.`;
    const verdict = isValid
      ? html("b", { class: "good" }, `${this.title}: every move is legal.`)
      : html("b", {}, `${this.title} has an error.`);
    const open = () => (location.hash = `#play/${keep(legalPart ?? "")}`);
    const action = isValid && legalPart && button("Keep it in Games", open, { class: "primary" });
    return (
      (isValid || count > 1) &&
      html("div", { class: "prose" }, html("p", {}, verdict, others), action)
    );
  }

  /** @param {Diagnostic} diagnostic */
  #card(diagnostic) {
    const { severity, line, column, token, fen } = diagnostic;
    const place = `${severity === "error" ? "Error" : "Warning"} at line ${line}, column ${column}`;
    const show =
      fen &&
      button("Show", () => this.#point(diagnostic), {
        class: "chip",
        "aria-label": `Show: ${place}`,
      });
    return html(
      "div",
      { class: `card finding ${severity}` },
      html("p", { class: "heading" }, html("b", {}, place), show),
      token && excerptOf(this.lines[line - 1], column, token),
      html("p", {}, reasonOf(diagnostic)),
      ...citedRules(diagnostic),
      ...helpOf(diagnostic).map((text) => html("p", {}, text)),
    );
  }
}
