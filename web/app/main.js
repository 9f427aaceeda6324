// The app: it loads the library, and shows the view that the address names.

import init from "portalchess";
import { byId, fill, html, icon } from "../shared/dom.js";
import { stopBackground } from "./background.js";
import { messageOf, notify } from "./notice.js";
import { checkView } from "./views/check.js";
import { editorView } from "./views/editor.js";
import { gamesView } from "./views/games.js";
import { linkView } from "./views/link.js";
import { playView } from "./views/play.js";
import { reportView } from "./views/report.js";
import { rulesView } from "./views/rules.js";
import { exampleView, trialView } from "./views/trial.js";

/** @import { View } from "./types.js" */

const SECTIONS = [
  ["play", "Play", "M7 20h10M9 20c0-4 1-6 1-9h4c0 3 1 5 1 9M12 11a3.5 3.5 0 1 1 .01 0"],
  ["setup", "Settle", "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 3 0 0 0 6 0zM19 7l-3 7a3 3 0 0 0 6 0z"],
  ["check", "Check", "M6 3h12v18H6zM9 13l2 2 4-5"],
  ["rules", "Rules", "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14"],
  ["games", "Games", "M3 19V5h6l2 3h10v11z"],
];

/** @type {Map<string, [section: string, view: (rest: string) => View]>} By an address's start. */
const ROUTES = new Map([
  ["play", ["play", playView]],
  ["link", ["play", linkView]],
  ["setup", ["setup", editorView]],
  ["try", ["setup", trialView]],
  ["check", ["check", checkView]],
  ["report", ["check", reportView]],
  ["rules", ["rules", rulesView]],
  ["example", ["rules", exampleView]],
  ["games", ["games", gamesView]],
]);

/** @type {View | undefined} */
let view;

function followAddress() {
  const [name, ...rest] = location.hash.slice(1).split("/");
  const [section, makeView] = ROUTES.get(name) ?? ["play", () => playView("")];
  view?.close?.();
  stopBackground();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const link of byId("sections").querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${section}` ? "page" : null;
  }
  document.body.style.removeProperty("--notes-height");
  view = makeView(rest.join("/"));
  document.title = `${view.title} · Portal Chess`;
  fill(byId("view"), [view.element]);
  scrollTo(0, 0);
  view.open?.();
}

async function start() {
  const links = SECTIONS.map(([name, label, path]) =>
    html("a", { href: `#${name}` }, icon(path), label),
  );
  fill(byId("sections"), links);
  await init();
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", (event) => view?.press?.(event));
  followAddress();
}

start().catch((error) => notify(`The app could not start: ${messageOf(error)}`));
// Browsers offer service workers only on HTTPS and on localhost.
navigator.serviceWorker?.register("service-worker.js").catch((error) => {
  notify(`The app will not work offline: ${messageOf(error)}`);
});
