// A stored game at a glance.

import { stateOf } from "../../shared/caption.js";
import { html } from "../../shared/dom.js";
import { readFen } from "../../shared/fen.js";
import { thumbnailOf } from "../board/thumbnail.js";
import { t, timeOf } from "../say.js";
import { endingOf } from "./play/ending.js";

/** @import { Match } from "../state/match.js" */

/** @param {Match} match */
function statusOf(match) {
  const { scene, turn } = match.standing;
  if (match.mustSend) return t("game-unsent");
  if (match.isOver) return endingOf(match).join(" ");
  if (match.isAway) return t("game-waiting", match.player(turn));
  return t("game-at", { number: readFen(scene.fen).number, state: stateOf(scene) });
}

/**
 * @param {Match} match
 * @param {HTMLElement} [tool]
 */
export function gameCard(match, tool) {
  return html(
    "div",
    { class: "card game" },
    thumbnailOf(match.standing.scene, match.isFlipped),
    html(
      "div",
      {},
      html("a", { href: `#play/${match.id}` }, match.title),
      html("p", {}, statusOf(match)),
      html("small", {}, timeOf(match.kept.saved)),
    ),
    tool,
  );
}
