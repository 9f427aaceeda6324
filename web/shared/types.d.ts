import type { Item, Problem, Scene } from "./items.js";

export type * from "./items.js";

/** A place in a game that the board can show. */
export interface Stop {
  /** Such as "ply-12", "ply-12-variation-3" or "error-1". */
  id: string;
  ply: number;
  /** Such as "12... Nf6". */
  title: string;
  words: string;
  /** Its move in coordinate notation. The app has it, but for a null move. */
  coordinate?: string | null;
  /** The FEN letters of the pieces that its move captures. */
  captured: string[];
  /** The comments and glyphs that follow it. */
  notes: Item[];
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
