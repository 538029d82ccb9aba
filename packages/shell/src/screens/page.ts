import { type Child, element } from '../dom/element';
import { button } from '../dom/widgets';

/** One screenful of menu. */
export interface Page {
  readonly element: HTMLElement;
  /** What has the focus at first: by default, the first control. */
  readonly focus?: HTMLElement;
  /** What Esc and the gamepad's B do on a page that was not opened from another. */
  readonly onBack?: () => void;
  /** It comes up in mid-action, so a player still hammering on fire must not choose by accident. */
  readonly isSudden?: boolean;
  /** Runs each frame. */
  readonly update?: () => void;
}

/** A page's outer element. `name` is its `data-page`. */
export function pageElement(name: string, label: string, children: readonly Child[]): HTMLElement {
  return element('div', 'page', children, {
    'data-page': name,
    role: 'dialog',
    'aria-label': label,
  });
}

export function heading(text: string): HTMLElement {
  return element('h2', 'heading', [text]);
}

/** A page that is a panel: a heading, a body that scrolls, and buttons under it. */
export function panelElement(
  name: string,
  title: string,
  body: readonly Child[],
  buttons: readonly Child[],
): HTMLElement {
  const scroller = element('div', 'body', body);
  // Without a control inside it, a keyboard could not scroll it.
  if (!scroller.querySelector('button, input')) scroller.tabIndex = 0;
  return pageElement(name, title, [
    element('div', 'panel', [heading(title), scroller, element('div', 'footer', buttons)]),
  ]);
}

/** A panel whose one button goes back. */
export function subPage(
  name: string,
  title: string,
  body: readonly Child[],
  back: () => void,
): Page {
  return { element: panelElement(name, title, body, [button('Back', back)]) };
}
