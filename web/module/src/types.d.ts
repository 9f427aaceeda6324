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

export interface Move {
  /** In English algebraic notation, such as "Bxc4>xf6+". */
  san: string;
  /** Such as "f1c4f6". */
  coordinate: string;
  route: Route;
  /** The FEN letter of what a pawn becomes. */
  promotion: string | null;
  /** What it does, in a few sentences. */
  words: string;
}

export type Attempt = { move: Move; refusal: null } | { move: null; refusal: Diagnostic };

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
  /** Lines and columns count from 1, and columns count characters. */
  line: number;
  column: number;
  token: string;
  /** How many moves of its line come before it. */
  ply: number;
  fen: string | null;
  /** The squares that the message is about. */
  squares: string[];
}

/** How to read games whose tags do not say. */
export interface Reading {
  /** The code of a language of piece letters, such as "pl". */
  pieces?: string;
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

/** A move that a repair must keep. */
export interface Fix {
  /** How many moves come before it. */
  ply: number;
  /** The position in which it is played. */
  fen: string;
  move: string;
}

export interface Edit {
  /** The kind of slip. */
  kind: string;
  line: number;
  column: number;
  isInVariation: boolean;
  /** How many moves of the repaired game come before it. */
  ply: number;
  /** Nothing, for a move that was left out. */
  written: string | null;
  /** Nothing, for text that stands for no move. */
  played: Fix | null;
  /** What other readings have, here or nearby. The likeliest is first. */
  alternatives: Fix[];
}

export interface Repair {
  status: "unchanged" | "certain" | "likely" | "failed";
  /** Why it is only likely, or has failed. */
  reason: string | null;
  /** The repaired game. After a failure it is the part that is sound. */
  ppgn: string | null;
  edits: Edit[];
}
