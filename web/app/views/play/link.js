// Opening a link. It continues the game that it belongs to, or else adds one.

import { fill, html } from "../../../shared/dom.js";
import { thumbnailOf } from "../../board/thumbnail.js";
import { actionRow, goTo } from "../../forms.js";
import { houseRulesLine } from "../../rulebook.js";
import { reasonOf, t } from "../../say.js";
import { letterIn } from "../../sharing/link.js";
import { Arrival } from "../../state/arrival.js";
import { mainLineOf } from "../../state/main-line.js";
import { numbered, playersLetters } from "../../state/letters.js";
import { startSheets } from "../../state/sheets.js";
import { pageView, toGames } from "../page.js";

/** @import { Game } from "portalchess" */
/** @import { Letter } from "../../sharing/link.js" */
/** @import { Match } from "../../state/match.js" */
/** @import { Action, View } from "../../types.js" */

/** Of the moves in which two copies differ, so many are listed. */
const MOVES_LISTED = 6;

/** @param {string} id */
const openGame = (id) => location.replace(`#play/${id}`);

/**
 * @param {string} rest
 * @returns {View}
 */
export function linkView(rest) {
  const view = pageView(t("link.title"));
  /** @type {Letter | undefined} */
  let letter;
  let isDone = false;

  /** @param {unknown} error */
  function refuse(error) {
    const ppgn = letter?.ppgn;
    const check = () => {
      startSheets(ppgn ?? "");
      goTo("#file");
    };
    const wayOut = ppgn ? { label: t("link.check"), act: check } : toGames();
    fill(view.element, [html("p", { role: "alert" }, reasonOf(error)), actionRow(wayOut)]);
  }

  function render() {
    if (!letter || isDone) return;
    const arrival = new Arrival(letter);
    /** @param {() => string} settle */
    const finish = (settle) => {
      isDone = true;
      openGame(settle());
    };
    if (arrival.own && arrival.hasParted) fill(view.element, choices(arrival, arrival.own, finish));
    else finish(() => arrival.receive());
  }

  letterIn(rest)
    .then((opened) => {
      letter = opened;
      render();
    })
    .catch(refuse);
  return { ...view, watches: ["game"], render, close: () => (isDone = true) };
}

/**
 * @param {Arrival} arrival
 * @param {Match} own
 * @param {(settle: () => string) => void} finish
 */
function choices(arrival, own, finish) {
  const [theirs, mine] = [arrival.game, own.game].map(mainLineOf);
  const parting = theirs.findIndex(({ move }, ply) => move !== mine[ply]?.move);
  const shared = parting < 0 ? theirs.length : parting;
  const hasOtherRules = arrival.game.standing().rules !== own.standing.rules;
  const question = t(hasOtherRules ? "link.otherRules" : "link.parted", { title: own.title });
  const take = () => finish(() => arrival.take(own, t("news.tookLink")));
  const keep = () => finish(() => arrival.decline(own));
  return [
    html("p", { role: "alert" }, question),
    copyCard(t("link.theirs"), arrival.game, shared, { label: t("link.take"), act: take }),
    copyCard(t("link.mine"), own.game, shared, { label: t("link.keep"), act: keep }),
    html("p", {}, html("small", {}, t("link.otherKept"))),
  ];
}

/**
 * @param {string} title
 * @param {Game} game
 * @param {number} shared How many first moves the other copy has too.
 * @param {Action} action
 */
function copyCard(title, game, shared, action) {
  const { scene, rules, result } = game.standing();
  const own = mainLineOf(game).slice(shared);
  const moves = own
    .slice(0, MOVES_LISTED)
    .map((it) => numbered(it, { ...playersLetters(), rules }));
  if (own.length > MOVES_LISTED) moves.push("…");
  if (result !== "*") moves.push(result);
  const details = html(
    "div",
    {},
    html("b", {}, title),
    html("p", {}, moves.join(" ") || t("link.noMoves")),
    html("small", {}, houseRulesLine(rules)),
    actionRow(action),
  );
  return html("div", { class: "card game" }, thumbnailOf(scene), details);
}
