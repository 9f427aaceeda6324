"use strict";
// Displays positions that were computed beforehand. Users' text only ever goes into textContent.
const byId = (id) => document.getElementById(id);
const SHAPES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

// A game is one JSON value a line, and all but the first line are parsed only when it is shown.
const games = [...document.querySelectorAll("script.game")].map((block) => {
  const lines = block.textContent.trim().split("\n");
  return { ...JSON.parse(lines[0]), lines };
});
let shown = null;
let nodes = new Map();
let current = null;
let flipped = false;

function add(parent, name, text, className) {
  const element = parent.appendChild(document.createElement(name));
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

function titleOf({ tags, number }) {
  const known = (name) => (tags[name] && tags[name] !== "?" ? tags[name] : "");
  const players = known("White") || known("Black") ? `${known("White") || "?"} – ${known("Black") || "?"}` : "";
  return [players, known("Event")].filter(Boolean).join(", ") || (number ? `Game ${number}` : "No game");
}

function addNode(parent, text, id, view, previous) {
  const link = add(parent, "a", text);
  link.href = `#${id}`;
  const node = { id, view, link, previous, next: null };
  nodes.set(id, node);
  return node;
}

function showGame(game) {
  shown = game;
  nodes = new Map();
  document.title = byId("title").textContent = titleOf(game);
  byId("games").selectedIndex = games.indexOf(game);
  byId("tags").replaceChildren();
  for (const [name, value] of Object.entries(game.tags)) {
    add(byId("tags"), "dt", name);
    add(byId("tags"), "dd", value);
  }
  byId("moves").replaceChildren();
  const outer = [];
  let line = { box: byId("moves"), last: null, suffix: "", isFresh: false };
  let [variations, errors, followsMove] = [0, 0, false];
  const append = (node) => {
    if (line.last && !line.isFresh) line.last.next = node;
    Object.assign(line, { last: node, isFresh: false });
  };
  for (const item of game.lines.slice(1).map((text) => JSON.parse(text))) {
    if (item.kind !== "close" && !(item.kind === "nag" && /^[!?]/.test(item.text)) && !line.isFresh) line.box.append(" ");
    if (item.kind === "start") {
      append(addNode(line.box, "Start", `game-${game.number}-ply-0`, item.view, null));
    } else if (item.kind === "move") {
      const text = followsMove && item.number.endsWith("...") ? item.san : `${item.number} ${item.san}`;
      append(addNode(line.box, text, `game-${game.number}-ply-${item.ply}${line.suffix}`, item.view, line.last));
    } else if (item.kind === "open") {
      outer.push(line);
      const last = line.isFresh ? line.last : line.last.previous;
      line = { box: add(line.box, "span", "(", "variation"), last, suffix: `-variation-${++variations}`, isFresh: true };
    } else if (item.kind === "close") {
      line.box.append(")");
      line = outer.pop();
    } else if (item.kind === "error") {
      const box = add(line.box, "span", "", "error");
      if (item.view) append(addNode(box, item.token, `game-${game.number}-error-${++errors}`, item.view, line.last));
      add(box, "span", `error[${item.code}]: ${item.message}`);
      for (const note of item.notes) add(box, "span", note);
    } else {
      add(line.box, "span", item.text, item.kind);
    }
    followsMove = item.kind === "move" || (item.kind === "nag" && followsMove);
  }
}

function draw(paint, attributes) {
  const element = byId("scene").appendChild(document.querySelector(`defs [data-paint="${paint}"]`).cloneNode());
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

function drawView(view) {
  const corner = (square) => {
    const index = flipped ? 63 - square : square;
    return { x: 100 * (index % 8), y: 700 - 100 * Math.floor(index / 8) };
  };
  view.touched.forEach((square) => draw("touched", corner(square)));
  if (view.check !== null) draw("check", corner(view.check));
  view.portals.forEach((square, index) => {
    const paint = view.portals[0] === view.portals[1] ? "cancelled" : "portal";
    if (square !== null) draw(paint, { href: index ? "#black-portal" : "#white-portal", ...corner(square) });
  });
  [...view.pieces].forEach((letter, square) => {
    const shape = SHAPES[letter.toLowerCase()];
    if (shape) draw(letter < "a" ? "white" : "black", { href: `#${shape}`, ...corner(square) });
  });
  for (const [leg, ends] of view.arrows) {
    const [x1, y1, x2, y2] = ends.map((value) => (flipped ? 800 - value : value));
    draw(leg, { x1, y1, x2, y2 });
  }
}

function show(node) {
  current?.link.removeAttribute("aria-current");
  current = node;
  byId("scene").replaceChildren();
  byId("from-black").style.display = flipped ? "" : "none";
  byId("state").textContent = node ? node.view.state : "There is no position to show";
  byId("fen").textContent = node ? node.view.fen : "";
  byId("board").setAttribute("aria-label", node ? node.view.fen : "An empty board");
  byId("legend").hidden = !node?.view.fen.includes(",");
  byId("first").disabled = byId("previous").disabled = !node?.previous;
  byId("last").disabled = byId("next").disabled = !node?.next;
  if (!node) return;
  drawView(node.view);
  node.link.setAttribute("aria-current", "true");
  // Only the list scrolls, so that on a phone the board stays in sight.
  const list = byId("moves");
  const top = node.link.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight - 40) list.scrollTop = node.link.offsetTop - list.clientHeight / 3;
}

function follow(id) {
  const game = games.find(({ number }) => id.startsWith(`game-${number}-`)) ?? games[0];
  if (!game) return;
  if (game !== shown) showGame(game);
  show(nodes.get(id) ?? nodes.values().next().value);
}

// Stepping replaces the address, so that it is always a link to the ply and Back still leaves the page.
function go(id) {
  follow(id);
  location.replace(`#${id}`);
}

function walk(direction, limit) {
  let node = current;
  for (let steps = 0; steps < limit && node?.[direction]; steps++) node = node[direction];
  if (node) go(node.id);
}

const actions = {
  first: () => walk("previous", Infinity),
  previous: () => walk("previous", 1),
  next: () => walk("next", 1),
  last: () => walk("next", Infinity),
  flip: () => {
    flipped = !flipped;
    show(current);
  },
};
const KEYS = { Home: "first", ArrowUp: "first", ArrowLeft: "previous", ArrowRight: "next", ArrowDown: "last", End: "last", f: "flip" };

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
addEventListener("keydown", (event) => {
  const action = actions[KEYS[event.key]];
  const isChoosing = event.target === byId("games") && !["ArrowLeft", "ArrowRight"].includes(event.key);
  if (!action || isChoosing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
byId("moves").addEventListener("click", (event) => {
  if (!event.target.hash || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(event.target.hash.slice(1));
});
for (const game of games) add(byId("games"), "option", `${game.number ?? "-"}. ${titleOf(game)}`);
byId("games").hidden = games.length < 2;
byId("games").addEventListener("change", ({ target }) => go(`game-${games[target.selectedIndex].number}-ply-0`));
addEventListener("hashchange", () => follow(location.hash.slice(1)));
follow(location.hash.slice(1));
