// Where a game that is being repaired comes from and goes to: the sheets, or a stored game.

import { readFen } from "../../../shared/fen.js";
import { titleOf } from "../../../shared/picker.js";
import { goTo } from "../../forms.js";
import { openHouseRules } from "../../rulebook.js";
import { lang, noted, t } from "../../say.js";
import { download, openSend } from "../../sharing/send.js";
import { playersLetters } from "../../state/letters.js";
import { findMatch } from "../../state/match.js";
import { keepGame } from "../../state/merge.js";
import { choose, playedIn } from "../../state/review.js";
import { checkedSheets, openAnswers, progressOf, optionsFor } from "../../state/progress.js";
import { forget, read } from "../../state/store.js";
import { redirect } from "../page.js";
import { chooseGame, saveAction } from "./file.js";
import { ReviewView } from "./review.js";

/** @import { Review } from "../../state/review.js" */
/** @import { Progress } from "../../state/progress.js" */
/** @import { View } from "../../types.js" */
/** @import { Subject } from "./review.js" */

/**
 * @param {string} rest Counts the games of the sheets from 1.
 * @returns {View}
 */
export function reviewView(rest) {
  if (!read("sheets").text.trim()) return redirect("#check");
  return new ReviewView(() => {
    const outcome = checkedSheets();
    if (!outcome.value) return { ...outcome, value: undefined };
    const games = progressOf(outcome.value);
    return { ...outcome, value: sheetSubject(games, games[Number(rest) - 1] ?? games[0]) };
  });
}

/**
 * @param {Progress[]} games
 * @param {Progress} game
 * @returns {Subject}
 */
function sheetSubject(games, game) {
  const { number, text, firstLine } = game;
  const isAlone = games.length === 1;
  const title = titleOf(game.tags, isAlone ? t("check-title") : t("file-game", { number }));
  const open = games.filter((other) => other.isOpen && other !== game);
  const following = open.find((other) => other.number > number) ?? open[0];
  const next = following && {
    label: t("file-next"),
    act: () => goTo(`#report/${following.number}`),
  };
  /** @param {Review} review */
  const keep = ({ game }) => (game ? keepGame(game) : "");
  /** @param {Review} review */
  const keepAction = (review) => ({
    label: t(review.isFinished ? "review-keep" : "review-keep-so-far"),
    act: () => goTo(`#play/${keep(review)}`),
  });
  /** @param {Review} review */
  const send = (review) => {
    const match = findMatch(keep(review));
    if (match) openSend(match);
  };
  return {
    id: openAnswers(game),
    title,
    subtitle: isAlone ? "" : t("file-position", { number, total: games.length }),
    back: isAlone ? "#check" : "#file",
    text,
    firstLine,
    report: game,
    options: optionsFor(game),
    finish: (review) => (isAlone ? review.game && keepAction(review) : (next ?? saveAction(games))),
    actions: (review) => [
      review.game && keepAction(review),
      review.game && { label: t("menu-send"), act: () => send(review) },
      isAlone
        ? !review.hasFailed && { label: t("send-file"), act: () => download(title, review.text) }
        : saveAction(games),
      rulesAction(review),
      next,
      !isAlone && { label: t("file-all"), act: () => chooseGame(games, number) },
      { label: t("review-edit-text"), act: () => goTo(`#check/${firstLine}`) },
    ],
  };
}

/** @param {Review} review A game's own tag is changed in the text. */
function rulesAction({ id, game, report, style }) {
  const hasPortals = game && readFen(game.standing().scene.fen).portals.length > 0;
  const act = () => openHouseRules(style.rules, (rules) => choose(id, { rules }));
  return hasPortals && !("Rules" in report.tags) && { label: t("rules-house"), act };
}

/**
 * @param {string} id That of a stored game, whose later moves no longer fit a correction.
 * @returns {View}
 */
export function mendView(id) {
  const back = `#play/${id}`;
  const match = findMatch(id);
  if (!match?.isBeingRepaired) return redirect(back);
  const { text } = read("answers", id);
  const leave = () => {
    forget("answers", id);
    location.replace(back);
  };
  /** @param {Review} review */
  const accept = ({ game, hasFailed }) => {
    const present = findMatch(id);
    const news = noted(hasFailed ? "news-cut" : "news-repaired");
    if (game) present?.replace(present.withOwnNames(game.ppgn()), news);
    leave();
  };
  /** @type {Omit<Subject, "options">} */
  const subject = {
    id,
    title: t("review-mend-title"),
    subtitle: match.title,
    back,
    text,
    pieces: playersLetters().pieces,
    isFlipped: match.isFlipped,
    finish: (review) => ({
      label: t(review.hasFailed ? "review-use-so-far" : "review-use"),
      act: () => accept(review),
    }),
    actions: () => [{ label: t("misfit-cancel"), act: leave }],
  };
  const options = () => ({ comments: false, played: playedIn(read("answers", id)), lang });
  return new ReviewView(() => ({ value: { ...subject, options: options() }, retry() {} }));
}
