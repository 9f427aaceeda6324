// The rules, each with a way to its examples.

import { html } from "../../../shared/dom.js";
import { legendElement } from "../../../shared/legend.js";
import { describedHouseRules, manualText } from "../../rulebook.js";
import { t } from "../../say.js";
import { inPlayersLetters } from "../../state/letters.js";
import { pageView } from "../page.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Rulebook } from "../../rulebook-types.js" */
/** @import { View } from "../../types.js" */

const BASICS = /** @type {const} */ (["portals", "passage", "step", "blocked", "check"]);

/**
 * @param {string} id The rule to scroll to, if any.
 * @returns {View}
 */
export function rulesView(id) {
  /** @param {string} letter */
  const cards = (letter) => RULEBOOK.rules.filter((rule) => rule.id[0] === letter).map(ruleCard);
  const words = RULEBOOK.words.map((name) => html("li", {}, ...manualText(name)));
  const house = describedHouseRules().map((rule) => html("p", { class: "card" }, ...rule.words));
  const view = pageView(
    t("rules-title"),
    html("p", {}, t("rules-introduction")),
    html("ul", {}, ...BASICS.map((it) => html("li", {}, t(`rules-basic-${it}`)))),
    html("p", {}, html("a", { href: "#learn/1", class: "button" }, t("home-learn"))),
    part(t("rules-words"), html("ul", {}, ...words)),
    part(t("rules-published"), ...cards("R")),
    part(t("rules-rulings"), html("p", {}, t("rules-about-rulings")), ...cards("J")),
    part(t("rules-house"), html("p", {}, t("rules-about-house")), ...house),
    part(t("rules-notation"), legendElement(inPlayersLetters("B"))),
  );
  return { ...view, render: () => reveal(id) };
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
const part = (title, ...children) =>
  html("details", { class: "prose part" }, html("summary", {}, title), ...children);

/** @param {string} id */
function reveal(id) {
  const card = document.getElementById(`rule-${id}`);
  card?.closest("details")?.setAttribute("open", "");
  card?.scrollIntoView({ block: "center" });
}

/** @param {Rulebook["rules"][number]} rule */
function ruleCard({ id }) {
  const attributes = { href: `#example/${id}/1`, "aria-label": t("rules-try-rule", { id }) };
  const link = html("a", attributes, t("rules-try-it"));
  // Back then returns to this rule, and not to the top of the list.
  link.addEventListener("click", () => history.replaceState(null, "", `#rules/${id}`));
  const name = html("b", { class: "rule-id" }, id);
  const wording = html("p", {}, ...manualText(id));
  return html("div", { class: "card rule", id: `rule-${id}` }, name, wording, link);
}
