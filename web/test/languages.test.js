// Both pages in Polish, and in the made-up language that shows any word that is not translated.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openStored, storedGames, touch, useApp } from "./support/app.js";
import { portalchess, read, replayPage } from "./support/files.js";
import { tour } from "./support/tour.js";

const open = useApp();

/** For the option `prepare`. */
const browserIn = (...tags) => `{
  const values = { languages: { value: ${JSON.stringify(tags)} }, language: { value: "${tags[0]}" } };
  Object.defineProperties(navigator, values);
}`;
const languageOf = (tab) => tab.page.evaluate(() => document.documentElement.lang);

/** Moves, dates, positions and names of formats are in no language, and each language names itself. */
const NO_WORDS =
  /\S+\/\S+\/\S+( \S+){0,6}|\b[A-Z][a-z]{2} \d+, [\d:]+\s[AP]M|\S*[a-h][1-8]\S*|\b[RJ]\d+|English|Polski/g;

/** The plain Latin words that a person could read or hear. Fields and tags hold users' text. */
async function assertNoEnglish(tab, screen) {
  const texts = await tab.page.evaluate(() => {
    const data = "script, style, svg, textarea, article, noscript, footer, #rule-list, .excerpt";
    const elements = [...document.querySelectorAll("title, body *")];
    return elements
      .filter((it) => !it.closest(data) && !it.id.startsWith("page-"))
      .flatMap((it) => [
        ...["aria-label", "title", "placeholder"].map((name) => it.getAttribute(name) ?? ""),
        ...[...it.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ]);
  });
  assert.match(texts.join(), /[ａ-ｚ]{3}/, screen);
  const english = texts.filter((text) => /[a-z]{2}/i.test(text.replace(NO_WORDS, "")));
  assert.deepEqual(english, [], screen);
}

test("no screen of the app has a word from outside the catalogue", async (t) => {
  const tab = await open(t, "", { prepare: browserIn("qps") });
  await tour(tab, "qps", (screen) => assertNoEnglish(tab, screen));
});

test("nor has the replay page", async (t) => {
  const repaired = portalchess(["repair"], "1. e4 e5 2. Nf6 3. d3 d6 *");
  const noted = `[Rules "blocked=stop"]\n\n1. O@e4 $14 $99 {[%clk 0:01:00] [%eval 1]} O@a5
    (1... O@b5) 2. Ke3 *`;
  const tab = await open(t);
  await tab.page.goto(replayPage("made-up", `${repaired}\n${noted}`, "qps"));
  for (const place of ["1-ply-0", "2-ply-0", "2-ply-2-variation-1", "2-error-1"]) {
    await tab.goTo(`#game-${place}`);
    await assertNoEnglish(tab, place);
  }
  for (const button of ["#choose", "#rules"]) {
    await tab.page.click(button);
    await assertNoEnglish(tab, button);
    await tab.keys("Escape");
  }
});

test("a Polish browser plays, checks a sheet and reads the rules in Polish", async (t) => {
  const tab = await open(t, "", { prepare: browserIn("pl-PL", "en") });
  await tab.choose("Dwie osoby", "Zacznij");
  assert.equal(await languageOf(tab), "pl");
  await touch(tab, "c4 h5 g1 f4");
  await tab.shows(".caption .bad", /^Tak nie wolno: skoczek z g1 nie może pójść na f4/);
  await touch(tab, "e2 e3 a7 a6 d1 f7");
  await tab.shows(".moves", /Hh5>xf7#/);
  await tab.shows(".finale h2", "Białe wygrywają.");

  await tab.goTo("#check");
  await tab.fill("[name=text]", "1. e4 e5 2. Sf3 Sc6 *\n\n".repeat(4) + "1. e4 e5 2. Ke3 *");
  await tab.press("Sprawdź", "form");
  await tab.shows("[role=status]", "Jest tu 5 partii. Jedną trzeba przejrzeć.");
  await tab.press("Następny błąd");
  await tab.shows(".finding p", /^Błąd: król z e1 nie może pójść na e3/);

  await tab.goTo("#rules");
  await tab.choose("Ogłoszone zasady", "Wypróbuj: zasada R9", "Wypróbuj Wxc4>xe6");
  await tab.shows(".caption", /czarnego skoczka na c4 oraz czarnego gońca na e6/);
});

test("Settings changes the language at once, and neither the letters nor what is stored", async (t) => {
  const tab = await open(t, "", { prepare: browserIn("de", "en-GB") });
  await openStored(tab, '[Black "Computer, level 2"]\n\n1. e4 e5 2. Nf3 Nc6 *');
  await tab.press("Take back");
  await tab.shows(".news", /^2\.\.\. Sc6 has been taken back/);
  const stored = await storedGames(tab);
  await tab.choose("Menu", "Settings");
  await tab.shows("[name=lang]", "English\nPolski");
  await tab.select("[name=lang]", "pl");
  await tab.shows("dialog h2", "Ustawienia");
  await tab.holds("[name=pieces]", "de");
  await tab.page.reload();
  await tab.shows(".news", /^Cofnięto ruch 2\.\.\. Sc6/);
  await tab.shows("h1", "Białe – Komputer, poziom 2");
  await tab.choose("Menu", "Wcześniejsze wersje");
  await tab.shows("dialog small", /^\d+ [a-zź]{3},? \d+:\d+ · Cofnięto ruch/);
  assert.deepEqual(await storedGames(tab), stored);
});

test("a sentence that an earlier release has stored is shown as it is", async (t) => {
  const tab = await open(t, "", { prepare: browserIn("pl") });
  const saved = "2026-07-14T09:30:00.000Z";
  const versions = [{ ppgn: "1. d4 *", saved, cause: "1. d4 has been taken back." }];
  const game = JSON.stringify({ version: 2, ppgn: "1. e4 *", saved, versions });
  await tab.page.evaluate((game) => localStorage.setItem("portalchess.game.old", game), game);
  await tab.goTo("#play/old");
  await tab.choose("Menu", "Wcześniejsze wersje");
  await tab.shows("dialog small", /· 1\. d4 has been taken back\.$/);
});

test("a replay page is in the language that it was made in", async (t) => {
  const repaired = portalchess(["repair"], "1. e4 e5 2. Nf6 3. d3 d6 *");
  const tab = await open(t);
  const games = `${read("fixtures/games/holiday.ppgn")}\n${repaired}`;
  await tab.page.goto(`${replayPage("polish", games, "pl")}#game-1-ply-16`);
  assert.equal(await languageOf(tab), "pl");
  await tab.press("Następny ruch");
  await tab.shows(".state", "Białe wygrywają (1-0)");
  await tab.shows(".words", /czarnego gońca na e4 oraz czarnego hetmana na b4/);
  await tab.goTo("#game-2");
  await tab.shows(".comment", /^Naprawiono: ten ruch pominięto w zapisie/m);
});
