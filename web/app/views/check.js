// Taking in the text of games to check. report.js shows what was found.

import { button, html } from "../../shared/dom.js";
import { inBackground, stopBackground } from "../background.js";
import { VERBATIM, field, form, submitButton } from "../forms.js";
import { messageOf, notify } from "../notice.js";
import { pageView } from "./page.js";

/** @import { Report } from "portalchess" */
/** @import { View } from "../types.js" */

const SAMPLE = `[Event "A score sheet with two slips"]

1. O@e4 O@a5 2. e4>a5 Nc6 3. Nf6 Nxa5>e4 4. d3 Ob4
5. dxe4>b4 e6 6. Bd2 Bxb4>e4 7. O-O Qe7 8. Re1 Qb4
9. Bxe4>xb4 1-0
`;

/** A phone runs out of memory on more. */
const MOST_BYTES = 20_000_000;

/** What was last checked. It outlasts the views. */
export const checked = { draft: "", text: "", reports: /** @type {Report[]} */ ([]) };

/** @param {string | Uint8Array} input The library finds out a file's encoding. */
export async function checkText(input) {
  document.body.classList.add("busy");
  try {
    checked.reports = await inBackground("check", input);
    checked.draft = checked.text = checked.reports.map((report) => report.text).join("");
    const firstInvalid = checked.reports.findIndex((report) => !report.isValid);
    location.hash = `#report/${Math.max(0, firstInvalid) + 1}`;
  } catch (error) {
    notify(`The text could not be checked: ${messageOf(error)}`);
  }
  document.body.classList.remove("busy");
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
  const attributes = { rows: 9, required: true, placeholder: "1. O@e4 O@a5 2. e4>a5 Nc6 …" };
  const text = html("textarea", { ...attributes, ...VERBATIM }, checked.draft);
  text.addEventListener("input", () => (checked.draft = text.value));
  const sample = button("Use an example", () => (checked.draft = text.value = SAMPLE));
  const view = pageView(
    "Check a game",
    html("p", {}, "Each mistake is shown at its line and on the board, with a way to repair it."),
    form(
      () => checkText(text.value),
      field("Paste the moves, or whole games in PGN", text),
      html("div", { class: "actions" }, submitButton("Check the game"), fileButton(), sample),
    ),
  );
  const close = () => {
    stopBackground();
    document.body.classList.remove("busy");
  };
  return { ...view, close };
}
