// The repair of one game, and a person's answers about it. Each answer has the rest solved again.

import { Game } from "portalchess";
import { moveNumberOf } from "../../shared/fen.js";
import { isRepairNote } from "../../shared/notes.js";
import { lang } from "../say.js";
import { cellsOf, choicesIn } from "./choices.js";
import { mainLineOf } from "./main-line.js";
import { read, update } from "./store.js";

/** @import { Solved } from "../worker.js" */
/** @import { PlayedMove } from "./main-line.js" */
/** @import { Answers, Choice } from "./state.js" */

/** A move that is legal as written and has this chance is not worth a question. */
const SURE_ENOUGH = 0.9;

/** Without so many of the next moves, repair would take an unlikely one for a move left out. */
const MOVES_HELD = 2;

/** @param {Readonly<Answers>} answers The moves that the repair must keep. The later word counts. */
export function playedIn({ given, said }) {
  const { moves } = choicesIn(said);
  return [
    ...given,
    ...moves.flatMap(({ held }) => held),
    ...moves.flatMap(({ move }) => move || []),
  ];
}

/**
 * Such as "12... g8f6". Coordinates mean the same in all piece letters.
 * @param {PlayedMove} played
 * @param {string} rules
 */
export function settledText({ fen, move }, rules) {
  return `${moveNumberOf(fen)} ${new Game({ fen, rules }).play(move).move?.coordinate}`;
}

/**
 * @param {string} id
 * @param {Choice[]} said The repair is no longer the finished one, until it is solved.
 */
function revise(id, said) {
  update("answers", { said, stop: "", isAsking: false, repaired: "" }, id);
}

/** @type {(id: string, choice: Choice) => void} */
export const choose = (id, choice) => revise(id, [...read("answers", id).said, choice]);

/** @param {string} id */
export function acceptTheRest(id) {
  choose(id, { isAccepted: true });
}

/** @param {string} id */
export function takeBackAnswer(id) {
  revise(id, read("answers", id).said.slice(0, -1));
}

