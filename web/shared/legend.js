// How to read the board and the moves.

import { portalShape } from "./board.js";
import { html, svg } from "./dom.js";

const NOTATION = [
  ["O@e4", "A player places their portal on e4."],
  ["Oe5", "The portal steps to e5, in place of a piece's move."],
  ["Bc4>h8", "A bishop enters the portal on c4, comes out of the other, and ends on h8."],
  ["Oe5>a5", "The portal steps onto a piece on e5, which is teleported to a5."],
  ["Bxc4>xf6", "Each x is a capture: here one on each portal."],
];

export function legendElement() {
  /** @param {"white" | "black"} color */
  const sample = (color) =>
    svg(
      "svg",
      { class: "sample", viewBox: "0 0 100 100", "aria-hidden": "true" },
      portalShape(color),
    );
  const rows = [
    [sample("white"), "The blue ring is White's portal."],
    [sample("black"), "The orange diamond is Black's portal."],
    ...NOTATION.map(([move, meaning]) => [html("code", {}, move), meaning]),
  ];
  const cells = rows.flatMap(([term, meaning]) => [html("dt", {}, term), html("dd", {}, meaning)]);
  return html("dl", { class: "pairs" }, ...cells);
}
