// The app: it loads the library and the store, and shows the view that the address names.

import init from "portalchess";
import { byId, fill, html, icon } from "../shared/dom.js";
import { guardAgainstDoubleTaps, noteNewScreen } from "./double-tap.js";
import { ICONS } from "./icons.js";
import { dismissNotice, notify } from "./notice.js";
import { lang, reasonOf, setLanguage, t } from "./say.js";
import { ReadError, retryStorage } from "./state/storage.js";
import { openStore, read } from "./state/store.js";
import { watchVersions } from "./updates.js";
import { analysisView } from "./views/analysis/analysis.js";
import { checkView } from "./views/check/form.js";
import { fileView } from "./views/check/file.js";
import { mendView, reviewView } from "./views/check/sources.js";
import { editorView } from "./views/settle/editor.js";
import { trialView } from "./views/settle/sources.js";
import { gamesView } from "./views/games.js";
import { homeView } from "./views/home.js";
import { exampleView } from "./views/learn/example.js";
import { lessonView } from "./views/learn/lesson.js";
import { rulesView } from "./views/learn/rules.js";
import { failureView } from "./views/page.js";
import { linkView } from "./views/play/link.js";
import { newGameView } from "./views/play/new-game.js";
import { restoreView } from "./views/restore.js";
import { playView } from "./views/play/play.js";

/** @import { Topic } from "./state/state.js" */
/** @import { View } from "./types.js" */

/** @type {Map<string, (rest: string) => View>} By the first part of an address. */
const ROUTES = new Map(
  Object.entries({
    new: newGameView,
    play: playView,
    analysis: analysisView,
    link: linkView,
    mend: mendView,
    games: gamesView,
    restore: restoreView,
    setup: editorView,
    try: trialView,
    check: checkView,
    file: fileView,
    report: reviewView,
    learn: lessonView,
    rules: rulesView,
    example: exampleView,
  }),
);

/** @type {View | undefined} */
let view;

/** @param {View} next */
function show(next) {
  view?.close?.();
  view = next;
  const { back, subtitle, tools = [] } = next;
  const arrow = html("a", { id: "back", "aria-label": t("back") }, icon(ICONS.back));
  const logo = html("img", { src: "icon-192.png", alt: "" });
  const heading = html("div", {}, html("h1", { id: "title" }), subtitle);
  fill(byId("top"), [back === undefined ? logo : arrow, heading, ...tools]);
  fill(byId("view"), [next.element]);
  scrollTo(0, 0);
  render();
  noteNewScreen();
}

/** @param {unknown} error Whatever a view cannot get over is said, and the screen is never blank. */
function showFailure(error) {
  const again = { label: t("try-again"), act: () => retryStorage().then(followAddress) };
  show(failureView(t("failed"), reasonOf(error), error instanceof ReadError ? again : undefined));
}

/** @param {ErrorEvent | PromiseRejectionEvent} event An action that could not read has not happened. */
function sayIfUnread(event) {
  const error = "reason" in event ? event.reason : event.error;
  if (!(error instanceof ReadError)) return;
  event.preventDefault();
  notify(error.message);
  retryStorage();
}

function render() {
  if (!view) return;
  try {
    view.render?.();
    document.getElementById("back")?.setAttribute("href", view.back ?? "#");
    byId("title").textContent = view.title;
    document.title = view.back === undefined ? view.title : `${view.title} · ${t("name")}`;
  } catch (error) {
    showFailure(error);
  }
}

function followAddress() {
  const [name, ...rest] = location.hash.slice(1).split("/");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (view) dismissNotice();
  try {
    show((ROUTES.get(name) ?? homeView)(rest.join("/")));
  } catch (error) {
    showFailure(error);
  }
}

/** A storage that cannot be read must not stop the app from saying so. */
function chosenLanguage() {
  try {
    return read("settings").lang;
  } catch {
    return "";
  }
}

/** @param {Topic[]} topics In another language the view is made anew, with its title and buttons. */
function followStore(topics) {
  const old = lang;
  if (topics.includes("settings")) setLanguage(read("settings").lang);
  if (view && lang !== old) followAddress();
  else if (topics.some((topic) => view?.watches?.includes(topic))) render();
}

async function start() {
  setLanguage(chosenLanguage());
  fill(byId("view"), [html("p", { class: "page" }, t("loading"))]);
  await Promise.all([init(), openStore(followStore)]);
  guardAgainstDoubleTaps();
  addEventListener("error", sayIfUnread);
  addEventListener("unhandledrejection", sayIfUnread);
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", (event) => view?.press?.(event));
  // A page that the browser has put to sleep misses what other tabs do meanwhile.
  document.addEventListener("visibilitychange", () => retryStorage().then(render));
  followAddress();
}

start().catch((error) => {
  const again = { label: t("try-again"), act: () => location.reload() };
  show(failureView(t("not-started"), reasonOf(error), again));
});
watchVersions();