export class Review {
  /**
   * @param {string} id That of its answers.
   * @param {Solved} solved
   * @param {string} pieces The letters to show moves in.
   */
  constructor(id, { repair, report }, pieces = repair.pieces) {
    this.id = id;
    this.repair = repair;
    this.report = report;
    this.answers = read("answers", id);
    this.choices = choicesIn(this.answers.said);
    this.errors = report.diagnostics.filter(({ severity }) => severity === "error");
    const isRepaired = repair.status !== "failed" && repair.game !== null;
    const ppgn = isRepaired ? repair.ppgn : report.legalPart;
    /** As far as it is sound. Its tags may give no position at all. */
    this.game = ppgn === null ? undefined : Game.read(ppgn);
    if (this.hasFailed) this.game?.setResult("*");
    this.isTrimmed = this.#trim();
    this.moves = this.game ? mainLineOf(this.game) : [];
    /** The changes to the main line. */
    this.edits = repair.edits
      .filter((it) => !it.variation && this.#isWithin(it.ply))
      .sort((one, other) => one.ply - other.ply);
    this.style = { pieces, rules: this.game?.standing().rules ?? "", lang };
  }

  /** Repair leaves that to a person: the slip may be in the result, or in the moves. */
  get hasOnlyWrongResult() {
    return this.errors.length > 0 && this.errors.every(({ code }) => code === "wrong-result");
  }

  get hasFailed() {
    return this.repair.status === "failed" && !(this.hasOnlyWrongResult && this.choices.isAccepted);
  }

  /** Whether each move of the sheet could be played. */
  get hasAllMoves() {
    return this.moves.length === this.report.cells.length;
  }

  get hasAnswers() {
    return this.answers.said.length > 0;
  }

  /** The doubts that a person has yet to answer, the least sure first. */
  get questions() {
    const { moves: said, isAccepted } = this.choices;
    if (isAccepted || this.repair.status !== "likely") return [];
    return this.repair.doubts
      .filter(({ ply, chance }) => chance < SURE_ENOUGH || this.edits.some((it) => it.ply === ply))
      .filter(({ ply }) => this.#isWithin(ply) && !said.some((it) => it.ply === ply));
  }

  /** How many moves come before the one that is being asked about, if one is. */
  get asked() {
    const { stop, isAsking } = this.answers;
    if (isAsking) return Math.min(Number(stop.replace("ply-", "")), this.moves.length);
    return stop ? undefined : this.questions.at(0)?.ply;
  }

  get isFinished() {
    return !this.hasFailed && this.questions.length === 0;
  }

  /** What stands for the game in a file. One that needs no change is left as it is written. */
  get text() {
    if (this.hasFailed) return this.answers.text;
    if (this.repair.status === "unchanged" && !this.hasAnswers)
      return this.report.normalized ?? this.answers.text;
    const isOwnWork = this.hasOnlyWrongResult || this.isTrimmed;
    return isOwnWork ? `${this.game?.ppgn(this.style)}\n` : this.repair.ppgn;
  }

  /** Its moves, without the notes of the repair: the screen says all that. */
  items() {
    const items = this.game?.items(this.style) ?? [];
    return items.filter((item) => item.kind !== "comment" || !isRepairNote(item.text));
  }

  /** @param {number} ply */
  errorAt(ply) {
    return this.errors.find((error) => error.ply === ply);
  }

  /** @param {number} ply The moves that it may have been, in English. The likeliest is first. */
  candidatesAt(ply) {
    const doubted = this.repair.doubts.filter((doubt) => doubt.ply === ply);
    const rivals = this.edits.flatMap((edit) => edit.elsewhere).filter((it) => it.ply === ply);
    const moves = [
      this.moves[ply]?.move ?? [],
      ...doubted.map((doubt) => doubt.alternatives),
      ...this.edits.filter((edit) => edit.ply === ply).map((edit) => edit.alternatives),
      ...rivals.map(({ move }) => move),
    ];
    return [...new Set(moves.flat())];
  }

  /** @param {PlayedMove} played What was played. The rest is solved again. */
  answer(played) {
    const { ply, fen } = played;
    const { rules } = this.style;
    const move = settledText(played, rules);
    const isForeseen = this.candidatesAt(ply).some(
      (candidate) => settledText({ ply, fen, move: candidate }, rules) === move,
    );
    const isOverruling = !isForeseen && ply < this.moves.length;
    const held = isOverruling
      ? this.#sureMovesAfter(played).map((it) => settledText(it, rules))
      : [];
    const cells = this.#cellsOf(ply);
    const isAtEnd = ply === this.moves.length - 1 && cells?.[1] === this.report.cells.length;
    choose(this.id, { ply, move, held, isLast: isOverruling && !this.hasFailed && isAtEnd, cells });
  }

  /** @param {number} ply The person does not know that move, so it is not asked about again. */
  skip(ply) {
    choose(this.id, { ply, move: "", held: [], isLast: false, cells: this.#cellsOf(ply) });
  }

  /** @param {string} stop Its ID, or nothing for the next question or the outcome. */
  look(stop) {
    update("answers", { stop, isAsking: false }, this.id);
  }

  /** @param {number} ply Asks about the move that has so many before it, doubtful or not. */
  ask(ply) {
    update("answers", { stop: `ply-${ply}`, isAsking: true }, this.id);
  }

  /** Notes its text for the corrected file, if no question is left. */
  record() {
    const isLikely = this.repair.status === "likely";
    update("answers", { repaired: this.isFinished ? this.text : "", isLikely }, this.id);
  }

  /** @param {number} ply */
  #cellsOf(ply) {
    return cellsOf(
      this.repair.written.map(([first]) => first ?? null),
      this.report.cells,
      ply,
    );
  }

  /** @param {PlayedMove} played Of the moves that follow it, the first that still fit and are not in doubt. */
  #sureMovesAfter({ ply, move }) {
    const game = Game.read(this.game?.ppgn() ?? "");
    game.replaceMove(ply, move, { drop: true });
    const doubted = this.repair.doubts.filter(({ chance }) => chance < SURE_ENOUGH);
    const next = mainLineOf(game).slice(ply + 1, ply + 1 + MOVES_HELD);
    return next.filter((it) => !doubted.some((doubt) => doubt.ply === it.ply));
  }

  /** A last move that was overruled is still the last. Returns whether repair had added any. */
  #trim() {
    const said = this.choices.moves;
    const last = said.findLast(({ isLast }) => isLast);
    if (!last || !this.game || said.some(({ ply, move }) => move && ply > last.ply)) return false;
    const count = this.game.standing().plies - last.ply - 1;
    return count > 0 && this.game.removeMove(last.ply + 1, { count }).isApplied;
  }

  /** @param {number} ply */
  #isWithin(ply) {
    return !this.isTrimmed || ply < this.moves.length;
  }
}
