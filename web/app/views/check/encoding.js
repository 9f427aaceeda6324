// Saying that a file's encoding is a guess, and choosing another.

import { html } from "../../../shared/dom.js";
import { dropDown } from "../../forms.js";
import { notify } from "../../notice.js";
import { reasonOf, t } from "../../say.js";
import { originalOf, setEncoding } from "../../state/sheets.js";

/** @import { Side } from "../../state/sheets.js" */

const ENCODINGS = /** @type {const} */ ([
  "windows-1250",
  "iso-8859-2",
  "windows-1251",
  "windows-1252",
  "windows-1254",
  "windows-1257",
]);

/** @type {Side[]} */
const SIDES = ["text", "copy"];

export const hasGuessedEncoding = () => SIDES.some((side) => originalOf(side).isGuess);

/** A file in UTF-8 has no field. */
export function encodingFields() {
  return SIDES.filter((side) => originalOf(side).encoding).map(encodingField);
}

/** @param {Side} side */
function encodingField(side) {
  const { encoding, isGuess } = originalOf(side);
  const options = new Map([[encoding, encoding]]);
  for (const name of ENCODINGS) options.set(name, t(`check-encoding-${name}`));
  const name = side === "text" ? "encoding" : "copyEncoding";
  const field = dropDown(
    t(side === "text" ? "check-encoding" : "check-copy-encoding"),
    name,
    [...options],
    encoding,
  );
  field.addEventListener("change", ({ target }) => {
    const { value } = /** @type {HTMLSelectElement} */ (target);
    setEncoding(side, value).catch((error) => notify(reasonOf(error)));
  });
  return html("div", {}, field, isGuess && html("p", { class: "note" }, t("check-guessed")));
}
