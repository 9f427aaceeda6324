// Trying moves in a position, to settle an argument or to learn a rule. Nothing is saved.

import { Game } from "portalchess";
import { stateElement } from "../../shared/caption.js";
import { button, fill, html, sentence } from "../../shared/dom.js";
import { Stage } from "../../shared/stage.js";
import { Mover } from "../board/mover.js";
import { refusalOf } from "../diagnostic.js";
import { moveField } from "../forms.js";
import { messageOf } from "../notice.js";
import { meaningOf, richText, ruleNamed } from "../rulebook.js";
import { openNewGame } from "./new-game.js";
import { failureView } from "./page.js";

/** @import { Ruling } from "portalchess" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Example } from "../rulebook-types.js" */
/** @import { View } from "../types.js" */
/** @typedef {{ fen?: string, rules?: string, move?: string }} Question */

/** @param {Record<string, string>} question */
export const trialAddress = (question) => `#try/${new URLSearchParams(question)}`;

/**
 * @param {string} query
 * @returns {View}
 */
export function trialView(query) {
  /** @type {Question} */
  const { fen, rules, move } = Object.fromEntries(new URLSearchParams(query));
  try {
    const trial = new Trial("Try a move", new Game({ fen, rules }));
    const here = () => {
      const standing = trial.game.standing();
      return { fen: standing.scene.fen, rules: standing.rules };
    };
    trial.stage.controls.append(
      button("Edit", () => (location.hash = `#setup/${new URLSearchParams(here())}`)),
      button("Play on", () => openNewGame(here())),
    );
    if (move) trial.play(move);
    return trial;
  } catch (error) {
    const wayOut = html("a", { href: "#setup" }, "Set up a position");
    return failureView("This position cannot be opened", messageOf(error), wayOut);
  }
}

/**
 * @param {string} rest A rule's ID and the number of one of its examples, as in "J3/2".
 * @returns {View}
 */
export function exampleView(rest) {
  const [id, number] = rest.split("/");
  const rule = ruleNamed(id);
  const example = rule?.examples[Number(number) - 1];
  if (!rule || !example) {
    const wayOut = html("a", { href: "#rules" }, "The rules");
    return failureView("No such example", "the address names no example of a rule", wayOut);
  }
  const trial = new Trial(
    `Rule ${id}`,
    new Game({ fen: example.fen, rules: example.house }),
    example,
  );
  const count = rule.examples.length;
  const another = () => location.replace(`#example/${id}/${(Number(number) % count) + 1}`);
  trial.stage.controls.append(
    count > 1 ? button(`${number} of ${count} ›`, another, { title: "Another example" }) : "",
    button("Rules", () => (location.hash = `#rules/${id}`)),
  );
  trial.footer.before(html("p", {}, html("b", {}, `${id} `), ...richText(rule.text)));
  return trial;
}

class Trial {
  stage = new Stage();
  element = this.stage.element;
  footer = html("footer");
  #suggestions = html("p", { class: "suggestions" });
  #rulings = html("div", { class: "prose", "aria-live": "polite" });
  #undo = button("Undo", () => {
    this.game.undo();
    this.#show();
  });

  /**
   * @param {string} title
   * @param {Game} game
   * @param {Example} [example]
   */
  constructor(title, game, example) {
    const { stage } = this;
    this.title = title;
    this.game = game;
    this.example = example;
    this.mover = new Mover(stage.board, {
      play: (move) => this.play(move),
      say: (...words) => this.#say(...words),
      refuseTouch: () => this.#say(html("p", {}, "There is no move to make.")),
    });
    const { rules } = game.standing();
    const typed = moveField((move) => this.play(move));
    this.footer.append(typed, html("p", {}, `House rules: ${rules || "none"}`));
    stage.sheet.classList.add("spaced");
    stage.sheet.append(this.#suggestions, this.#rulings, this.footer);
    stage.controls.append(this.#undo, stage.flipButton);
    this.#show();
  }

  open() {
    document.body.style.setProperty("--notes-height", "130px");
  }

  /** @param {string} text */
  play(text) {
    const { stage, game } = this;
    const { scene } = game.standing();
    const rulings = game.otherRulings(text);
    const { move, refusal } = game.play(text);
    if (refusal) {
      stage.board.draw({ ...scene, route: null, marked: refusal.squares });
      fill(stage.caption, refusalOf(refusal));
    } else {
      this.#show();
      stage.board.animate(move.route);
      const verdict = html("b", { class: "good" }, `${move.san} is allowed. `);
      this.#say(html("p", {}, verdict, move.words));
    }
    const cards = rulings.map((ruling) => rulingCard(ruling, scene.fen, text));
    const none = html("p", {}, "No house rule would decide otherwise.");
    fill(this.#rulings, cards.length > 0 ? cards : [none]);
    stage.sheet.scrollTop = 0;
  }

  #show() {
    const { scene, plies } = this.game.standing();
    this.stage.board.draw(scene);
    this.mover.offer(this.game.moves().length > 0 ? this.game : null);
    this.#undo.ariaDisabled = String(plies === 0);
    this.#rulings.replaceChildren();
    const invitation = "Try a move, allowed or not: touch a piece or portal, then a square";
    this.#say(html("p", {}, sentence(this.example?.name ?? invitation)));
    const chips = this.#suggested().map((move) => button(move, () => this.play(move)));
    this.#suggestions.hidden = chips.length === 0;
    fill(this.#suggestions, ["Try", ...chips]);
  }

  /** The example's moves for this position, as long as the user has kept to them. */
  #suggested() {
    if (!this.example) return [];
    const { fen, house, play, tries } = this.example;
    const { scene, plies } = this.game.standing();
    const scripted = new Game({ fen, rules: house });
    for (const move of play.slice(0, plies)) scripted.play(move);
    if (scripted.standing().scene.fen !== scene.fen) return [];
    return plies < play.length ? [play[plies]] : tries;
  }

  /** @param {Child[]} words */
  #say(...words) {
    fill(this.stage.caption, [stateElement(this.game.standing().scene), ...words]);
  }
}

/**
 * @param {Ruling} ruling
 * @param {string} fen
 * @param {string} move
 */
function rulingCard({ rules, switches, isLegal, words }, fen, move) {
  const changes = switches.map(
    (it) => `${rules.split(" ").includes(it) ? "with" : "without"} ${it}`,
  );
  const verdict = html(
    "b",
    {},
    `${isLegal ? "Allowed" : "Not allowed"} ${changes.join(" and ")}. `,
  );
  const meanings = switches.flatMap((it) => [`${it}: `, ...richText(meaningOf(it)), " "]);
  const link = html("a", { href: trialAddress({ fen, rules, move }) }, "See it that way");
  return html(
    "div",
    { class: "card ruling" },
    html("p", {}, verdict, sentence(words)),
    html("p", {}, html("small", {}, ...meanings), link),
  );
}
