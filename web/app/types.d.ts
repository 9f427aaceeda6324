/** One screen of the app. */
export interface View {
  title: string;
  element: HTMLElement;
  /** Called once it is on the page. */
  open?: () => void;
  /** Called when another view takes its place. */
  close?: () => void;
  press?: (event: KeyboardEvent) => void;
}
