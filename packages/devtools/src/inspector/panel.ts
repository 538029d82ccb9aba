/** One tab of the side panel. */
export interface Panel {
  readonly element: HTMLElement;
  /** Runs a few times a second while the tab is shown, and after each step or seek. */
  update(): void;
}
