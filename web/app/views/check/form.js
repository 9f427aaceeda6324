// Taking in one score sheet, both players' sheets, or a file of games.

import { button, fill, html } from "../../../shared/dom.js";
import * as forms from "../../forms.js";
import { notify } from "../../notice.js";
import { reasonOf, t } from "../../say.js";
import { linkIn } from "../../sharing/link.js";
import * as sheets from "../../state/sheets.js";
import { read, update } from "../../state/store.js";
import { pageView, storageWarning } from "../page.js";
import { letterOptions } from "../settings.js";
import { encodingFields } from "./encoding.js";
import { TextField } from "./text-field.js";

/** @import { Opened } from "../../state/sheets.js" */
/** @import { View } from "../../types.js" */

const PREVIEW_LENGTH = 60;

/**
 * @param {string} label
 * @param {(file: Opened) => void} onOpened A file that cannot be opened changes nothing.
 */
export function fileButton(label, onOpened) {
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      onOpened(await sheets.readFile(file));
    } catch (error) {
      notify(t("check-unopened", { name: file.name, reason: reasonOf(error) }));
    }
    input.value = "";
  });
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
  const text = new TextField("text", t("check-text"));
  const copy = new TextField("copy", t("check-copy"));
  const notes = html("div", { class: "prose" });
  const shelf = html("div", { class: "prose" });
  const second = html(
    "details",
    { class: "prose" },
    html("summary", {}, t("check-add-copy")),
    copy.element,
    fileButton(t("check-open-copy"), (file) => sheets.openFile(file, "copy")),
  );
  const letters = [["", t("check-automatic")], ...letterOptions()];
  const fields = forms.form(
    { input: changeLetters, submit },
    html("p", {}, t("check-about")),
    text.element,
    notes,
    html(
      "div",
      { class: "actions" },
      fileButton(t("check-open"), (file) => sheets.openFile(file, "text")),
      button(t("check-example"), () => sheets.startSheets(sheets.SAMPLE)),
    ),
    shelf,
    second,
    forms.dropDown(t("check-letters"), "pieces", letters),
    forms.submitButton(t("check-submit")),
  );
  let place = rest;

  function render() {
    const now = read("sheets");
    text.render();
    copy.render();
    forms.setValues(fields, { pieces: now.pieces });
    if (now.copy) second.open = true;
    fill(notes, [storageWarning(), now.file && fileCard(now.file), ...encodingFields()]);
    const count = sheets.shelved().length;
    fill(shelf, [
      forms.actionRow(count > 0 && { label: t("check-earlier", { count }), act: openShelf }),
    ]);
    for (const part of [notes, shelf]) part.hidden = !part.hasChildNodes();
    if (place) text.select(...place.split("/").map(Number));
    place = "";
  }

  return {
    ...pageView(t("check-title"), fields),
    watches: ["sheets", "shelf", "original"],
    render,
  };
}

/** @param {string} name */
function fileCard(name) {
  const clear = forms.chip(t("check-clear"), () => sheets.startSheets(""));
  return html("div", { class: "card" }, html("p", {}, html("b", {}, name), " ", clear));
}

/** @type {(data: FormData, name: string) => void} */
function changeLetters(data, name) {
  if (name === "pieces") update("sheets", { pieces: String(data.get(name)) });
}

function submit() {
  const text = read("sheets").text.trim();
  forms.goTo((!/\s/.test(text) && linkIn(text)) || "#file");
}

function openShelf() {
  const actions = sheets.shelved().map((earlier) => ({
    label: earlier.file || (earlier.text || earlier.copy).trim().slice(0, PREVIEW_LENGTH),
    detail: t("check-length", { count: earlier.text.length + earlier.copy.length }),
    act: () => sheets.replaceSheets(earlier),
  }));
  forms.openMenu(t("check-shelf"), actions, html("p", {}, t("check-about-shelf")));
}
