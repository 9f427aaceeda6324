/** A position from the fixtures that shows a rule. */
export interface Example {
  name: string;
  fen?: string;
  house?: string;
  /** Moves to play in turn. */
  play: string[];
  /** Moves to try after those, legal or not. */
  tries: string[];
}

/** The texts are Markdown, with no more than `code` and **bold**. */
export interface Rulebook {
  words: string[];
  rules: { id: string; text: string; examples: Example[] }[];
  switches: { name: string; other: string; meaning: string }[];
}
