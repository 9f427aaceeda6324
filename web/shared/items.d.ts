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
  /** A way by which that king could be taken. */
  checks?: Route[];
  /** The squares that a problem is about. */
  marked?: string[];
  /** How the game stands, where that is more than whose turn it is. */
  state?: string | null;
}

export interface Capture {
  square: string;
  /** Its FEN letter. */
  piece: string;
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
  | { kind: "move"; number: string; san: string; words: string; captures?: Capture[]; scene: Scene }
  | { kind: "problem"; problem: Problem; scene: Scene | null }
  | { kind: "open" | "close" }
  | { kind: "nag"; nag: number }
  | { kind: "comment" | "result" | "unplayed"; text: string };
