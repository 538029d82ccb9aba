/** Where a game's devices listen. Aborting the signal undoes all that they did to the page. */
export interface Page {
  readonly element: HTMLElement;
  readonly surface: HTMLElement;
  readonly view: Window & typeof globalThis;
  readonly signal: AbortSignal;
}
