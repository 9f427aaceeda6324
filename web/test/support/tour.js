// A walk through every screen of the app, in any language.

import { pack } from "../../app/sharing/packing.js";
import { openStored, touch, trial, upload } from "./app.js";
import { wordedIn } from "./words.js";

const MATED = "1. O@c4 O@h5 2. e3 a6 3. Qh5>xf7# 1-0";

/** `look` gets the name of each screen, once that is shown. */
export async function tour(tab, lang, look) {
  /** A label up to its first value. */
  const label = (id) => wordedIn(lang, `app-${id}`, { move: "", old: "", count: 1 }).trim();
  const see = async (name, selector = "h1") => {
    await tab.page.waitForSelector(selector, { visible: true });
    await look(name);
  };
  const visit = async (hash, selector) => {
    await tab.goTo(hash);
    await see(hash, selector);
  };
  const press = async (id, selector) => {
    await tab.press(label(id));
    await see(id, selector);
  };
  const dialog = async (...ids) => {
    for (const id of ids) await press(id, "dialog[open]");
    await tab.keys("Escape");
  };
  const move = async (squares, selector) => {
    await touch(tab, squares);
    await see(squares, selector);
  };

  await see("home", ".welcome");
  await dialog("settings-title");
  for (const [index, squares] of ["d1 b7", "d4 e3", "b1 b7", "f1 f5", "a1 c1"].entries()) {
    await visit(`#learn/${index + 1}`);
    await move(squares, ".good");
  }
  for (const hash of [
    "games",
    "rules/J3",
    "example/R9/1",
    "new/here",
    "new/computer",
    "new/link",
  ]) {
    await visit(`#${hash}`);
  }
  await press("new-start", ".player");
  await move("c4");
  await tab.press(label("menu-title"));
  await dialog("sides-title");

  await openStored(tab, "1. O@c4 O@h5 2. e3 a6 3. Nf3 Nc6 4. Ng5 e6 *");
  await move("f1");
  await move("b5", ".bad");
  await press("game-why", ".rule-line");
  await press("trial-play-on", ".player");
  await dialog("menu-title", "menu-send");
  for (const id of ["menu-end", "names-title", "rules-house"]) {
    await tab.press(label("menu-title"));
    await dialog(id);
  }
  await press("game-take-back", ".news");
  await tab.press(label("menu-title"));
  await dialog("version-title");
  await tab.press("3. ", ".moves");
  await press("menu-correct", ".news");
  await move("b1 c3", "dialog[open]");
  await press("misfit-repair", ".caption .good, .candidates");

  await openStored(tab, MATED.replace(/3\..*/, "*"), { color: "black", level: 1 });
  await move("d1 f7", ".finale .score");
  await press("analysis-title", ".graph");
  await press("analysis-first", ".caption .bad");
  await press("analysis-show", ".caption .good");
  await visit("#");
  await visit("#games");
  await dialog("paste-title");
  await upload(tab, "1", MATED);
  await see("restore", "[role=status]");
  await press("file-keep", "#notice p");

  const linkTo = async (ppgn) => `#link/2/${await pack({ identity: "1", ppgn })}`;
  await visit(await linkTo("1. O@c4 O@h5 *"), ".news");
  await visit(await linkTo("1. O@d4 O@h5 *"), ".card.game");

  await visit("#setup");
  await dialog("menu-title");
  await visit(`#setup/${new URLSearchParams({ fen: "8/8/8/8/8/8/8/4K3 w - - 0 1" })}`, ".bad");
  await visit(trial("6k1/1r3ppp/8/5N2/8/8/5PPP/1R4K1 w - - 0 1 b4,f5"), ".board");
  await move("b1 b7", ".ruling");
  for (const hash of ["#link/2/x/1", "#play/none", trial("8")]) await visit(hash, ".page .actions");

  await visit("#check");
  await press("check-example");
  await tab.press(label("check-submit"), "form");
  await see("question", ".candidates");
  await press("menu-title");
  await press("review-accept-all", ".caption .good");
  await tab.goTo("#check");
  await tab.fill("[name=text]", `${MATED}\n\n${MATED.replace("1-0", "0-1")}`);
  await tab.press(label("check-submit"), "form");
  await see("file", ".row");
  await dialog("file-all");
  await press("file-next", ".finding");
}
