// The replay page. It runs before its games have loaded, and shows one as soon as it can.

import { byId, fill, html } from "../shared/dom.js";
import { phrase } from "../shared/phrase.js";
import { occasionOf, openPicker, titleOf } from "../shared/picker.js";
import { prefaceOf, showRules } from "./about.js";
import { hashOf, pushAddress, readAddress, replaceAddress, watchAddress } from "./address.js";
import { readItems, readListing } from "./read.js";
import { ReplayScreen } from "./screen.js";
import "./wording.js";

const articles = document.getElementsByTagName("article");
const viewer = new ReplayScreen((stop) => hashOf(addressOf(stop.id)));
const tagList = html("dl", { class: "pairs" });
const fenText = html("code", { id: "fen" });
/** @type {HTMLElement | undefined} */
let shown;

/** @param {HTMLElement | undefined} article */
const numberOf = (article) => Number(article?.dataset.game);

/**
 * @param {string} stop
 * @returns {import("./address.js").Address}
 */
function addressOf(stop) {
  return { game: numberOf(shown), stop, isFlipped: viewer.board.isFlipped };
}

/** @param {HTMLElement} article */
function showGame(article) {
  shown = article;
  const { number, tags } = readListing(article);
  const title = titleOf(tags, number ? phrase("games-numbered", { number }) : phrase("games-none"));
  document.title = title;
  // Where both names do not fit on one line, each gets its own.
  const names = title.split(/(?<=^[^–]*–) /).map((name) => html("span", {}, name));
  fill(byId("title"), [names[0], names[1] && " ", names[1]]);
  byId("occasion").textContent = occasionOf(tags);
  const pairs = Object.entries(tags);
  fill(
    tagList,
    pairs.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
  const items = readItems(article);
  viewer.preface.textContent = prefaceOf(article, tags, items);
  viewer.load(items);
}

/** Shows what the address names, or the nearest that there is. */
function followAddress() {
  const { game, stop, isFlipped } = readAddress();
  const isLoading = document.readyState === "loading";
  const whole = isLoading ? [...articles].slice(0, -1) : [...articles];
  const nearest = whole.find((article) => numberOf(article) >= game);
  const article = nearest ?? (isLoading ? undefined : whole.at(-1));
  if (!article) return;
  viewer.board.turn(isFlipped);
  if (article !== shown) showGame(article);
  viewer.show(viewer.tree.find(stop));
}

function chooseGame() {
  openPicker([...articles].map(readListing), numberOf(shown), (game) => {
    pushAddress({ ...addressOf("ply-0"), game });
    followAddress();
  });
}

function noticeGames() {
  byId("choose").hidden = articles.length < 2;
  if (!shown) followAddress();
}

document.body.classList.add("scripted");
byId("viewer").append(viewer.element);
viewer.sheet.append(html("footer", {}, tagList, html("p", {}, fenText)));
viewer.board.onDraw = () => (fenText.textContent = viewer.stop?.scene.fen ?? "");
viewer.onGo = viewer.onFlip = () => replaceAddress(addressOf(viewer.stop?.id ?? "ply-0"));
viewer.board.draw();
byId("choose").addEventListener("click", chooseGame);
byId("rules").addEventListener("click", () => showRules(shown));
addEventListener("keydown", (event) => viewer.press(event));
addEventListener("resize", () => viewer.makeRoom());
addEventListener("DOMContentLoaded", noticeGames);
new MutationObserver(noticeGames).observe(document.body, { childList: true });
watchAddress(followAddress);
