// What Rust tells both pages about a game. The script draws it, and decides nothing.

/**
 * The way that a move takes. Its squares are, by kind:
 * - direct: start, end
 * - passage: start, entry, exit, end
 * - castle: the king's start and end, then the rook's
 * - step: the portal's start and end, then the exit if a piece is teleported
 * - placement: the portal's square
 * - null: none
 */
export interface Route {
  kind: "direct" | "passage" | "castle" | "step" | "placement" | "null";
  squares: string[];
}

/** A position, and what is pointed out in it. */
export interface Scene {
  fen: string;
  /** The move that led here. */
  route?: Route | null;
  /** The square of a king in check. */
  check?: string | null;
  /** The squares that a problem is about. */
  marked?: string[];
  /** How the game stands, where that is more than whose turn it is. */
  state?: string | null;
}

export interface Problem {
  /** Such as "Illegal move: 2. Ke3". */
  heading: string;
  message: string;
  details: string[];
}

/** One entry of a game's move list, in reading order. */
export type Item =
  | { kind: "start"; scene: Scene }
  | { kind: "move"; number: string; san: string; words: string; scene: Scene }
  | { kind: "problem"; problem: Problem; scene: Scene | null }
  | { kind: "open" | "close" }
  | { kind: "nag"; nag: number }
  | { kind: "comment" | "result" | "unplayed"; text: string };

/** A place in a game that the board can show. */
export interface Stop {
  /** Such as "ply-12", "ply-12-variation-3" or "error-1". */
  id: string;
  ply: number;
  /** Such as "12... Nf6". */
  title: string;
  words: string;
  scene: Scene;
  line: Line;
  previous: Stop | null;
  next: Stop | null;
  /** The lines that are played in place of this move. */
  variations: Line[];
  problem?: Problem;
  /** The result that is written after it. */
  result?: string;
}

/** The main line, or a variation. */
export interface Line {
  /** 0 for the main line. Variations count from 1, in reading order. */
  number: number;
  depth: number;
  /** The move that it is played in place of. */
  replaces: Stop | null;
  stops: Stop[];
}

export type Tags = Record<string, string>;

/** What is known of a game before it is opened. */
export interface Listing {
  number: number;
  tags: Tags;
  result: string;
  hasProblem: boolean;
}
