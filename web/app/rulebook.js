// Showing the text of docs/rules.md.

import { button, html, openDialog } from "../shared/dom.js";
import { checkbox } from "./forms.js";

/** @param {string} markdown */
export function richText(markdown) {
  return markdown.split(/(`[^`]*`|\*\*[^*]*\*\*)/).map((part) => {
    if (part.startsWith("`")) return html("code", {}, part.slice(1, -1));
    return part.startsWith("**") ? html("b", {}, part.slice(2, -2)) : part;
  });
}

/** @param {string} id */
export const ruleNamed = (id) => RULEBOOK.rules.find((rule) => rule.id === id);

/** @param {string} id The button opens the rule's full text, and leaves the game where it is. */
export function ruleButton(id) {
  const open = () => {
    const text = html("p", {}, ...richText(ruleNamed(id)?.text ?? ""));
    openDialog(
      `Rule ${id}`,
      text,
      html("p", {}, html("a", { href: `#example/${id}/1` }, "Try it")),
    );
  };
  return button(`Rule ${id}`, open, { class: "chip" });
}

/** @param {string} setting Such as "blocked=stop". */
export function meaningOf(setting) {
  return RULEBOOK.switches.find(({ name, other }) => `${name}=${other}` === setting)?.meaning ?? "";
}

/** @param {string} rules The house rules that are on. `houseRulesIn` reads the boxes back. */
export function houseRuleBoxes(rules) {
  const boxes = RULEBOOK.switches.map(({ name, other, meaning }) => {
    const value = `${name}=${other}`;
    const checked = rules.split(" ").includes(value);
    return checkbox(
      { name: "rule", value, checked },
      html("code", {}, value),
      " ",
      ...richText(meaning),
    );
  });
  return html("details", { open: rules !== "" }, html("summary", {}, "House rules"), ...boxes);
}

/** @param {FormData} data */
export const houseRulesIn = (data) => data.getAll("rule").join(" ");
