// A game that is being played: it is saved at every change, and the computer answers in its turn.

import { Game } from "portalchess";
import { titleOf } from "../shared/picker.js";
import { inBackground, stopBackground } from "./background.js";
import { load, save } from "./keeping/storage.js";
import { messageOf, notify } from "./notice.js";

/** @import { Result } from "portalchess" */
/** @import { Computer } from "./keeping/storage.js" */

/** @param {{ fen?: string, rules?: string }} [start] */
export function datedGame(start) {
  const game = new Game(start);
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  game.setTag("Date", parts.map((part) => String(part).padStart(2, "0")).join("."));
  return game;
}

export class Match {
  /** @type {Computer | null} */
  computer = null;
  onChange = () => {};
  /** The game as it was last saved or loaded. It is empty until the first move of a new one. */
  #stored = "";

  /** @param {string} id It throws if the stored game cannot be read. */
  constructor(id) {
    this.id = id;
    this.game = datedGame();
    this.#adoptStored();
  }

  get title() {
    return titleOf(this.game.tags(), "White – Black");
  }

  get isOver() {
    return this.game.standing().result !== "*";
  }

  get isComputersTurn() {
    return !this.isOver && this.game.standing().turn === this.computer?.color;
  }

  get canUndo() {
    const { plies, turn } = this.game.standing();
    const isComputersOpening =
      plies === 1 && this.computer !== null && turn !== this.computer.color;
    return this.isOver || (plies > 0 && !isComputersOpening);
  }

  /** The player to move, or the one who plays against the computer. */
  get resigner() {
    if (!this.computer) return this.game.standing().turn;
    return this.computer.color === "white" ? "black" : "white";
  }

  /** @param {string} move Returns why it is refused, if it is. */
  play(move) {
    if (this.catchUp()) return undefined;
    const { refusal } = this.game.play(move);
    if (!refusal) this.#commit();
    return refusal;
  }

  /** Takes back a resignation or a draw, or else the last move with the computer's answer. */
  undo() {
    if (this.catchUp() || !this.canUndo) return;
    const { plies } = this.game.standing();
    this.game.undo();
    if (this.game.standing().plies < plies && this.isComputersTurn) this.game.undo();
    this.#commit();
  }

  /** @param {Result} result */
  end(result) {
    if (this.catchUp() || this.isOver) return;
    this.game.setResult(result);
    this.#commit();
  }

  /** @param {[name: string, value: string][]} tags */
  setTags(tags) {
    this.catchUp();
    for (const [name, value] of tags) this.game.setTag(name, value);
    this.#commit();
  }

  /** Takes over what another tab has saved. Returns whether there was anything. */
  catchUp() {
    const isBehind = this.#adoptStored();
    if (isBehind) this.resume();
    return isBehind;
  }

  /** Shows the game as it stands, and lets the computer think if it is to move. */
  resume() {
    stopBackground();
    this.onChange();
    if (!this.computer || !this.isComputersTurn) return;
    // The seed comes from the game, so that two tabs choose the same move.
    const seed = parseInt(this.id.slice(0, 6), 36) || 0;
    inBackground("bestMove", this.game.ppgn(), this.computer.level, seed).then(
      (move) => move && this.play(move),
      (error) => notify(`The computer could not move: ${messageOf(error)}`),
    );
  }

  #adoptStored() {
    const stored = load(this.id);
    if (!stored || stored.ppgn === this.#stored) return false;
    this.game = Game.read(stored.ppgn);
    this.computer = stored.computer;
    this.#stored = stored.ppgn;
    return true;
  }

  #commit() {
    this.#stored = this.game.ppgn();
    save(this.id, this.#stored, this.computer);
    this.resume();
  }
}
