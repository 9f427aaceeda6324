// By link, each player acts only for themselves, and all that they do arrives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { canShare, deliver, hasMoves, send, touch, useApp } from "./support/app.js";

const open = useApp();
const phone = (t, hash = "") => open(t, hash, { prepare: canShare });

/** Ania has placed her portal, and Ben has her link. */
async function begin(t) {
  const [ben, ania] = [await phone(t), await phone(t, "#new/link")];
  await ania.fill("[name=you]", "Ania");
  await ania.press("Start");
  await touch(ania, "c4");
  const link = await deliver(ania, ben);
  await hasMoves(ben, "1. O@c4");
  return { ania, ben, link };
}

test("a player who opens their own link takes their own side, and plays on", async (t) => {
  const { ben, link } = await begin(t);
  const ania = await phone(t, link);
  await ania.choose("Change sides", "Play both sides", "Menu", "Change sides", "I play White");
  await ania.shows(".near .name", "Ania");
  await ben.page.bringToFront();
  await touch(ben, "h5");
  await deliver(ben, ania);
  await touch(ania, "e2 e3");
  await hasMoves(ania, "1. O@c4 O@h5 2. e3");
});

test("a player resigns only for themselves, and a draw is an offer", async (t) => {
  const { ania, ben } = await begin(t);
  await touch(ben, "h5");
  await ben.choose("Menu", "Resign or draw");
  await ben.shows("dialog .menu button", /^Black resigns\s+Ania wins.\s+Offer a draw[^]*link.$/);
  await ben.press("Offer a draw");
  await deliver(ben, ania);
  await ania.shows(".news", /Black offers a draw/);
  await touch(ania, "e2 e3");
  await deliver(ania, ben);
  await hasMoves(ben, "2. e3");
  assert.doesNotMatch((await ben.texts(".caption"))[0], /draw/);
  await ben.choose("Menu", "Resign or draw", "Offer a draw");
  await deliver(ben, ania);
  await ania.press("Accept the draw");
  await deliver(ania, ben, "Send the link");
  await hasMoves(ben, "2. e3 1/2-1/2");
  await ania.page.bringToFront();
  assert.match(await send(ania, "See the board", "Send again"), /^#link/);
});

test("a result that one player gave alone is not stated as a fact", async (t) => {
  const { ania, ben } = await begin(t);
  await ben.choose(
    "Menu",
    "Change sides",
    "Play both sides",
    "Menu",
    "Resign or draw",
    "Ania resigns",
  );
  await deliver(ben, ania, "Menu", "Send or save", "Share");
  await ania.shows(".news", /Only you can do that/);
  await hasMoves(ania, "1. O@c4");
  await ben.page.bringToFront();
  await ben.choose("Menu", "Undo the result", "Menu", "Resign or draw", "Agree a draw");
  await deliver(ben, ania, "Menu", "Send or save", "Share");
  await ania.shows(".news", /offers a draw/);
  await hasMoves(ania, "1. O@c4");
});

test("a link that only adds a name brings it, and disputes no move", async (t) => {
  const { ania, ben } = await begin(t);
  await touch(ben, "h5");
  await ania.page.bringToFront();
  await ania.choose("Menu", "Names");
  await ania.fill("[name=White]", "Anna");
  await ania.fill("[name=Black]", "Ben");
  await deliver(ania, ben, "Done", "Send the link");
  await ben.shows("h1", "Anna – Ben");
  await hasMoves(ben, "1. O@c4 O@h5");
  await deliver(ben, ania);
  await hasMoves(ania, "1. O@c4 O@h5");
});

test("a rematch brings the result that was not sent", async (t) => {
  const { ania, ben } = await begin(t);
  await ben.choose("Menu", "Resign or draw", "Black resigns", "Rematch");
  await touch(ben, "a4");
  await deliver(ben, ania);
  await ania.shows(".news", /Your last game has ended: Ania wins/);
  await hasMoves(ania, "1. O@a4");
  await ania.goTo("#games");
  await ania.shows(".game p", /Ania wins. Black resigned/);
});

test("tried moves are played only as far as they are the player's own", async (t) => {
  const { ben } = await begin(t);
  await ben.press("Try moves");
  await touch(ben, "h5 e2 e3");
  await ben.press("Play on");
  await ben.shows("dialog p", /Your friend makes their own moves/);
  await ben.press("Play the move that was tried");
  await ben.shows(".moves", /O@c4\s+O@h5$/);
});

test("a resignation that is sent from the player's own side needs their word", async (t) => {
  const { ania, ben } = await begin(t);
  await ben.choose("Menu", "Change sides", "I play White");
  await ben.choose("Menu", "Resign or draw", "Ania resigns");
  const link = await deliver(ben, ania);
  await ania.shows("main [role=alert]", /only if that was you/);
  await ania.press("Keep mine");
  await hasMoves(ania, "1. O@c4");
  await ania.goTo(link);
  await ania.press("Take the link's");
  await hasMoves(ania, "1. O@c4 0-1");
});

test("an offer of a draw that is made for the player needs their word", async (t) => {
  const { ania, ben } = await begin(t);
  await ben.choose("Menu", "Change sides", "I play White");
  await ben.choose("Menu", "Resign or draw", "Offer a draw");
  await deliver(ben, ania);
  await ania.shows("main [role=alert]", /only if that was you/);
});

test("moves that are made for the player need their word, however often they come", async (t) => {
  const { ania, ben } = await begin(t);
  await ben.choose("Menu", "Change sides", "Play both sides");
  await touch(ben, "h5 f2 f3 e7 e6");
  const link = await deliver(ben, ania, "Menu", "Send or save", "Share");
  await ania.shows("main [role=alert]", /only if that was you/);
  await ania.press("Keep mine");
  await hasMoves(ania, "1. O@c4");
  await ania.goTo(link);
  await ania.press("Take the link's");
  await hasMoves(ania, "1. O@c4 O@h5 2. f3 e6");
  await ania.press("Undo");
  await hasMoves(ania, "1. O@c4");
});

test("a new name stays on both phones when links cross", async (t) => {
  const { ania, ben } = await begin(t);
  await touch(ben, "h5");
  await ania.page.bringToFront();
  await ania.choose("Menu", "Names");
  await ania.fill("[name=White]", "Anna");
  const crossing = await send(ania, "Done", "Send the link");
  await deliver(ben, ania);
  await hasMoves(ania, "1. O@c4 O@h5");
  await ania.shows("h1", "Anna – Black");
  await ben.page.bringToFront();
  await ben.goTo(crossing);
  await ben.shows("h1", "Anna – Black");
  await ania.page.bringToFront();
  await touch(ania, "e2 e3");
  await ania.choose("Menu", "Names");
  await ania.fill("[name=White]", "Ania");
  await deliver(ania, ben, "Done", "Send the link");
  await hasMoves(ben, "2. e3");
  await ben.shows("h1", "Ania – Black");
});

test("a move that was tried and then played declines an offer of a draw", async (t) => {
  const { ania, ben } = await begin(t);
  await ania.page.bringToFront();
  await ania.choose("Menu", "Resign or draw", "Offer a draw");
  await deliver(ania, ben);
  await ben.shows(".news", /Ania offers a draw/);
  await ben.press("Try moves");
  await touch(ben, "h5");
  await ben.choose("Play on", "Play the move that was tried");
  await deliver(ben, ania);
  await hasMoves(ania, "1. O@c4 O@h5");
  for (const tab of [ania, ben]) assert.doesNotMatch((await tab.texts(".caption"))[0], /draw/);
});
