// Trying moves in a position. Each gets a verdict, and so do the house rules that would differ.

import { stateElement } from "../../../shared/caption.js";
import { button, fill, html } from "../../../shared/dom.js";
import { houseRuleName, houseRulesOf } from "../../../shared/legend.js";
import { BoardScreen } from "../../board/screen.js";
import { reasonElement, refusalOf } from "../../diagnostic.js";
import { chip, goTo, openMenu } from "../../forms.js";
import { notify } from "../../notice.js";
import { houseRulesLine, openHouseRules, ruleLine } from "../../rulebook.js";
import { lang, reasonOf, t } from "../../say.js";
import { playersLetters } from "../../state/letters.js";
import { setPosition } from "../../state/setup.js";
import { read, update } from "../../state/store.js";
import { gameOf, lastAttempt, refusalIn, retryUnder, tryMove } from "../../state/trial.js";

/** @import { Move, Ruling } from "portalchess" */
/** @import { Child } from "../../../shared/dom.js" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Refused } from "../../board/screen.js" */
/** @import { Action, View } from "../../types.js" */

/**
 * @typedef {object} Purpose What the moves are tried for.
 * @property {string} title
 * @property {string} back
 * @property {() => Action} mainAction
 * @property {{ name: string, rule: string, suggestions: () => Child }} [example] What they show.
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
    const { example } = purpose;
    fill(screen.caption, [
      example && html("p", {}, html("b", {}, example.name)),
      example && ruleLine(example.rule),
      ...(words ?? this.#verdict(stop)),
      example?.suggestions(),
    ]);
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

  /** @param {Refused} refused */
  refuse({ refusal, attempted }) {
    if (attempted) tryMove(this.id, attempted);
    else this.screen.say(refusalOf(refusal));
  }

  openMenu() {
    const edit = () => {
      setPosition({ fen: this.screen.stop?.scene.fen, rules: this.#trial.rules });
      goTo("#setup");
    };
    openMenu(t("menu-title"), [
      { label: t("rules-house"), act: () => this.#changeRules() },
      { label: t("menu-flip"), act: () => this.#turn() },
      { label: t("trial-edit"), act: edit },
    ]);
  }

  #turn() {
    update("trial", { isTurned: !this.#trial.isTurned }, this.id);
  }

  /** @param {Stop} stop */
  #verdict(stop) {
    const trial = this.#trial;
    const { example } = this.purpose;
    const attempt = lastAttempt(trial);
    if (!attempt)
      return [stateElement(stop.scene), !example && html("p", {}, t("trial-invitation"))];
    const before = gameOf(trial, attempt.ply);
    const rulings = before
      .otherRulings(attempt.move, { lang })
      .map((ruling) => this.#rulingCard(ruling));
    const refusal = trial.refused ? refusalIn(trial, playersLetters()) : null;
    const rules = (refusal ?? before.play(attempt.move).move)?.rules ?? [];
    this.screen.mark(refusal?.squares ?? []);
    const allowed = html("b", { class: "good" }, t("trial-allowed", { move: stop.title }));
    const verdict = refusal ? reasonElement(refusal) : html("p", {}, allowed, " ", stop.words);
    if (example) return [verdict, ...rulings];
    const undisputed =
      rulings.length === 0 && html("p", {}, html("small", {}, t("trial-undisputed")));
    return [verdict, ...rules.map(ruleLine), ...rulings, undisputed];
  }

  /** @param {Ruling} ruling */
  #rulingCard({ rules, switches, isLegal, words }) {
    const changes = switches.map((setting) => {
      const key = houseRulesOf(rules).includes(setting) ? "trial-with" : "trial-without";
      return t(key, { name: houseRuleName(setting) });
    });
    const isAllowedNow = !this.#trial.refused;
    const outcome = isLegal && isAllowedNow ? "differs" : isLegal ? "legal" : "illegal";
    const verdict = html("b", {}, t(`trial-${outcome}`));
    const adopt = chip(t("trial-adopt"), () => this.#retry(rules));
    if (outcome === "differs") changes.push(words);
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
