// What both pages draw of a game. A replay page has less than the module gives, and also problems.

import type { Capture, Item as GameItem, Route, Scene as WholeScene } from "portalchess";

export type { Capture, Route };

/** A position, and what is pointed out in it. */
export type Scene = Pick<WholeScene, "fen"> & Partial<WholeScene>;

export interface Problem {
  /** Such as "Illegal move: 2. Ke3". */
  heading: string;
  message: string;
  details: string[];
}

/** One entry of a game's move list, in reading order. */
export type Item =
  | Exclude<GameItem, { kind: "start" | "move" }>
  | { kind: "start"; scene: Scene }
  | {
      kind: "move";
      number: string;
      san: string;
      coordinate?: string | null;
      words: string;
      captures?: Capture[];
      scene: Scene;
    }
  | { kind: "problem"; problem: Problem; scene: Scene | null }
  | { kind: "unplayed"; text: string };
