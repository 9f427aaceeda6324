// Showing the text of docs/rules.md.

import { ruleSummary } from "portalchess";
import { html, openDialog, sentence } from "../shared/dom.js";
import { houseRulesOf } from "../shared/legend.js";
import { houseRuleName } from "../shared/messages.js";
import { checkbox, chip, form, submitButton } from "./forms.js";
import { t } from "./say.js";

/** @param {string} markdown */
export function richText(markdown) {
  return markdown.split(/(`[^`]*`|\*\*[^*]*\*\*)/).map((part) => {
    if (part.startsWith("`")) return html("code", {}, part.slice(1, -1));
    return part.startsWith("**") ? html("b", {}, part.slice(2, -2)) : part;
  });
}

/** @param {string} id */
export const ruleNamed = (id) => RULEBOOK.rules.find((rule) => rule.id === id);

/** The library cites R1 for all that is as in chess. Its own text is only about the aim. */
const ORTHODOX = "R1";

/** @param {string} id The button opens the rule's full text, and leaves the game where it is. */
function ruleButton(id) {
  const title = t("rules.rule", { id });
  const origin = location.hash.replace(/^#(example\/\w+\/\d+\/?)?/, "");
  const example = html("a", { href: `#example/${id}/1/${origin}` }, t("rules.tryIt"));
  const text = () => html("p", {}, ...richText(ruleNamed(id)?.text ?? ""));
  return chip(title, () => openDialog(title, text(), html("p", {}, example)));
}

/** @param {string[]} ids */
export const ruleButtons = (ids) => ids.filter((id) => id !== ORTHODOX).map(ruleButton);

/** @param {string} id In a few plain words, with the way to its full text. */
export function ruleLine(id) {
  return html("p", { class: "rule-line" }, sentence(ruleSummary(id)), " ", ...ruleButtons([id]));
}

/** Each house rule as its name, its meaning and its setting, such as "blocked=stop". */
export function describedHouseRules() {
  return RULEBOOK.switches.map(({ name, other, meaning }) => {
    const setting = `${name}=${other}`;
    const details = html("small", {}, ...richText(meaning));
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
  const summary = html("summary", {}, t("rules.house"));
  return html("details", { open: rules !== "" }, summary, ...houseRuleBoxes(rules));
}

/** @param {FormData} data */
export const houseRulesIn = (data) => data.getAll("rules").join(" ");

/** @param {string} rules In one line. */
export function houseRulesLine(rules) {
  const names = houseRulesOf(rules).map(houseRuleName);
  return rules
    ? t("rules.line", { count: names.length, names: names.join(" · ") })
    : t("rules.usual");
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
  const dialog = openDialog(t("rules.house"), form({ submit }, boxes, submitButton(t("app.done"))));
}
