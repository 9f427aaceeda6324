// Choosing one game among many.

import { button, fill, html, openDialog } from "./dom.js";

/** @import { Listing, Tags } from "./types.js" */

/** More rows than this would make typing slow. */
const MOST_ROWS = 1000;

/** @param {string | undefined} value A tag's value, which is left out if it says "unknown". */
const known = (value) => (value && !/^[?.\s-]*$/.test(value) ? value : "");

/** @param {string} text Loses its capitals and accents, so that "zoltek" finds "Żółtek". */
const folded = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");

/**
 * @param {Tags} tags
 * @param {string} fallback
 */
export function titleOf(tags, fallback) {
  const white = known(tags.White);
  const black = known(tags.Black);
  return white || black
    ? `${white || "White"} – ${black || "Black"}`
    : known(tags.Event) || fallback;
}

/** @param {Tags} tags The event, round and date, where the title does not have them. */
export function occasionOf(tags) {
  const event = titleOf(tags, "") === tags.Event ? "" : known(tags.Event);
  const round = known(tags.Round) && `Round ${tags.Round}`;
  const date = known(tags.Date).replaceAll(".??", "");
  return [round, event, date].filter(Boolean).join(" · ");
}

/**
 * @param {Listing[]} games
 * @param {number} current The number of the game that is shown.
 * @param {(number: number) => void} onChoose
 */
export function openPicker(games, current, onChoose) {
  const entries = games.map((game) => {
    const title = `${game.number}. ${titleOf(game.tags, "Game")}`;
    const occasion = occasionOf(game.tags);
    const problem = game.hasProblem ? "has an error" : "";
    const words = folded([title, occasion, game.result, problem].join(" "));
    return { ...game, title, occasion, problem, words };
  });

  /** @param {(typeof entries)[number]} entry */
  function row({ number, title, occasion, result, problem }) {
    const content = [
      html("b", {}, title),
      html("span", { class: "result" }, result),
      html("small", {}, occasion, " ", problem && html("span", { class: "bad" }, problem)),
    ];
    const choose = () => {
      dialog.close();
      onChoose(number);
    };
    const attributes = { class: "row", "aria-current": number === current && "true" };
    return html("li", {}, button(content, choose, attributes));
  }

  function refresh() {
    // A round's number must not match a date or a game's number, so "round 3" stays one term.
    const terms = folded(filter.value).match(/round \S+|[^\s,]+/g) ?? [];
    const found = entries.filter(({ words }) => terms.every((term) => words.includes(term)));
    const rest = found.length > MOST_ROWS ? `; the first ${MOST_ROWS} are listed` : "";
    count.textContent = `${found.length} of ${games.length} games${rest}`;
    fill(list, found.slice(0, MOST_ROWS).map(row));
  }

  const label = "Filter by player, round or result";
  const attributes = { type: "search", placeholder: label, "aria-label": label, autofocus: true };
  const filter = html("input", attributes);
  const count = html("small", { role: "status" });
  const list = html("ul", { class: "rows" });
  filter.addEventListener("input", refresh);
  filter.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  });
  refresh();
  const dialog = openDialog("Games", html("div", { class: "filter" }, filter, count), list);
  dialog.classList.add("tall");
  list.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
