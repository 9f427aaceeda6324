// Taking in one score sheet, both players' sheets, or a file of games.

import { button, fill, html } from "../../../shared/dom.js";
import { houseRulesOf } from "../../../shared/legend.js";
import * as forms from "../../forms.js";
import { notify } from "../../notice.js";
import { houseRuleFields, houseRulesIn } from "../../rulebook.js";
import { reasonOf, t } from "../../say.js";
import * as sheets from "../../state/sheets.js";
import { failureOf } from "../../state/storage.js";
import { read, update } from "../../state/store.js";
import { pageView } from "../page.js";
import { letterOptions } from "../settings.js";

/** @import { Sheets } from "../../state/state.js" */
/** @import { View } from "../../types.js" */

const ENCODINGS = /** @type {const} */ ([
  "windows-1250",
  "windows-1251",
  "windows-1252",
  "utf-16le",
]);
const PREVIEW_LENGTH = 60;
/** A field with more text makes the page crawl, so that is shown only when it is asked for. */
const LONGEST_SHOWN = 100_000;

/**
 * @param {"text" | "copy"} sheet The one that the file's text becomes.
 * @param {() => void} onOpened
 */
export function fileButton(sheet, onOpened = () => {}) {
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      await sheets.openFile(file, sheet);
      onOpened();
    } catch (error) {
      notify(t("check.unopened", { name: file.name, reason: reasonOf(error) }));
    }
    input.value = "";
  });
  const label = t(sheet === "text" ? "check.open" : "check.openCopy");
  return html(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/**
 * @param {string} rest A place in the text to go to, as "LINE/COLUMN/END".
 * @returns {View}
 */
export function checkView(rest) {
  const attributes = { ...forms.VERBATIM, rows: 7, placeholder: "1. O@e4 O@a5 2. e4>a5 Nc6 …" };
  const text = html("textarea", { ...attributes, name: "text", required: true });
  const copy = html("textarea", { ...attributes, name: "copy" });
  const textField = forms.field(t("check.text"), text);
  const folded = html("div", { class: "card prose" });
  const unsaved = html("p", { class: "bad", role: "alert" });
  const shelf = html("div", { class: "prose" });
  const automatic = ["", t("check.automatic")];
  const encodings = ENCODINGS.map((name) => [name, t(`check.encoding.${name}`)]);
  const { pieces, rules, encoding } = read("sheets");
  const sample = button(t("check.example"), () => sheets.startSheets(sheets.SAMPLE));
  const second = html(
    "details",
    { class: "prose" },
    html("summary", {}, t("check.addCopy")),
    forms.field(t("check.copy"), copy),
    fileButton("copy"),
  );
  const fields = forms.form(
    { input: changeField, submit: () => forms.goTo("#file") },
    html("p", {}, t("check.about")),
    textField,
    folded,
    unsaved,
    html("div", { class: "actions" }, fileButton("text"), sample),
    shelf,
    second,
    html(
      "details",
      { open: Boolean(pieces || rules || encoding) },
      html("summary", {}, t("check.options")),
      html(
        "div",
        { class: "columns" },
        forms.dropDown(t("settings.letters"), "pieces", [automatic, ...letterOptions()]),
        forms.dropDown(t("check.encoding"), "encoding", [automatic, ...encodings]),
      ),
      houseRuleFields(rules),
    ),
    forms.submitButton(t("check.submit")),
  );
  let place = rest;
  let isUnfolded = rest !== "";
  // What has just been pasted stays in view.
  text.addEventListener("input", () => (isUnfolded = true));

  function render() {
    const now = read("sheets");
    const failure = failureOf("sheets");
    const isFolded = now.text.length > LONGEST_SHOWN && !isUnfolded;
    textField.hidden = text.disabled = isFolded;
    folded.hidden = !isFolded;
    fill(folded, foldedText(now));
    forms.setValues(fields, {
      ...now,
      text: isFolded ? "" : now.text,
      rules: houseRulesOf(now.rules),
    });
    if (now.copy) second.open = true;
    unsaved.hidden = !failure;
    unsaved.textContent = failure ? t(`storage.${failure}`) : "";
    const { earlier } = read("shelf");
    const back = { label: t("check.earlier", { count: earlier.length }), act: openShelf };
    shelf.hidden = earlier.length === 0;
    fill(shelf, [forms.actionRow(back)]);
    if (place) select(text, ...place.split("/").map(Number));
    place = "";
  }

  return { ...pageView(t("check.title"), fields), watches: ["sheets", "shelf"], render };
}

/** @param {Sheets} now */
function foldedText({ file, text }) {
  const show = { label: t("review.editText"), act: () => forms.goTo("#check/1") };
  const clear = { label: t("check.clear"), act: () => sheets.startSheets("") };
  const length = t("check.length", { count: text.length });
  return [html("p", {}, html("b", {}, file), " ", length), forms.actionRow(show, clear)];
}

/** @type {(data: FormData, name: string) => void} */
function changeField(data, name) {
  const value = name === "rules" ? houseRulesIn(data) : String(data.get(name));
  if (name === "text" || name === "copy") sheets.typeSheet(name, value);
  else if (name) update("sheets", { [name]: value });
}

function openShelf() {
  const actions = read("shelf").earlier.map((earlier) => ({
    label: earlier.file || (earlier.text || earlier.copy).trim().slice(0, PREVIEW_LENGTH),
    detail: t("check.length", { count: earlier.text.length + earlier.copy.length }),
    act: () => sheets.unshelve(earlier),
  }));
  forms.openMenu(t("check.shelf"), actions, html("p", {}, t("check.aboutShelf")));
}

/**
 * Selects some characters of a line, and scrolls to them.
 * @param {HTMLTextAreaElement} area
 */
function select(area, line = 1, column = 1, end = column) {
  const whole = area.value;
  const lines = whole.split("\n");
  const lineStart = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
  /** @param {number} at Columns count characters, and a selection counts UTF-16 units. */
  const offsetOf = (at) =>
    lineStart + [...(lines[line - 1] ?? "")].slice(0, at - 1).join("").length;
  // Browsers do not scroll to a selection. The text before it is as high as the way there.
  area.value = whole.slice(0, offsetOf(end));
  const height = area.scrollHeight;
  area.value = whole;
  area.focus();
  area.setSelectionRange(offsetOf(column), offsetOf(end));
  area.scrollTop = height > area.clientHeight ? height - area.clientHeight / 2 : 0;
}
