// Choosing one game among many.

import { button, fill, html, openDialog } from "./dom.js";
import { filterOver } from "./filter.js";
import { phrase } from "./phrase.js";

/** @import { Listing, Tags } from "./types.js" */

/** More rows than this would make typing slow. */
const ROWS_AT_ONCE = 1000;

/** The picker opens with the filter that it was closed with. */
let lastQuery = "";

/** @param {string | undefined} value A tag's value, which is left out if it says "unknown". */
export const known = (value) => (value && !/^[?.\s-]*$/.test(value) ? value : "");

/**
 * @param {Tags} tags
 * @param {string} fallback
 */
export function titleOf(tags, fallback) {
  const white = known(tags.White);
  const black = known(tags.Black);
  return white || black
    ? `${white || phrase("side-white")} – ${black || phrase("side-black")}`
    : known(tags.Event) || fallback;
}

/** @param {Tags} tags The event, round and date, where the title does not have them. */
export function occasionOf(tags) {
  const event = titleOf(tags, "") === tags.Event ? "" : known(tags.Event);
  const round = known(tags.Round) && phrase("games-round", { round: tags.Round });
  const date = known(tags.Date).replaceAll(".??", "");
  return [round, event, date].filter(Boolean).join(" · ");
}

/** @param {Listing} game */
function entryOf({ number, tags, result, hasProblem }) {
  const title = `${number}. ${titleOf(tags, phrase("games-untitled"))}`;
  const problem = hasProblem ? phrase("games-has-error") : "";
  return { number, result, title, occasion: occasionOf(tags), problem };
}

/**
 * @param {Listing[]} games
 * @param {number} current The number of the game that is shown.
 * @param {(number: number) => void} onChoose
 */
export function openPicker(games, current, onChoose) {
  const entries = games.map(entryOf);
  const find = filterOver(
    entries.map(({ title, occasion, result, problem }) =>
      [title, occasion, result, problem, result === "1/2-1/2" ? phrase("games-draw") : ""].join(
        " ",
      ),
    ),
  );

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

  /** @param {number} rows */
  function refresh(rows) {
    const found = find(lastQuery);
    const more = button(phrase("games-more"), () => refresh(rows + ROWS_AT_ONCE), { class: "row" });
    count.textContent = phrase("games-found", { count: found.length, total: games.length });
    const shown = found.slice(0, rows).map((index) => row(entries[index]));
    fill(list, [...shown, found.length > rows && html("li", {}, more)]);
  }

  const label = phrase("games-filter");
  const attributes = { type: "search", placeholder: label, "aria-label": label, autofocus: true };
  const filter = html("input", { ...attributes, value: lastQuery, autocorrect: "off" });
  const count = html("small", { role: "status" });
  const list = html("ul", { class: "rows" });
  filter.addEventListener("input", () => {
    lastQuery = filter.value;
    refresh(ROWS_AT_ONCE);
    list.parentElement?.scrollTo(0, 0);
  });
  filter.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  });
  refresh(ROWS_AT_ONCE);
  const header = html("div", { class: "filter" }, filter, count);
  const dialog = openDialog(phrase("games-title"), header, list);
  dialog.classList.add("tall");
  filter.select();
  list.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
