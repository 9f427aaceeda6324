// Playing and recording a game.

import { stateElement } from "../../shared/caption.js";
import { button, fill, html } from "../../shared/dom.js";
import { Viewer } from "../../shared/viewer.js";
import { Mover } from "../board/mover.js";
import { refusalOf } from "../diagnostic.js";
import { moveField } from "../forms.js";
import { openSend } from "../keeping/send.js";
import { load, newId, storedIds, storedText, whyUnsaved } from "../keeping/storage.js";
import { Match } from "../match.js";
import { messageOf } from "../notice.js";
import { openGameMenu } from "./game-menu.js";
import { openNewGame } from "./new-game.js";
import { failureView } from "./page.js";
import { trialAddress } from "./trial.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { View } from "../types.js" */

/** The game that this tab showed last. */
let lastId = "";

/**
 * @param {string} id With none, the last game goes on, or a first one starts.
 * @returns {View}
 */
export function playView(id) {
  const FAILURE = "This game cannot be opened";
  if (id && !load(id)) {
    const reason =
      storedText(id) === null
        ? "it is not on this device. To pass a game on, use Send in its menu"
        : "it is damaged, or was saved by a later version of this app";
    return failureView(FAILURE, reason);
  }
  lastId = id || ([lastId, ...storedIds()].find(load) ?? newId());
  try {
    return new Play(new Match(lastId));
  } catch (error) {
    return failureView(FAILURE, messageOf(error));
  }
}

class Play {
  title = "Play";
  viewer = new Viewer();
  element = this.viewer.element;
  #unsaved = html("div", { class: "banner", role: "alert", hidden: true });
  #details = html("p");
  #undo = button("Undo", () => this.match.undo());
  #catchUp = () => this.match.catchUp();

  /** @param {Match} match */
  constructor(match) {
    const { viewer } = this;
    this.match = match;
    this.mover = new Mover(viewer.board, {
      play: (move) => this.#play(move),
      say: (...words) => this.#say(...words),
      refuseTouch: () => this.#refuseTouch(),
    });
    viewer.buttons.get("first")?.remove();
    viewer.buttons.get("last")?.remove();
    viewer.controls.prepend(this.#undo);
    viewer.controls.append(
      button("New", openNewGame),
      button("Menu", () => openGameMenu(match)),
    );
    viewer.panel.prepend(this.#unsaved);
    const typed = moveField((move) => this.#play(move));
    viewer.sheet.append(html("footer", {}, typed, this.#details));
    viewer.onGo = () => this.#invite();
    match.onChange = () => this.#show();
  }

  open() {
    addEventListener("storage", this.#catchUp);
    this.viewer.board.turn(this.match.computer?.color === "white");
    this.match.resume();
  }

  close() {
    removeEventListener("storage", this.#catchUp);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.viewer.press(event);
  }

  get #last() {
    return this.viewer.tree.lines[0].stops.at(-1);
  }

  #show() {
    const { match, viewer } = this;
    const address = `#play/${match.id}`;
    if (load(match.id) && location.hash !== address) history.replaceState(null, "", address);
    viewer.load(match.game.items());
    viewer.show(this.#last);
    this.#undo.ariaDisabled = String(!match.canUndo);
    const { rules } = match.game.standing();
    this.#details.textContent = rules ? `${match.title} · House rules: ${rules}` : match.title;
    this.#warnIfUnsaved();
    this.#invite();
  }

  #warnIfUnsaved() {
    const reason = whyUnsaved(this.match.id);
    this.#unsaved.hidden = !reason;
    fill(this.#unsaved, [
      html("p", {}, html("b", {}, "Not saved: "), `${reason}. Send the game before you leave.`),
      button("Send", () => openSend(this.match.title, this.match.game.ppgn())),
    ]);
  }

  /** Offers the moves if a person is to make one, and says what else they can do. */
  #invite() {
    const { match, viewer } = this;
    const isOpen = viewer.stop === this.#last && !match.isOver;
    this.mover.offer(isOpen && !match.isComputersTurn ? match.game : null);
    if (!isOpen) return;
    const { status, canClaimDraw } = match.game.standing();
    const standing = viewer.caption.querySelector(".standing");
    if (match.isComputersTurn) {
      standing?.append(html("small", { class: "thinking" }, "thinking"));
    } else if (canClaimDraw) {
      standing?.append(button("Claim the draw", () => match.end("1/2-1/2"), { class: "chip" }));
    } else if (status === "setup") {
      const rules = html("a", { href: "#rules" }, "New to the game?");
      viewer.caption.append(html("p", {}, "Touch a marked square. ", rules));
      const isUntouched = !load(match.id);
      const computer = () => openNewGame({ opponent: "computer" });
      if (isUntouched)
        viewer.caption.append(button("Play the computer", computer, { class: "chip" }));
    }
  }

  /** @param {Child[]} words Take the place of the last move's. */
  #say(...words) {
    const { scene, result } = this.match.game.standing();
    fill(this.viewer.caption, [stateElement(scene, result), ...words]);
  }

  #refuseTouch() {
    if (this.viewer.stop !== this.#last && this.#last) {
      this.viewer.go(this.#last);
    } else {
      const isOver = this.match.isOver;
      const why = isOver
        ? "The game is over. Undo, or start a new one."
        : "The computer is thinking.";
      this.#say(html("p", {}, why));
    }
  }

  /** @param {string} move */
  #play(move) {
    const { match, viewer } = this;
    if (this.#last && viewer.stop !== this.#last) viewer.go(this.#last);
    if (match.isOver || match.isComputersTurn) return this.#refuseTouch();
    const refusal = match.play(move);
    if (!refusal) return;
    const { scene, rules } = match.game.standing();
    const href = trialAddress({ fen: scene.fen, rules, move });
    viewer.board.draw({ ...scene, route: null, marked: refusal.squares });
    const settle = html("p", {}, html("a", { href }, "Would a house rule allow it?"));
    fill(viewer.caption, [...refusalOf(refusal), refusal.rules.length > 0 && settle]);
  }
}
