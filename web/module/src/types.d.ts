// A `Game` can be disposed of with `using`, which ES2022 does not know.
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

export type Result = "1-0" | "0-1" | "1/2-1/2" | "*";

/** Where a game starts. By default that is the start of Portal Chess under the usual rules. */
export interface Start {
  /** An extended FEN. */
  fen?: string;
  /** House rules, such as "blocked=stop promotion=queen". */
  rules?: string;
}

/** How a game stands after its last move. */
export interface Standing {
  scene: Scene;
  turn: "white" | "black";
  plies: number;
  status: "setup" | "playing" | "checkmate" | "stalemate" | "insufficient-material";
  result: Result;
  canClaimDraw: boolean;
  /** The house rules that differ from the usual ones. */
  rules: string;
}

export interface Letters {
  /** The code of a language of piece letters, such as "pl". The default is English. */
  pieces?: string;
}

/** Pieces are FEN letters, and a portal is "O" or "o". */
export interface Move {
  /** In algebraic notation, such as "Bxc4>xf6+". */
  san: string;
  /** Such as "f1c4f6". */
  coordinate: string;
  kind: Exclude<Route["kind"], "null">;
  piece: string;
  from: string | null;
  /** The portal that a passage enters. */
  entry: string | null;
  to: string;
  route: Route;
  captures: Capture[];
  relocations: { piece: string; from: string; to: string }[];
  /** What a pawn becomes. */
  promotion: string | null;
  /** The position after it, and how the game stands there. */
  fen: string;
  check: boolean;
  status: Standing["status"];
  /** What it does, in a few sentences. */
  words: string;
}

export type Attempt =
  | { move: Move; refusal: null; warnings: Diagnostic[] }
  | { move: null; refusal: Diagnostic; warnings: Diagnostic[] };

export interface Dropping {
  /** Lets the later moves that no longer fit go, and the result. Their notes stay as comments. */
  drop?: boolean;
}

export interface Correction {
  /** Whether the game has changed. */
  isApplied: boolean;
  /** Why a new move is not legal. */
  refusal: Diagnostic | null;
  misfit: Misfit | null;
}

/** The later moves that a correction has no place for. */
export interface Misfit {
  /** How many moves of the corrected game come before them. */
  ply: number;
  /** In English. */
  moves: string[];
  /** Why the first is refused. */
  diagnostic: Diagnostic;
  /** The corrected game with all its later moves as they were written. Give `repair` this, and the new move as `played`. */
  ppgn: string;
}

/** What other house rules make of a move. */
export interface Ruling {
  rules: string;
  /** The settings that it has and the game has not, or the other way round. */
  switches: string[];
  isLegal: boolean;
  /** What the move does there, or why it is refused. */
  words: string;
}

export interface Diagnostic {
  severity: "error" | "warning";
  /** Such as "must-teleport". */
  code: string;
  message: string;
  label: string | null;
  help: string[];
  rules: { id: string; summary: string }[];
  suggestions: string[];
  /** Earlier moves that may hold the real slip, likeliest first. */
  suspects: { line: number; column: number; ply: number; token: string; suggestion: string }[];
  /** Lines and columns count from 1, and columns count characters. */
  line: number;
  column: number;
  end_column: number;
  token: string;
  /** How many moves of its line come before it. */
  ply: number;
  fen: string | null;
  /** The squares that the message is about. */
  squares: string[];
}

/** How to read games whose tags do not say. */
export interface Reading extends Letters {
  /** House rules. */
  rules?: string;
  /** The encoding of a file's bytes, such as "windows-1250". Leave it out for a string. */
  encoding?: string;
}

/** One game of a text. */
export interface Report {
  /** As it is written. The texts of all reports make up the whole. */
  text: string;
  tags: Record<string, string>;
  result: Result;
  isValid: boolean;
  diagnostics: Diagnostic[];
  /** How many more there are. */
  omittedDiagnostics: number;
  /** The game as far as it is legal, in canonical form. Its tags may give no position at all. */
  legalPart: string | null;
}

export interface Edit {
  /** The kind of slip. */
  kind: string;
  /** Which sheet has it: 0, or 1 for the copy. */
  sheet: number;
  line: number;
  column: number;
  variation: boolean;
  /** How many moves of the repaired game come before it. */
  ply: number;
  /** Nothing, for a move that was left out. */
  written: string | null;
  /** Nothing, for text that stands for no move. */
  move: string | null;
  /** What other readings have here. The likeliest is first. */
  alternatives: string[];
  /** What other readings change nearby instead. */
  elsewhere: { ply: number; move: string }[];
}

export interface RepairOptions extends Reading {
  /** Which game of the text, from 1. The default is the first. */
  game?: number;
  /** The other player's sheet. One game is taken for the copy whatever its names; of several, its partner is. */
  copy?: string;
  /** Moves that a person has settled, such as "12... Nf6", in English or the sheet's letters. */
  played?: string[];
  /** False leaves out the comments that say what was changed. */
  comments?: boolean;
  /** True keeps the sheet's piece letters in `ppgn`, as `repair --write` does. */
  ownLetters?: boolean;
}

/** A move that may not be the one that was played. */
export interface Doubt {
  /** How many moves come before it. */
  ply: number;
  move: string;
  /** From 0 to 1. */
  chance: number;
  /** The likeliest is first. */
  alternatives: string[];
}

/** A line of `repair --json`, without `file`. Its single moves are in English. */
export interface Repair {
  /** Text that is no game has no number. */
  game: number | null;
  status: "unchanged" | "certain" | "likely" | "failed";
  /** Why it is only likely, or has failed: a name such as "other-readings", and words. */
  cause: string | null;
  reason: string | null;
  /** The piece letters that the sheet is written in. */
  pieces: string;
  /** The main line. */
  moves: string[];
  /** For each of those moves, what each sheet has. A `copy` of another game is not read. */
  written: (string | null)[][];
  /** The repaired game with the text around it. After a failure it is as it was written. */
  ppgn: string;
  edits: Edit[];
  /** The least sure is first. A settled move is not among them. */
  doubts: Doubt[];
}
