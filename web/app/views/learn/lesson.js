// A position for a newcomer to solve by touch.

import { Game } from "portalchess";
import { fill, html } from "../../../shared/dom.js";
import { BoardScreen } from "../../board/screen.js";
import { actionButton, goTo } from "../../forms.js";
import { LESSONS, solutionOf } from "../../lessons.js";
import { t } from "../../say.js";
import { playersLetters } from "../../state/letters.js";
import { read, update } from "../../state/store.js";
import { redirect } from "../page.js";

/** @import { Move } from "portalchess" */
/** @import { Action, View } from "../../types.js" */

/**
 * @param {string} number Counts the lessons from 1.
 * @returns {View}
 */
export function lessonView(number) {
  return LESSONS[Number(number) - 1] ? new LessonView(Number(number)) : redirect("#learn/1");
}

class LessonView {
  back = "#";
  screen = new BoardScreen(this);
  element = this.screen.element;
  /** Each visit starts afresh. The store only knows which lessons have ever been solved. */
  #isSolved = false;

  /** @param {number} number */
  constructor(number) {
    this.number = number;
    this.lesson = LESSONS[number - 1];
    this.title = t(`lesson-${this.lesson.name}-title`);
    this.subtitle = html("small", {}, t("lesson-count", { number, total: LESSONS.length }));
    this.element.classList.add("lesson");
  }

  render() {
    const { screen } = this;
    const { name, fen, solution } = this.lesson;
    const game = new Game({ fen });
    if (this.#isSolved) game.play(solution);
    const items = game.items(playersLetters());
    screen.present({ items, stop: "", rules: "", isLive: () => !this.#isSolved });
    const task = [
      html("p", {}, t(`lesson-${name}-rule`)),
      html("p", {}, html("b", {}, t(`lesson-${name}-task`))),
      ...screen.remark,
    ];
    const praise = html("b", { class: "good" }, t("lesson-solved"));
    const outcome = html("p", {}, praise, " ", t(`lesson-${name}-moral`));
    fill(screen.caption, this.#isSolved ? [outcome] : task);
    fill(screen.controls, this.#actions().map(actionButton));
  }

  go() {}

  /** @param {Move} move */
  play(move) {
    const { name } = this.lesson;
    if (move.coordinate !== solutionOf(this.lesson).coordinate) {
      return this.screen.say([html("p", { class: "bad" }, t("lesson-not-that"))]);
    }
    update("settings", { solved: [...new Set([...read("settings").solved, name])] });
    this.#isSolved = true;
    this.screen.point(undefined);
  }

  /** @returns {Action[]} */
  #actions() {
    const isPrimary = this.#isSolved;
    const hint = () => this.screen.point(solutionOf(this.lesson).route);
    const help = isPrimary ? [] : [{ label: t("lesson-hint"), act: hint }];
    if (this.number < LESSONS.length) {
      const act = () => location.replace(`#learn/${this.number + 1}`);
      return [...help, { label: t(isPrimary ? "lesson-next" : "lesson-skip"), act, isPrimary }];
    }
    return [
      ...(isPrimary ? [{ label: t("lesson-rules"), act: () => goTo("#rules") }] : help),
      { label: t("lesson-play"), act: () => goTo("#new/computer"), isPrimary },
    ];
  }
}
