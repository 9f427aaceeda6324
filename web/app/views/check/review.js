// One game on its way from a sheet to a finished game. It asks about one doubtful move at a time,
// on the board, and any other move can be overruled there too.

import { Game } from "portalchess";
import { fill, html } from "../../../shared/dom.js";
import { outcomeOf } from "../../background.js";
import { BoardScreen } from "../../board/screen.js";
import { openMenu } from "../../forms.js";
import { t } from "../../say.js";
import { Review, acceptTheRest, takeBackAnswer } from "../../state/review.js";
import { read, update } from "../../state/store.js";
import { progressNote } from "../page.js";
import { moveCaption, outcomeCaption, questionCaption } from "./captions.js";
import { complaintOf } from "./findings.js";

/** @import { Move, RepairOptions, Report } from "portalchess" */
/** @import { Stop } from "../../../shared/types.js" */
/** @import { Outcome } from "../../background.js" */
/** @import { Action, View } from "../../types.js" */

/**
 * @typedef {object} Subject The game that is being repaired.
 * @property {string} id That of its answers.
 * @property {string} title
 * @property {string} subtitle
 * @property {string} back
 * @property {string} text
 * @property {number} [firstLine] Where it starts in the text of Check, if it comes from there.
 * @property {Report} [report] What is known of it before it is repaired.
 * @property {RepairOptions} options
 * @property {string} [pieces] The letters to show moves in, if not those of the sheet.
 * @property {boolean} [isFlipped]
 * @property {(review: Review) => Action | undefined} finish What comes after the last question.
 * @property {(review: Review) => (Action | false | undefined)[]} actions
 */

export class ReviewView {
  title = t("check-title");
  back = "#check";
  /** @type {View["watches"]} */
  watches = ["sheets", "answers", "original", "background"];
  screen = new BoardScreen(this);
  element = this.screen.element;
  subtitle = html("small");
  /** @type {{ subject: Subject, review: Review } | undefined} Nothing while it is being solved. */
  #solved;

  /** @param {() => Outcome<Subject>} load */
  constructor(load) {
    this.load = load;
    this.screen.board.draw();
    this.screen.onFlip = () => this.#turn();
  }

  render() {
    const loading = this.load();
    const subject = loading.value;
    if (!subject) return this.#wait(loading);
    this.title = subject.title;
    this.back = subject.back;
    this.subtitle.textContent = subject.subtitle;
    const solving = outcomeOf("solve", subject.text, subject.options);
    if (!solving.value) return this.#wait(solving, subject);
    const review = new Review(subject.id, solving.value, subject.pieces);
    review.record();
    this.#solved = { subject, review };
    this.#show(subject, review);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.screen.press(event);
  }

  /** @param {Stop} stop */
  go(stop) {
    this.#solved?.review.look(stop.id);
  }

  /**
   * @param {Move} move
   * @param {Stop} stop
   */
  play(move, { ply, scene }) {
    this.#solved?.review.answer({ ply, fen: scene.fen, move: move.coordinate });
  }

  openMenu() {
    if (!this.#solved) return;
    const { subject, review } = this.#solved;
    const count = review.questions.length;
    openMenu(t("menu-title"), [
      count > 0 && {
        label: t("review-accept-all"),
        detail: t("review-accept-all-detail", { count }),
        act: () => acceptTheRest(subject.id),
      },
      review.hasAnswers && { label: t("review-undo"), act: () => takeBackAnswer(subject.id) },
      ...subject.actions(review),
      { label: t("menu-flip"), act: () => this.#turn() },
    ]);
  }

  #turn() {
    const id = this.#solved?.subject.id;
    if (id) update("answers", { isTurned: !read("answers", id).isTurned }, id);
  }

  /**
   * @param {Outcome<unknown>} outcome
   * @param {Subject} [subject]
   */
  #wait(outcome, subject) {
    const { screen } = this;
    this.#solved = undefined;
    screen.lock();
    screen.point(undefined);
    fill(screen.caption, progressNote(outcome, t("check-checking")));
    // An answer that the repair cannot take must not be a dead end.
    const canUndo = subject && outcome.error && read("answers", subject.id).said.length > 0;
    const undo = { label: t("review-undo"), act: () => takeBackAnswer(subject?.id ?? "") };
    screen.setMain(canUndo ? undo : undefined);
    // A repair takes seconds, and the first error is known at once.
    const error = subject?.report?.diagnostics.find(({ severity }) => severity === "error");
    if (screen.stop || !error?.fen) return;
    screen.board.draw({ fen: error.fen, marked: error.squares });
    screen.caption.append(html("p", {}, complaintOf(error)));
  }

  /**
   * @param {Subject} subject
   * @param {Review} review
   */
  #show(subject, review) {
    const { screen } = this;
    const { answers, style, asked } = review;
    const finish = subject.finish(review);
    screen.face(Boolean(subject.isFlipped) !== answers.isTurned);
    if (!review.game) {
      fill(screen.caption, outcomeCaption(review, subject));
      return screen.setMain(finish);
    }
    const stop = screen.present({
      items: review.items(),
      stop: asked === undefined ? answers.stop : `ply-${asked}`,
      isLive: ({ line }) => line.number === 0,
      ...style,
    });
    const likeliest = asked === undefined ? undefined : review.moves[asked];
    const start = { fen: likeliest?.fen, rules: style.rules };
    screen.point(likeliest && new Game(start).play(likeliest.move).move?.route);
    if (asked !== undefined) {
      fill(screen.caption, questionCaption(review, subject, stop, screen.remark));
    } else if (screen.remark.length > 0) {
      fill(screen.caption, screen.remark);
    } else if (answers.stop) {
      fill(screen.caption, moveCaption(review, stop));
    } else {
      fill(screen.caption, outcomeCaption(review, subject, stop));
      screen.mark(review.hasFailed ? (review.errorAt(stop.ply)?.squares ?? []) : []);
    }
    screen.setMain(mainAction(review, finish));
  }
}

/**
 * @param {Review} review
 * @param {Action | undefined} finish
 */
function mainAction(review, finish) {
  const { asked, answers, questions } = review;
  if (answers.isAsking) return { label: t("cancel"), act: () => review.look("") };
  if (asked !== undefined) return { label: t("review-unknown"), act: () => review.skip(asked) };
  if (questions.length > 0) return { label: t("review-to-question"), act: () => review.look("") };
  return finish && { ...finish, isPrimary: review.isFinished };
}
