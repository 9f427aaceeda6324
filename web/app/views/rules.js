// The rules, each with a way to its examples.

import { html } from "../../shared/dom.js";
import { legendElement } from "../../shared/legend.js";
import { richText } from "../rulebook.js";
import { pageView } from "./page.js";

/** @import { Rulebook } from "../rulebook-types.js" */
/** @import { View } from "../types.js" */

/**
 * @param {string} id The rule to scroll to, if any.
 * @returns {View}
 */
export function rulesView(id) {
  /** @param {string} letter */
  const cards = (letter) => RULEBOOK.rules.filter((rule) => rule.id[0] === letter).map(ruleCard);
  const words = RULEBOOK.words.map((text) => html("li", {}, ...richText(text)));
  const switches = RULEBOOK.switches.map(({ name, other, meaning }) =>
    html("li", {}, html("code", {}, `${name}=${other}`), " ", ...richText(meaning)),
  );
  const view = pageView(
    "The rules",
    html("p", {}, ...richText(RULEBOOK.introduction)),
    html("div", { class: "card" }, legendElement()),
    html("h3", {}, "The published rules"),
    ...cards("R"),
    html("h3", {}, "Words"),
    html("ul", {}, ...words),
    html("h3", {}, "Rulings"),
    html("p", {}, "Where the published rules are silent, orthodox chess applies."),
    ...cards("J"),
    html("h3", {}, "House rules"),
    html("p", {}, "Players who read the rules differently can switch these on for a new game."),
    html("ul", {}, ...switches),
  );
  const open = () => document.getElementById(`rule-${id}`)?.scrollIntoView({ block: "center" });
  return { ...view, open };
}

/** @param {Rulebook["rules"][number]} rule */
function ruleCard({ id, text }) {
  const link = html(
    "a",
    { href: `#example/${id}/1`, "aria-label": `Try it: rule ${id}` },
    "Try it",
  );
  // Back then returns to this rule, and not to the top of the list.
  link.addEventListener("click", () => history.replaceState(null, "", `#rules/${id}`));
  const name = html("b", { class: "rule-id" }, id);
  return html(
    "div",
    { class: "card rule", id: `rule-${id}` },
    name,
    html("p", {}, ...richText(text)),
    link,
  );
}
