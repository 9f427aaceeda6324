// Starting a game: at this device, against the computer, or with a friend by link.

import { html } from "../../../shared/dom.js";
import { sideName } from "../../../shared/fen.js";
import { choice, field, form, setValues, submitButton } from "../../forms.js";
import { houseRuleFields, houseRulesIn } from "../../rulebook.js";
import { t } from "../../say.js";
import { beginAsChosen } from "../../state/beginning.js";
import { read, update } from "../../state/store.js";
import { pageView } from "../page.js";

/** @import { View } from "../../types.js" */

const LEVELS = ["1", "2", "3", "4", "5"].map((level) => [level, level]);

/**
 * @param {string} rest
 * @returns {View}
 */
export function newGameView(rest) {
  const kind = rest === "computer" || rest === "link" ? rest : "here";
  const chosen = read("newGame");
  const colors = /** @type {const} */ (["white", "black"]).map((it) => [it, sideName(it)]);
  /** @type {(label: string, name: string) => HTMLElement} */
  const nameField = (label, name) =>
    field(label, html("input", { name, autocomplete: "off", placeholder: t("new-optional") }));
  /** @type {(data: FormData, changed: string) => void} */
  const input = (data, changed) => {
    // House rules belong to one game, so the next form does not remember them.
    if (changed !== "rules") update("newGame", { [changed]: data.get(changed) });
  };
  /** @param {FormData} data */
  const submit = (data) =>
    location.replace(`#play/${beginAsChosen(kind, { rules: houseRulesIn(data) })}`);
  const fields = form(
    { input, submit },
    html("p", {}, t(`new-${kind}-about`)),
    html(
      "div",
      { class: "columns" },
      nameField(kind === "here" ? sideName("white") : t("new-you"), "you"),
      kind !== "computer" &&
        nameField(kind === "here" ? sideName("black") : t("new-friend"), "other"),
    ),
    kind !== "here" && choice(t("new-color"), "color", colors, chosen.color),
    kind === "computer" && choice(t("new-level"), "level", LEVELS, chosen.level),
    houseRuleFields(""),
    submitButton(t("new-start")),
  );
  setValues(fields, { you: chosen.you, other: chosen.other });
  return pageView(t(`new-${kind}-title`), fields);
}
