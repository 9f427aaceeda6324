// Showing the rules, whose text is in locales/*/manual.ftl.

import { ruleSummary } from "portalchess";
import { html, openDialog } from "../shared/dom.js";
import { HOUSE_RULES, houseRuleName, houseRulesOf } from "../shared/legend.js";
import { checkbox, chip, form, submitButton } from "./forms.js";
import { lang, t, worded } from "./say.js";

/** @param {string} name Its message is Markdown, with no more than `code` and **bold**. */
export function manualText(name) {
  // A ruling starts with its ID, which the app shows apart.
  const markdown = worded(`manual-${name}`).replace(`**${name} `, "**");
  return markdown.split(/(`[^`]*`|\*\*[^*]*\*\*)/).map((part) => {
    if (part.startsWith("`")) return html("code", {}, part.slice(1, -1));
    return part.startsWith("**") ? html("b", {}, part.slice(2, -2)) : part;
  });
}

/** The library cites R1 for all that is as in chess. Its own text is only about the aim. */
const ORTHODOX = "R1";

/** @param {string} id The button opens the rule's full text, and leaves the game where it is. */
function ruleButton(id) {
  const title = t("rules-rule", { id });
  const origin = location.hash.replace(/^#(example\/\w+\/\d+\/?)?/, "");
  const example = html("a", { href: `#example/${id}/1/${origin}` }, t("rules-try-it"));
  const text = () => html("p", {}, ...manualText(id));
  return chip(title, () => openDialog(title, text(), html("p", {}, example)));
}

/** @param {string[]} ids */
export const ruleButtons = (ids) => ids.filter((id) => id !== ORTHODOX).map(ruleButton);

/** @param {string} id In a few plain words, with the way to its full text. */
export function ruleLine(id) {
  const summary = t("rules-summary", { summary: ruleSummary(id, { lang }) });
  return html("p", { class: "rule-line" }, summary, " ", ...ruleButtons([id]));
}

/** Each house rule as its name, its meaning and its setting, such as "blocked=stop". */
export function describedHouseRules() {
  return HOUSE_RULES.map((setting) => {
    const details = html("small", {}, ...manualText(`house-${setting.split("=")[0]}`));
    return { setting, words: [html("b", {}, houseRuleName(setting)), details] };
  });
}

/** @param {string} rules The house rules that are on. `houseRulesIn` reads the boxes back. */
function houseRuleBoxes(rules) {
  return describedHouseRules().map(({ setting, words }) => {
    const checked = houseRulesOf(rules).includes(setting);
    return checkbox({ name: "rules", value: setting, checked }, ...words);
  });
}

/** @param {string} rules */
export function houseRuleFields(rules) {
  const summary = html("summary", {}, t("rules-house"));
  return html("details", { open: rules !== "" }, summary, ...houseRuleBoxes(rules));
}

/** @param {FormData} data */
export const houseRulesIn = (data) => data.getAll("rules").join(" ");

/** @param {string} rules In one line. */
export function houseRulesLine(rules) {
  const names = houseRulesOf(rules).map(houseRuleName);
  return rules
    ? t("rules-line", { count: names.length, names: names.join(" · ") })
    : t("rules-usual");
}

/**
 * @param {string} rules
 * @param {(rules: string) => void} onChange
 */
export function openHouseRules(rules, onChange) {
  /** @param {FormData} data */
  const submit = (data) => {
    dialog.close();
    const chosen = houseRulesIn(data);
    if (chosen !== rules) onChange(chosen);
  };
  const boxes = html("div", {}, ...houseRuleBoxes(rules));
  const dialog = openDialog(t("rules-house"), form({ submit }, boxes, submitButton(t("done"))));
}
