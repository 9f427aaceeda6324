// The board as SVG. A square is 100 units wide.

import { fill, html, svg } from "./dom.js";
import { FILES, RANKS, SQUARES, colorOf, readFen, roleOf } from "./fen.js";
import { phrase } from "./phrase.js";
import { journeysOf, legsOf } from "./route.js";

/** @import { Route, Scene } from "./types.js" */
/** @import { Leg } from "./route.js" */

const EMPTY_SCENE = { fen: "8/8/8/8/8/8/8/8" };

/** @param {string} letter */
export function pieceShape(letter) {
  return svg("use", { href: `#${roleOf(letter)}`, class: `piece ${colorOf(letter)}` });
}

/** @param {"white" | "black"} color */
export function portalShape(color) {
  return svg("use", { href: `#${color}-portal`, class: `portal ${color}` });
}

export class Board {
  isFlipped = false;
  /** @type {Scene} */
  scene = EMPTY_SCENE;
  /** @type {Map<string, SVGElement>} The shape of the piece on each square. */
  pieces = new Map();
  picture = svg("svg", { viewBox: "0 0 800 800", role: "img" });
  element = html("div", { class: "board" }, this.picture);
  /** Called after each drawing. */
  onDraw = () => {};

  /** @param {Scene} scene */
  draw(scene = EMPTY_SCENE) {
    this.scene = scene;
    const { pieces, portals } = readFen(scene.fen);
    const shapes = [...pieces].map(([square, letter]) => this.put(square, pieceShape(letter)));
    this.pieces = new Map([...pieces.keys()].map((square, index) => [square, shapes[index]]));
    const legs = scene.route ? legsOf(scene.route) : [];
    const isThroughPortal = legs.some((leg) => leg.kind === "teleport");
    const threats = scene.checks?.filter((route) => route.kind !== "direct") ?? [];
    fill(this.picture, [
      this.#darkSquares(),
      ...this.#tints(scene.route?.squares ?? [], "touched"),
      ...this.#tints(scene.marked ?? [], "marked"),
      ...this.#tints(scene.check ? [scene.check] : [], "check"),
      this.#coordinates(),
      this.#portals(portals),
      ...(isThroughPortal ? legs.map((leg) => this.arrow(leg)) : []),
      svg("g", { class: "threats" }, ...threats.flatMap(legsOf).map((leg) => this.arrow(leg))),
      ...shapes,
    ]);
    this.picture.setAttribute("aria-label", phrase("board", { fen: scene.fen }));
    this.onDraw();
  }

  /** @param {boolean} isFlipped Whether Black is at the bottom. */
  turn(isFlipped) {
    this.isFlipped = isFlipped;
    this.draw(this.scene);
  }

  /** @param {Route} route Slides the pieces along it, to where they are drawn. */
  animate(route) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const journey of journeysOf(route)) {
      const end = journey[journey.length - 1];
      /** @type {(square: string, opacity?: number) => Keyframe} */
      const at = (square, opacity = 1) => {
        const x = this.corner(square).x - this.corner(end).x;
        const y = this.corner(square).y - this.corner(end).y;
        return { translate: `${x}px ${y}px`, opacity };
      };
      const [start, entry, exit] = journey;
      const frames = exit
        ? [at(start), at(entry), at(entry, 0), at(exit, 0), at(exit), at(end)]
        : [at(start), at(end)];
      this.pieces.get(end)?.animate(frames, { duration: exit ? 700 : 200, easing: "ease-out" });
    }
  }

  /** Resolves once no piece is sliding. */
  async settled() {
    const slides = [...this.pieces.values()].flatMap((piece) => piece.getAnimations());
    await Promise.allSettled(slides.map((slide) => slide.finished));
  }

  /** @param {string} square */
  corner(square) {
    const index = SQUARES.indexOf(square);
    const place = this.isFlipped ? 63 - index : index;
    return { x: 100 * (place % 8), y: 100 * Math.floor(place / 8) };
  }

  /**
   * @param {string} square
   * @param {SVGElement} shape
   */
  put(square, shape) {
    const { x, y } = this.corner(square);
    shape.setAttribute("x", String(x));
    shape.setAttribute("y", String(y));
    shape.dataset.square = square;
    return shape;
  }

  /** @param {Leg} leg Its arrow stops short of both centres, to hide little of the pieces. */
  arrow(leg) {
    const from = this.corner(leg.from);
    const to = this.corner(leg.to);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    return svg("line", {
      class: `arrow ${leg.kind}`,
      x1: from.x + 50 + 22 * Math.cos(angle),
      y1: from.y + 50 + 22 * Math.sin(angle),
      x2: to.x + 50 - 36 * Math.cos(angle),
      y2: to.y + 50 - 36 * Math.sin(angle),
    });
  }

  #darkSquares() {
    const dark = SQUARES.filter((_, index) => (index + Math.floor(index / 8)) % 2 === 1);
    const corners = dark.map((square) => this.corner(square));
    const outline = corners.map(({ x, y }) => `M${x} ${y}h100v100h-100z`).join("");
    return svg("path", { class: "dark", d: outline });
  }

  /**
   * @param {string[]} squares
   * @param {string} tint
   */
  #tints(squares, tint) {
    const tile = () => svg("rect", { class: tint, width: 100, height: 100 });
    return [...new Set(squares)].map((square) => this.put(square, tile()));
  }

  #coordinates() {
    const files = FILES.map((file) =>
      svg("text", { x: this.corner(`${file}1`).x + 83, y: 795 }, file),
    );
    const ranks = RANKS.map((rank) =>
      svg("text", { x: 4, y: this.corner(`a${rank}`).y + 22 }, rank),
    );
    return svg("g", { class: "coordinates" }, ...files, ...ranks);
  }

  /** @param {string[]} portals */
  #portals([white, black]) {
    return svg(
      "g",
      { class: white === black ? "cancelled" : "active" },
      SQUARES.includes(white) && this.put(white, portalShape("white")),
      SQUARES.includes(black) && this.put(black, portalShape("black")),
    );
  }
}
