// Opening a link. It continues the game that it belongs to, or else adds one.

import { fill, html } from "../../../shared/dom.js";
import { thumbnailOf } from "../../board/thumbnail.js";
import { actionRow, goTo } from "../../forms.js";
import { houseRulesLine } from "../../rulebook.js";
import { noted, reasonOf, t } from "../../say.js";
import { letterIn } from "../../sharing/link.js";
import { Arrival } from "../../state/arrival.js";
import { mainLineOf } from "../../state/main-line.js";
import { numbered, playersLetters } from "../../state/letters.js";
import { findMatch, matchWith } from "../../state/match.js";
import { startSheets } from "../../state/sheets.js";
import { pageView, toGames } from "../page.js";
import { notedEndingOf } from "./ending.js";

/** @import { Game } from "portalchess" */
/** @import { Letter } from "../../state/state.js" */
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
  const view = pageView(t("link-title"));
  /** @type {Letter[]} Those that are yet to be received. */
  let letters = [];
  /** @type {Match | undefined} The game before, if the link is a rematch and has brought its end. */
  let ended;

  /** @param {unknown} error */
  function refuse(error) {
    const ppgn = letters[0]?.ppgn;
    const check = () => {
      startSheets(ppgn ?? "");
      goTo("#file");
    };
    const wayOut = ppgn ? { label: t("link-check"), act: check } : toGames();
    fill(view.element, [html("p", { role: "alert" }, reasonOf(error)), actionRow(wayOut)]);
  }

  function render() {
    if (letters.length === 0) return;
    const arrival = new Arrival(letters[0]);
    /** @param {() => string} settle */
    const finish = (settle) => {
      letters.shift();
      const id = settle();
      if (letters.length > 0) {
        ended = findMatch(id);
        return render();
      }
      if (ended?.isOver)
        findMatch(id)?.look({ news: noted("news-rematch") + notedEndingOf(ended).join("") });
      openGame(id);
    };
    if (arrival.own && arrival.hasParted) fill(view.element, choices(arrival, arrival.own, finish));
    else finish(() => arrival.receive());
  }

  letterIn(rest)
    .then((letter) => {
      const { previous } = letter;
      const isAwaited = previous && matchWith(previous.identity)?.isOver === false;
      letters = isAwaited ? [previous, letter] : [letter];
      if (view.element.isConnected) render();
    })
    .catch(refuse);
  return { ...view, watches: ["game"], render };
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
  const difference = hasOtherRules ? "link-other-rules" : "link-parted";
  const question = t(arrival.actsForPlayer ? "link-acts-for-you" : difference, {
    title: own.title,
  });
  const take = () => finish(() => arrival.take(own, noted("news-took-link")));
  const keep = () => finish(() => arrival.decline(own));
  return [
    html("p", { role: "alert" }, question),
    copyCard(t("link-theirs"), arrival.game, shared, { label: t("link-take"), act: take }),
    copyCard(t("link-mine"), own.game, shared, { label: t("link-keep"), act: keep }),
    html("p", {}, html("small", {}, t("link-other-kept"))),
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
    html("p", {}, moves.join(" ") || t("link-no-moves")),
    html("small", {}, houseRulesLine(rules)),
    actionRow(action),
  );
  return html("div", { class: "card game" }, thumbnailOf(scene), details);
}
