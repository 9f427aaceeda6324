// Starting a game. The one before stays among the stored games.

import { html, openDialog } from "../../shared/dom.js";
import { choice, form, submitButton } from "../forms.js";
import { newId, save } from "../keeping/storage.js";
import { datedGame } from "../match.js";
import { houseRuleBoxes, houseRulesIn } from "../rulebook.js";

/** @import { Computer } from "../keeping/storage.js" */

const OPPONENTS = [
  ["person", "Two players"],
  ["computer", "Computer"],
];
const COLORS = [
  ["white", "White"],
  ["black", "Black"],
];
const LEVELS = ["1", "2", "3", "4", "5"].map((level) => [level, level]);

/** @param {{ fen?: string, rules?: string, opponent?: "person" | "computer" }} preset */
export function openNewGame({ fen, rules, opponent = "person" } = {}) {
  const againstComputer = html(
    "div",
    { class: "prose against-computer" },
    choice("You play", "color", COLORS, "white"),
    choice("Level, from easy to strong", "level", LEVELS, "2"),
  );
  /** @param {FormData} data */
  const submit = (data) =>
    start({ fen, rules: fen ? rules : houseRulesIn(data) }, computerIn(data));
  const settings = form(
    submit,
    choice("Who plays", "opponent", OPPONENTS, opponent),
    againstComputer,
    fen ? "" : houseRuleBoxes(""),
    submitButton("Start"),
    html("p", {}, html("small", {}, "Your other games are kept under Games.")),
  );
  openDialog(fen ? "Play on from here" : "New game", settings);
}

/**
 * @param {FormData} data
 * @returns {Computer | null}
 */
function computerIn(data) {
  if (data.get("opponent") !== "computer") return null;
  const color = data.get("color") === "white" ? "black" : "white";
  return { color, level: Number(data.get("level")) };
}

/**
 * @param {{ fen?: string, rules?: string }} from
 * @param {Computer | null} computer
 */
function start(from, computer) {
  const game = datedGame(from);
  if (computer) {
    game.setTag(
      computer.color === "white" ? "White" : "Black",
      `Computer, level ${computer.level}`,
    );
  }
  const id = newId();
  save(id, game.ppgn(), computer);
  location.hash = `#play/${id}`;
}
