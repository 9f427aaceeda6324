import type { Topic } from "./state/state.js";

/** One screen of the app. It keeps nothing that a reload would lose: that is in the store. */
export interface View {
  title: string;
  element: HTMLElement;
  /** Where the arrow in the header leads. Only the first screen has none. */
  back?: string;
  /** What stands under the title, and the buttons beside it. */
  subtitle?: HTMLElement;
  tools?: HTMLElement[];
  /** Draws it from the store: once it is on the page, and when a topic that it watches changes. */
  render?: () => void;
  watches?: Topic[];
  /** Called when another view takes its place. */
  close?: () => void;
  press?: (event: KeyboardEvent) => void;
}

/** Something that the user can do. */
export interface Action {
  label: string;
  act: () => unknown;
  /** What will come of it. */
  detail?: string;
  isPrimary?: boolean;
}
