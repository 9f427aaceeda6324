// Setting up any position. The library says whether it is a valid one.

import { Game } from "portalchess";
import { pieceShape, portalShape } from "../../../shared/board.js";
import { button, fill, html, icon } from "../../../shared/dom.js";
import { pieceName, readFen, sideName } from "../../../shared/fen.js";
import { houseRulesOf } from "../../../shared/legend.js";
import { Stage } from "../../../shared/stage.js";
import { pictureOf } from "../../board/players.js";
import { Squares } from "../../board/squares.js";
import * as forms from "../../forms.js";
import { ICONS } from "../../icons.js";
import { houseRuleFields, houseRulesIn } from "../../rulebook.js";
import { lang, reasonOf, t } from "../../say.js";
import { currentMatch } from "../../state/match.js";
import * as setup from "../../state/setup.js";
import { START_FEN, read, update } from "../../state/store.js";
import { beginTrial } from "../../state/trial.js";
import { redirect } from "../page.js";
import { tryFrom } from "../play/changes.js";

/** @import { View } from "../../types.js" */

const BARE_FEN = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 c4,f5";

/**
 * @param {string} query May give the position and house rules to start from.
 * @returns {View}
 */
export function editorView(query) {
  if (!query) return new Editor();
  const given = new URLSearchParams(query);
  setup.setPosition({ fen: given.get("fen") ?? START_FEN, rules: given.get("rules") ?? "" });
  return redirect("#setup");
}

class Editor {
  title = t("setup-title");
  back = "#";
  /** @type {View["watches"]} */
  watches = ["setup"];
  stage = new Stage();
  element = this.stage.element;
  /** @type {string | undefined} The square that a drag started on. */
  #lifted;
  #tools = setup.TOOLS.map((tool) =>
    button(toolPicture(tool), () => update("setup", { tool }), { "aria-label": toolName(tool) }),
  );
  #squares = new Squares(this.stage.board, {
    touch: (square) => this.#touch(square),
    lift: (square) => (this.#lifted = square),
  });
  #undo = forms.labelledButton("undo", t("undo"), setup.undoSetup);
  #try = button(t("setup-try"), () => this.#tryMoves(), { class: "primary" });
  #enPassant = html("select", { name: "enPassant" });
  #fields = forms.form(
    { input: changeField, submit: () => this.#tryMoves() },
    forms.choice(
      t("setup-turn"),
      "turn",
      [
        ["w", sideName("white")],
        ["b", sideName("black")],
      ],
      "w",
    ),
    castlingBoxes(),
    forms.field(t("setup-en-passant"), this.#enPassant),
    forms.field(t("setup-fen"), html("input", { name: "fen", ...forms.VERBATIM })),
    houseRuleFields(read("setup").rules),
  );

  constructor() {
    const { stage } = this;
    const palette = { class: "palette", role: "group", "aria-label": t("setup-tools") };
    stage.element.classList.add("editor");
    stage.board.onDraw = () => this.#squares.label();
    stage.board.element.addEventListener("pointerdown", () => (this.#lifted = undefined));
    stage.sheet.append(html("div", palette, ...this.#tools), this.#fields);
    stage.controls.append(
      forms.labelledButton("menu", t("menu-title"), openEditorMenu),
      html("span", { class: "main" }, this.#try),
      this.#undo,
    );
  }

  render() {
    const { fen, rules, tool, earlier, isTurned } = read("setup");
    const fields = readFen(fen);
    const { scene, fault } = judge(fen, rules);
    this.stage.board.isFlipped = isTurned;
    this.stage.board.draw(scene);
    const words = html("p", { class: fault && "bad" }, fault ?? t("setup-invitation"));
    fill(this.stage.caption, [words, gameChip()]);
    this.#try.ariaDisabled = String(fault !== undefined);
    this.#undo.ariaDisabled = String(earlier.length === 0);
    this.#tools.forEach((it, index) => (it.ariaPressed = String(setup.TOOLS[index] === tool)));
    fill(this.#enPassant, [
      html("option", { value: "-" }, t("setup-no-en-passant")),
      ...setup.enPassantSquares(fields).map((square) => html("option", {}, square)),
    ]);
    const { turn, castling, enPassant } = fields;
    const values = { fen, turn, enPassant, castling: [...castling], rules: houseRulesOf(rules) };
    forms.setValues(this.#fields, values);
  }

  /** @param {string} square */
  #touch(square) {
    if (this.#lifted) setup.carry(this.#lifted, square);
    else setup.put(read("setup").tool, square);
    this.#lifted = undefined;
  }

  #tryMoves() {
    const { fen, rules, isTurned } = read("setup");
    if (judge(fen, rules).fault) return;
    beginTrial("", { fen, rules, isTurned });
    forms.goTo("#try");
  }
}

/** @type {(fen: string, rules: string) => { scene: import("../../../shared/types.js").Scene, fault?: string }} */
function judge(fen, rules) {
  try {
    return { scene: new Game({ fen, rules, lang }).standing().scene };
  } catch (error) {
    return { scene: { fen }, fault: reasonOf(error, "setup-fault") };
  }
}

/** @type {(data: FormData, name: string) => void} */
function changeField(data, name) {
  const value = String(data.get(name));
  if (name === "rules") setup.setPosition({ rules: houseRulesIn(data) });
  else if (name === "fen") setup.setPosition({ fen: value });
  else if (name === "castling") setup.setField(name, data.getAll(name).join("") || "-");
  else if (name === "turn" || name === "enPassant") setup.setField(name, value);
}

/** An argument is most often about the game that is being played. */
function gameChip() {
  const match = currentMatch();
  return match && forms.chip(t("setup-from-game"), () => tryFrom(match, match.shownStop()));
}

function openEditorMenu() {
  const match = currentMatch();
  const copyGame = () =>
    setup.setPosition({ fen: match?.shownStop().scene.fen, rules: match?.standing.rules });
  forms.openMenu(t("menu-title"), [
    match && { label: t("setup-copy-game"), detail: match.title, act: copyGame },
    { label: t("setup-reset"), act: () => setup.setPosition({ fen: START_FEN }) },
    { label: t("setup-clear"), act: () => setup.setPosition({ fen: BARE_FEN }) },
    { label: t("menu-flip"), act: () => update("setup", { isTurned: !read("setup").isTurned }) },
  ]);
}

/** @param {string} tool */
function toolName(tool) {
  if (tool === "O" || tool === "o") return t(`square-portal-${tool === "O" ? "white" : "black"}`);
  return tool === setup.ERASER ? t("setup-eraser") : pieceName(tool);
}

/** @param {string} tool */
function toolPicture(tool) {
  if (tool === setup.ERASER) return icon(ICONS.bin);
  const isPortal = tool === "O" || tool === "o";
  return pictureOf(isPortal ? portalShape(tool === "O" ? "white" : "black") : pieceShape(tool));
}

function castlingBoxes() {
  const boxes = /** @type {const} */ (["K", "Q", "k", "q"]).map((value) =>
    forms.checkbox({ name: "castling", value }, t(`setup-castling-${value}`)),
  );
  return html("fieldset", { class: "columns" }, html("legend", {}, t("setup-castling")), ...boxes);
}
