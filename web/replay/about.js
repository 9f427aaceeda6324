// What a game's moves do not show: its rules, and whether it is a repair.

import { byId, html, openDialog } from "../shared/dom.js";
import { houseRuleName, houseRulesOf, legendElement } from "../shared/legend.js";
import { isRepairNote } from "../shared/notes.js";
import { phrase } from "../shared/phrase.js";

/** @import { Item, Tags } from "../shared/types.js" */

/**
 * @param {HTMLElement | undefined} article
 * @returns {string[] | undefined} Each house rule in words. A game without portals has no list.
 */
function houseRulesIn(article) {
  const settings = article?.querySelector("[data-rules]")?.getAttribute("data-rules");
  return typeof settings === "string" ? houseRulesOf(settings).map(houseRuleName) : undefined;
}

/** @param {HTMLElement | undefined} article */
export function showRules(article) {
  const house = houseRulesIn(article);
  if (!house && article?.querySelector("span[data-fen]")) {
    openDialog(phrase("rules-of-game"), html("p", {}, phrase("rules-orthodox")));
    return;
  }
  const [introduction, rules] = [...byId("rule-list").children].map((it) => it.cloneNode(true));
  const own = house?.length
    ? [
        html("p", {}, html("b", {}, phrase("rules-overruled"))),
        html("ul", {}, ...house.map((name) => html("li", {}, name))),
      ]
    : [];
  openDialog(phrase("rules-title"), introduction, ...own, legendElement(), rules);
}

/**
 * What the reader should know before the first move.
 * @param {HTMLElement} article
 * @param {Tags} tags
 * @param {Item[]} items
 */
export function prefaceOf(article, tags, items) {
  const house = houseRulesIn(article) ?? [];
  const isLikely = tags.Repair === "likely";
  const hasChanges = items.some((item) => item.kind === "comment" && isRepairNote(item.text));
  return [
    house.length > 0 && phrase("preface-house", { rules: house.join("; ") }),
    (isLikely || hasChanges) && phrase("preface-repaired"),
    isLikely && phrase("preface-likely"),
  ]
    .filter(Boolean)
    .join(" ");
}
