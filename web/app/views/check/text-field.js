// A field for a sheet. Of a long text it shows one part, since a field with all of it would crawl.

import { fill, html } from "../../../shared/dom.js";
import { VERBATIM, actionRow, field } from "../../forms.js";
import { t } from "../../say.js";
import { inPlayersLetters } from "../../state/letters.js";
import { typeSheet } from "../../state/sheets.js";
import { read } from "../../state/store.js";

const LONGEST_SHOWN = 20_000;
const PART_LENGTH = LONGEST_SHOWN / 2;
const LINE_END = /\r\n?|\n/g;

export class TextField {
  /** The text on either side of the part that is shown. */
  #before = "";
  #after = "";
  /** @type {string | undefined} */
  #whole;
  /** Whether the input that is under way takes the place of the whole text. */
  #isReplacing = false;
  #steps = html("div");

  /**
   * @param {import("../../state/sheets.js").Side} side
   * @param {string} label
   */
  constructor(side, label) {
    this.side = side;
    const placeholder = side === "text" && inPlayersLetters("1. O@e4 O@a5 2. e4>a5 Nc6 …");
    this.area = html("textarea", { ...VERBATIM, rows: 7, name: side, placeholder });
    this.area.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd, value } = this.area;
      const isAllShown = !this.#before && !this.#after;
      this.#isReplacing = isAllShown && selectionEnd - selectionStart === value.length;
    });
    this.area.addEventListener("input", () => this.#noteTyped());
    this.element = html("div", { class: "prose" }, field(label, this.area), this.#steps);
  }

  get #text() {
    return read("sheets")[this.side];
  }

  render() {
    if (this.#text !== this.#whole || this.area.value.length > LONGEST_SHOWN) {
      this.#showAround(Math.min(this.#before.length, this.#text.length));
    }
    this.area.required = this.side === "text" && !this.#text;
  }

  /** Selects some characters of a line, and scrolls to them. */
  select(line = 1, column = 1, end = column) {
    const { area } = this;
    const text = this.#text;
    const lineEnd = [...text.matchAll(LINE_END)][line - 2];
    const lineStart = lineEnd ? lineEnd.index + lineEnd[0].length : 0;
    /** @param {number} at Columns count characters, and offsets count UTF-16 units. */
    const offsetOf = (at) =>
      lineStart + [...text.slice(lineStart, lineStart + 2 * at)].slice(0, at - 1).join("").length;
    this.#showAround(offsetOf(column));
    const [from, to] = [column, end].map((at) =>
      text.slice(this.#before.length, offsetOf(at)).replace(LINE_END, "\n"),
    );
    // Browsers do not scroll to a selection. The text before it is as high as the way there.
    const part = area.value;
    area.value = to;
    const height = area.scrollHeight;
    area.value = part;
    area.focus();
    area.setSelectionRange(from.length, to.length);
    area.scrollTop = height > area.clientHeight ? height - area.clientHeight / 2 : 0;
  }

  /** @param {number} offset */
  #showAround(offset) {
    const text = (this.#whole = this.#text);
    const isLong = text.length > LONGEST_SHOWN;
    const start = isLong ? cutNear(text, offset - PART_LENGTH / 2) : 0;
    const end = isLong ? cutNear(text, start + PART_LENGTH) : text.length;
    this.#before = text.slice(0, start);
    this.#after = text.slice(end);
    this.area.value = text.slice(start, end);
    fill(this.#steps, [
      actionRow(
        start > 0 && {
          label: t("check-part-before"),
          act: () => this.#showAround(start - PART_LENGTH / 3),
        },
        end < text.length && {
          label: t("check-part-after"),
          act: () => this.#showAround(end + PART_LENGTH / 3),
        },
      ),
    ]);
  }

  #noteTyped() {
    // A text area has only LF, and a file keeps its own line ends.
    const lineEnd = this.#text.match(/\r\n?|\n/)?.[0] ?? "\n";
    this.#whole = this.#before + this.area.value.replaceAll("\n", lineEnd) + this.#after;
    typeSheet(this.side, this.#whole, this.#isReplacing);
  }
}

/**
 * The start of a line at or soon after `offset`. In a very long line it is the start of a word.
 * @param {string} text
 * @param {number} offset
 */
function cutNear(text, offset) {
  if (offset <= 0 || offset >= text.length) return offset <= 0 ? 0 : text.length;
  const ahead = text.slice(offset, offset + PART_LENGTH / 10);
  const gap = /\n|\r(?=[^\n])/.exec(ahead) ?? / /.exec(ahead);
  return Math.floor(offset) + (gap ? gap.index + 1 : 0);
}
