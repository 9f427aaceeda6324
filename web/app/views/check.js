// Taking in the text of games to check. report.js shows what was found.

import { languages } from "portalchess";
import { button, html } from "../../shared/dom.js";
import { inBackground } from "../background.js";
import { VERBATIM, dropDown, field, form, submitButton } from "../forms.js";
import { messageOf, notify } from "../notice.js";
import { houseRuleBoxes, houseRulesIn } from "../rulebook.js";
import { pageView } from "./page.js";

/** @import { Reading, Report } from "portalchess" */
/** @import { View } from "../types.js" */

const SAMPLE = `[Event "A score sheet with two slips"]

1. O@e4 O@a5 2. e4>a5 Nc6 3. Nf6 Nxa5>e4 4. d3 Ob4
5. dxe4>b4 e6 6. Bd2 Bxb4>e4 7. O-O Qe7 8. Re1 Qb4
9. Bxe4>xb4 1-0
`;

/** A phone runs out of memory on more. */
const MOST_BYTES = 20_000_000;

const ENCODINGS = [
  ["", "Automatic"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1252", "Western"],
  ["utf-16le", "UTF-16"],
];

/** What the form holds. It outlasts the view. */
const draft = { text: "", pieces: "en", rules: "", encoding: "" };

/** @type {{ text: string, reading: Reading, reports: Report[] }} What was last checked. */
export const checked = { text: "", reading: {}, reports: [] };

/** @param {string | Uint8Array} input */
export async function checkText(input) {
  const reading = { pieces: draft.pieces, rules: draft.rules || undefined };
  const encoding = typeof input === "string" ? undefined : draft.encoding || undefined;
  try {
    checked.reports = await inBackground("check", input, { ...reading, encoding });
    checked.reading = reading;
    checked.text = draft.text = checked.reports.map((report) => report.text).join("");
    const firstInvalid = checked.reports.findIndex((report) => !report.isValid);
    location.hash = `#report/${Math.max(0, firstInvalid) + 1}`;
  } catch (error) {
    notify(`The text could not be checked: ${messageOf(error)}`);
  }
}

export function fileButton() {
  const input = html("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      if (file.size > MOST_BYTES) throw new Error("it is over 20 MB. Use the command line for it");
      await checkText(new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      notify(`${file.name} cannot be opened: ${messageOf(error)}`);
    }
    input.value = "";
  });
  return html(
    "span",
    { class: "file" },
    button("Open a file", () => input.click()),
    input,
  );
}

/** @returns {View} */
export function checkView() {
  const attributes = { rows: 8, required: true, placeholder: "1. O@e4 O@a5 2. e4>a5 Nc6 …" };
  const text = html("textarea", { ...attributes, ...VERBATIM }, draft.text);
  const sample = button("Use an example", () => (draft.text = text.value = SAMPLE));
  const letters = languages().map(({ code, name }) => [code, name]);
  const entry = form(
    () => checkText(text.value),
    field("Paste the moves, or whole games in PGN", text),
    html("div", { class: "actions" }, submitButton("Check the game"), fileButton(), sample),
    html(
      "div",
      { class: "columns" },
      dropDown("Piece letters", "pieces", letters, draft.pieces),
      dropDown("A file's encoding", "encoding", ENCODINGS, draft.encoding),
    ),
    houseRuleBoxes(draft.rules),
  );
  entry.addEventListener("input", () => {
    const data = new FormData(entry);
    draft.text = text.value;
    draft.pieces = String(data.get("pieces"));
    draft.encoding = String(data.get("encoding"));
    draft.rules = houseRulesIn(data);
  });
  const purpose = "Each mistake is shown at its line and on the board, with a way to repair it.";
  return pageView("Check a game", html("p", {}, purpose), entry);
}
