export type Color = "white" | "black";

export interface Computer {
  color: Color;
  level: number;
}

/** A game as it was before something was taken out of it. */
export interface Version {
  ppgn: string;
  saved: string;
  /** What happened to it, for `retold`. */
  cause: string;
}

/** A stored game. The format is promised for good: see docs/web.md. */
export interface Kept {
  version: 2;
  ppgn: string;
  /** The times of its creation and of its last change, in ISO 8601. */
  started: string;
  saved: string;
  computer: Computer | null;
  /** What its copies on all devices share. A game from a file or from version 1 has none yet. */
  identity: string | null;
  /** The colour that is played on this device, if the other is played elsewhere. */
  side: Color | null;
  /** The game as it was last sent or received. */
  exchanged: string | null;
  /** The `saved` of the other player's latest link. */
  heard: string | null;
  /** When each name was last changed, by its tag, in milliseconds since 1970. */
  renamed: Record<string, number | undefined>;
  /** The latest is first. */
  versions: Version[];
  isDeleted: boolean;
}

/** What a link holds. The side and the times are the sender's. */
export interface Letter extends Pick<Kept, "identity" | "ppgn" | "computer" | "side" | "renamed"> {
  saved: string | null;
  /** When moves were last taken out of the game. */
  revised: string | null;
  /** The game that this is a rematch of, whose result may not have been sent. */
  previous?: Letter;
}

/** How a stored game is being looked at. */
export interface Place {
  /** The ID of the stop that is shown. It is empty for the end, wherever that comes to be. */
  stop: string;
  /** Whether the player has turned the board from the way that it would face. */
  isTurned: boolean;
  /** Whether the next move on the board takes the place of the recorded one. */
  isCorrecting: boolean;
  /** What has just happened to the game, for `retold`. */
  news: string;
  /** How many of its versions Undo goes back through. */
  undoable: number;
  /** Whether its last move and its end have yet to be shown. */
  isFresh: boolean;
}

/** Moves that are tried in a position. */
export interface Trial {
  fen: string;
  rules: string;
  /** How many moves of its game lead to the position, or -1. */
  ply: number;
  /** Its game as far as the move from which it was begun. */
  origin: string;
  moves: string[];
  /** How many of the moves are on the board. */
  shown: number;
  /** The move that was refused there. */
  refused: string;
  isTurned: boolean;
}

export interface Position {
  fen: string;
  rules: string;
}

/** The form of Check. */
export interface Sheets {
  /** The IDs of all that belongs to the text start with it. An edit keeps it. */
  id: string;
  text: string;
  /** The other player's sheet. */
  copy: string;
  /** The name of the file that the text came from. */
  file: string;
  /** Empty where they are to be found. */
  pieces: string;
}

/** What a person has said about one move. Moves are written as in "12... g8f6". */
export interface Answer {
  /** How many moves come before it. */
  ply: number;
  /** Empty for "I don't know". */
  move: string;
  /** The moves after it that are to stay, where it overrules the sheet. */
  held: string[];
  /** Whether it overrules the game's last move. */
  isLast: boolean;
  /** The first cell of the sheet that it is about, and the one after the last. */
  cells?: [number, number];
}

/** `isAccepted` lets the likeliest moves do for the questions that are left. */
export type Choice = Answer | { isAccepted: true } | { rules: string };

/** What a person has said about the repair of one game. */
export interface Answers {
  /** The game as it is written. */
  text: string;
  /** The stored game that it is to replace, as that was when the repair began. */
  base: string;
  /** Moves that were never in doubt. */
  given: string[];
  /** In the order in which they were given. */
  said: Choice[];
  /** Its place in the text of Check. */
  number: number;
  /** The stop that is being looked at. It is empty for the next question, or the outcome. */
  stop: string;
  /** Whether the move after that stop is to be set. */
  isAsking: boolean;
  isTurned: boolean;
  /** What stands for the game in the corrected file, once no question is left. */
  repaired: string;
  /** Whether that repair is only likely. */
  isLikely: boolean;
  /** Whether it waits to be repaired without a question: as before an edit, or in the likeliest way. */
  wanted: "" | "again" | "likeliest";
}

export interface NewGame {
  color: string;
  level: string;
  you: string;
  other: string;
}

/** Everything that the app remembers, apart from its games. */
export interface State {
  settings: {
    /** Empty where the browser's languages decide. */
    lang: string;
    pieces: string;
    isTyping: boolean;
    lastGame: string;
    solved: string[];
  };
  typed: { move: string };
  newGame: NewGame;
  /** By the ID of a game. */
  place: Place;
  /** By the ID of the game that it comes from, or of a rule's example, or by none. */
  trial: Trial;
  setup: Position & { earlier: Position[]; tool: string; isTurned: boolean };
  sheets: Sheets;
  /** The sheets that others have replaced, the latest first. */
  shelf: { earlier: Sheets[] };
  /** The file that a sheet came from, if its encoding had to be guessed. Its bytes are in base64url. */
  original: { bytes: string; encoding: string; isGuess: boolean };
  /** The games that the sheets had when they were last checked. */
  seen: { ids: string[] };
  /** By the ID of a game that is being corrected, or by a name for a game of the sheets. */
  answers: Answers;
}

/** What can change: a part of the state, a stored game, or the outcome of work in the background. */
export type Topic = keyof State | "game" | "background";
