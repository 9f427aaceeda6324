/** A position from the fixtures that shows a rule. */
export interface Example {
  /** The ID of its message. */
  title: string;
  fen?: string;
  house?: string;
  /** Moves to play in turn. */
  play: string[];
  /** Moves to try after those, legal or not. */
  tries: string[];
}

/** The names in manual.ftl of the words that are explained, and of the rules. */
export interface Rulebook {
  words: string[];
  rules: { id: string; examples: Example[] }[];
}
