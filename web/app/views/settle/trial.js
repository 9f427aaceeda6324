// Trying moves in a position. Each gets a verdict, and so do the house rules that would differ.

import { stateElement } from "../../../shared/caption.js";
import { button, fill, html, sentence } from "../../../shared/dom.js";
import { houseRulesOf } from "../../../shared/legend.js";
import { houseRuleName } from "../../../shared/messages.js";
import { BoardScreen } from "../../board/screen.js";
import { refusalOf } from "../../diagnostic.js";
import { chip, goTo, openMenu } from "../../forms.js";
import { notify } from "../../notice.js";
import { houseRulesLine, openHouseRules } from "../../rulebook.js";
import { reasonOf, t } from "../../say.js";
import { playersLetters } from "../../state/letters.js";
import { setPosition } from "../../state/setup.js";
import { read, update } from "../../state/store.js";
import { gameOf, lastAttempt, retryUnder, tryMove } from "../../state/trial.js";

/** @import { Diagnostic, Move, Ruling } from "portalchess" */
/** @import { Child } from "../../../shared/dom.js" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Action, View } from "../../types.js" */

/**
 * @typedef {object} Purpose What the moves are tried for.
 * @property {string} title
 * @property {string} back
 * @property {() => Action} mainAction
 * @property {() => Child[]} [invitation] What is said until a move has been tried.
 * @property {() => Child[]} [notes] What always stands below that.
 * @property {boolean} [isFlipped]
 */

export class TrialView {
  /** @type {View["watches"]} */
  watches = ["trial", "settings", "game"];
  screen = new BoardScreen(this);
  element = this.screen.element;
  subtitle = button("", () => this.#changeRules());

  /**
   * @param {string} id That of its trial, whose position is valid.
   * @param {Purpose} purpose
   */
  constructor(id, purpose) {
    this.id = id;
    this.purpose = purpose;
    this.title = purpose.title;
    this.back = purpose.back;
    this.element.classList.add("talkative");
    this.screen.onFlip = () => this.#turn();
  }

  get #trial() {
    return read("trial", this.id);
  }

  render() {
    const { screen, purpose } = this;
    const { rules, shown, isTurned } = this.#trial;
    const items = gameOf(this.#trial).items(playersLetters());
    screen.face(Boolean(purpose.isFlipped) !== isTurned);
    const stop = screen.present({ items, stop: `ply-${shown}`, rules, isLive: () => true });
    this.subtitle.textContent = houseRulesLine(rules);
    const words = screen.remark.length > 0 ? [stateElement(stop.scene), ...screen.remark] : null;
    fill(screen.caption, [...(words ?? this.#verdict(stop)), ...(purpose.notes?.() ?? [])]);
    screen.setMain(purpose.mainAction());
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.screen.press(event);
  }

  /** @param {Stop} stop */
  go(stop) {
    update("trial", { shown: stop.ply, refused: "" }, this.id);
  }

  /** @param {Move} move */
  play(move) {
    tryMove(this.id, move.coordinate);
  }

  /**
   * @param {Diagnostic} refusal
   * @param {string} text
   * @param {string} [pieces]
   */
  refuse(refusal, text, pieces) {
    tryMove(this.id, text, pieces);
  }

  openMenu() {
    const edit = () => {
      setPosition({ fen: this.screen.stop?.scene.fen, rules: this.#trial.rules });
      goTo("#setup");
    };
    openMenu(t("menu.title"), [
      { label: t("rules.house"), act: () => this.#changeRules() },
      { label: t("menu.flip"), act: () => this.#turn() },
      { label: t("trial.edit"), act: edit },
    ]);
  }

  #turn() {
    update("trial", { isTurned: !this.#trial.isTurned }, this.id);
  }

  /** @param {Stop} stop */
  #verdict(stop) {
    const attempt = lastAttempt(this.#trial);
    if (!attempt) {
      const invitation = this.purpose.invitation?.() ?? [html("p", {}, t("trial.invitation"))];
      return [stateElement(stop.scene), ...invitation];
    }
    const before = gameOf(this.#trial, attempt.ply);
    const { refused, pieces } = this.#trial;
    const refusal = refused ? before.refusal(refused, { pieces }) : null;
    const rulings = before.otherRulings(attempt.move).map((ruling) => this.#rulingCard(ruling));
    this.screen.mark(refusal?.squares ?? []);
    const allowed = html("b", { class: "good" }, t("trial.allowed", { move: stop.title }));
    return [
      ...(refusal ? refusalOf(refusal) : [html("p", {}, allowed, " ", stop.words)]),
      ...(rulings.length > 0 ? rulings : [html("p", {}, html("small", {}, t("trial.undisputed")))]),
    ];
  }

  /** @param {Ruling} ruling */
  #rulingCard({ rules, switches, isLegal, words }) {
    const changes = switches.map((setting) => {
      const key = houseRulesOf(rules).includes(setting) ? "trial.with" : "trial.without";
      return t(key, { name: houseRuleName(setting) });
    });
    const isAllowedNow = !this.#trial.refused;
    const outcome = isLegal && isAllowedNow ? "differs" : isLegal ? "legal" : "illegal";
    const verdict = html("b", {}, t(`trial.${outcome}`));
    const adopt = chip(t("trial.adopt"), () => this.#retry(rules));
    if (outcome === "differs") changes.push(sentence(words));
    return html("p", { class: "ruling" }, verdict, " ", changes.join(" "), " ", adopt);
  }

  #changeRules() {
    openHouseRules(this.#trial.rules, (rules) => this.#retry(rules));
  }

  /** @param {string} rules */
  #retry(rules) {
    this.screen.remark = [];
    try {
      retryUnder(this.id, rules);
    } catch (error) {
      notify(reasonOf(error));
    }
  }
}
