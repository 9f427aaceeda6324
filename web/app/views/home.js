// The first screen: what the game is, and the way to everything else.

import { fill, html, icon } from "../../shared/dom.js";
import { thumbnailOf } from "../board/thumbnail.js";
import { toolButton } from "../forms.js";
import { ICONS } from "../icons.js";
import { LESSONS, solutionOf } from "../lessons.js";
import { t } from "../say.js";
import { currentMatch } from "../state/match.js";
import { areGamesSafe } from "../state/records.js";
import { read } from "../state/store.js";
import { gameCard } from "./game-card.js";
import { openSettings } from "./settings.js";

/** @import { View } from "../types.js" */

/** @returns {View} */
export function homeView() {
  const element = html("div", { class: "page home" });
  return {
    title: t("name"),
    element,
    tools: [toolButton("settings", t("settings-title"), openSettings)],
    watches: ["game", "settings"],
    render: () => fill(element, sections()),
  };
}

function sections() {
  const match = currentMatch();
  const warning = html("a", { href: "#games" }, t("home-unsafe"));
  return [
    match && section(t("home-continue"), gameCard(match)),
    !match && welcome(),
    section(
      t("home-play"),
      tiles(
        tile("people", "#new/here", t("home-here")),
        tile("computer", "#new/computer", t("home-computer")),
        tile("link", "#new/link", t("home-link")),
      ),
    ),
    section(
      t("home-more"),
      tiles(
        tile("games", "#games", t("games-title")),
        tile("check", "#check", t("home-check")),
        tile("settle", "#setup", t("home-settle")),
        tile("rules", "#rules", t("rules-title")),
      ),
      match && !areGamesSafe() && html("small", {}, warning),
    ),
    match && welcome(),
  ];
}

function welcome() {
  const { solved } = read("settings");
  const next = LESSONS.findIndex(({ name }) => !solved.includes(name));
  const steps = LESSONS.map(({ name }, index) => {
    const isSolved = solved.includes(name);
    const title = t(`lesson-${name}-title`);
    const label = isSolved ? t("lesson-solved-name", { title }) : title;
    const attributes = { href: `#learn/${index + 1}`, class: isSolved && "solved" };
    return html("a", { ...attributes, "aria-label": label }, title);
  });
  const start = { href: `#learn/${Math.max(next, 0) + 1}`, class: "button" };
  if (next >= 0) start.class += " primary";
  return html(
    "section",
    { class: "card welcome" },
    thumbnailOf({ fen: LESSONS[0].fen, route: solutionOf(LESSONS[0]).route }),
    html("p", {}, t("home-what")),
    html("a", start, t(next < 0 ? "home-learn-again" : "home-learn")),
    html("nav", { class: "steps", "aria-label": t("home-lessons") }, ...steps),
  );
}

/** @type {(title: string, ...children: import("../../shared/dom.js").Child[]) => HTMLElement} */
const section = (title, ...children) => html("section", {}, html("h2", {}, title), ...children);

/** @param {HTMLElement[]} links */
const tiles = (...links) => html("div", { class: "tiles" }, ...links);

/** @type {(name: keyof typeof ICONS, href: string, label: string) => HTMLElement} */
const tile = (name, href, label) => html("a", { href, class: "card" }, icon(ICONS[name]), label);
