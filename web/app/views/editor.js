// Setting up any position. The library says whether it is a valid one.

import { Game } from "portalchess";
import { pieceShape, portalShape } from "../../shared/board.js";
import { stateElement } from "../../shared/caption.js";
import { button, fill, html, icon, sentence, svg } from "../../shared/dom.js";
import { pieceName, readFen, writeFen } from "../../shared/fen.js";
import { Stage } from "../../shared/stage.js";
import { Squares } from "../board/squares.js";
import { VERBATIM, checkbox, choice, field, form } from "../forms.js";
import { messageOf } from "../notice.js";
import { houseRuleBoxes, houseRulesIn } from "../rulebook.js";
import { trialAddress } from "./trial.js";

/** @import { Setup } from "../../shared/fen.js" */

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 2 c4,f5";
const BARE = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 c4,f5";
const ERASER = "x";
/** Pieces by their FEN letters, and portals as O. */
const TOOLS = [..."KQRBNPO", ERASER, ..."kqrbnpo"];
const TURNS = [
  ["w", "White"],
  ["b", "Black"],
];
const CASTLING = { K: "White O-O", Q: "White O-O-O", k: "Black O-O", q: "Black O-O-O" };

/** It outlasts the view, so that the user can look up a rule and come back. */
const draft = { fen: START, rules: "" };

/** @param {string} query May give the position and house rules to start from. */
export function editorView(query) {
  const given = new URLSearchParams(query);
  draft.fen = given.get("fen") ?? draft.fen;
  draft.rules = given.get("rules") ?? draft.rules;
  if (query) history.replaceState(null, "", "#setup");
  return new Editor();
}

class Editor {
  title = "Set up a position";
  stage = new Stage();
  element = this.stage.element;
  #tool = "P";
  /** @type {string | undefined} The square that a drag started on. */
  #lifted;
  #tools = TOOLS.map((tool) =>
    button(toolPicture(tool), () => this.#choose(tool), { "aria-label": toolName(tool) }),
  );
  #squares = new Squares(this.stage.board, {
    touch: (square) => this.#touch(square),
    lift: (square) => (this.#lifted = square),
  });
  #fen = html("input", { name: "fen", ...VERBATIM });
  #tryButton = button("Try a move", () => this.#tryMoves(), { class: "primary wide" });
  #settings = form(
    () => this.#tryMoves(),
    choice("To move", "turn", TURNS, "w"),
    castlingBoxes(),
    field("The position as FEN", this.#fen),
    houseRuleBoxes(draft.rules),
  );

  constructor() {
    const { stage } = this;
    const attributes = { class: "palette", role: "group", "aria-label": "What a touch puts down" };
    stage.board.onDraw = () => this.#squares.label();
    stage.caption.classList.add("short");
    stage.sheet.classList.add("spaced");
    stage.sheet.append(html("div", attributes, ...this.#tools), this.#settings);
    stage.controls.append(
      button("Reset", () => this.#show(START)),
      button("Clear", () => this.#show(BARE)),
      stage.flipButton,
      this.#tryButton,
    );
    stage.board.element.addEventListener("pointerdown", () => (this.#lifted = undefined));
    this.#settings.addEventListener("input", (event) => this.#readSettings(event.target));
    this.#choose(this.#tool);
    this.#show(draft.fen);
  }

  open() {
    document.body.style.setProperty("--notes-height", "110px");
  }

  /** @param {string} tool */
  #choose(tool) {
    this.#tool = tool;
    this.#tools.forEach((it, index) => (it.ariaPressed = String(TOOLS[index] === tool)));
  }

  /** @param {string} square */
  #touch(square) {
    const setup = readFen(draft.fen);
    if (this.#lifted) carry(setup, this.#lifted, square);
    else put(setup, this.#tool, square);
    this.#lifted = undefined;
    this.#show(writeFen({ ...setup, enPassant: "-" }));
  }

  /** @param {EventTarget | null} changed */
  #readSettings(changed) {
    const data = new FormData(this.#settings);
    draft.rules = houseRulesIn(data);
    const turn = String(data.get("turn"));
    const castling = data.getAll("castling").join("") || "-";
    const isTyped = changed === this.#fen;
    this.#show(isTyped ? this.#fen.value : writeFen({ ...readFen(draft.fen), turn, castling }));
  }

  /** @param {string} fen */
  #show(fen) {
    draft.fen = fen;
    if (this.#fen.value !== fen) this.#fen.value = fen;
    const { turn, castling } = readFen(fen);
    for (const input of this.#settings.querySelectorAll("input")) {
      if (input.name === "turn") input.checked = input.value === turn;
      if (input.name === "castling") input.checked = castling.includes(input.value);
    }
    try {
      const { scene } = new Game(draft).standing();
      this.stage.board.draw(scene);
      fill(this.stage.caption, [stateElement(scene), "Set up the position, then try the move."]);
      this.#tryButton.ariaDisabled = "false";
    } catch (error) {
      this.stage.board.draw({ fen });
      fill(this.stage.caption, [html("p", { class: "bad" }, sentence(messageOf(error)))]);
      this.#tryButton.ariaDisabled = "true";
    }
  }

  #tryMoves() {
    if (this.#tryButton.ariaDisabled !== "true") location.hash = trialAddress(draft);
  }
}

/**
 * Puts a piece or portal on a square, or takes it off if it is there already.
 * @param {Setup} setup
 * @param {string} tool
 * @param {string} square
 */
function put(setup, tool, square) {
  const { pieces } = setup;
  if (tool === "O" || tool === "o") {
    const owner = tool === "O" ? 0 : 1;
    if (setup.portals.length === 0) setup.portals = ["?", "?"];
    setup.portals[owner] = setup.portals[owner] === square ? "?" : square;
  } else if (tool === ERASER || pieces.get(square) === tool) {
    pieces.delete(square);
  } else {
    const isKing = tool.toLowerCase() === "k";
    for (const [other, letter] of pieces) if (isKing && letter === tool) pieces.delete(other);
    pieces.set(square, tool);
  }
}

/**
 * Moves the piece on a square, or else the portal there.
 * @param {Setup} setup
 * @param {string} from
 * @param {string} to
 */
function carry({ pieces, portals }, from, to) {
  const letter = pieces.get(from);
  if (letter) pieces.set(to, letter).delete(from);
  else if (portals.includes(from)) portals[portals.indexOf(from)] = to;
}

/** @param {string} tool */
function toolName(tool) {
  if (tool === "O" || tool === "o") return `${tool === "O" ? "White" : "Black"}'s portal`;
  return tool === ERASER ? "Remove a piece" : pieceName(tool);
}

/** @param {string} tool */
function toolPicture(tool) {
  if (tool === ERASER) return icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
  const isPortal = tool === "O" || tool === "o";
  const shape = isPortal ? portalShape(tool === "O" ? "white" : "black") : pieceShape(tool);
  return svg("svg", { viewBox: "0 0 100 100" }, shape);
}

function castlingBoxes() {
  const boxes = Object.entries(CASTLING).map(([value, label]) =>
    checkbox({ name: "castling", value }, label),
  );
  return html("fieldset", { class: "columns" }, html("legend", {}, "May still castle"), ...boxes);
}
