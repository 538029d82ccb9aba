import { type Child, element } from '../dom/element';
import { messageOf } from '../dom/message-of';
import { button } from '../dom/widgets';
import type { MountOptions } from '../mount/options';
import { type Page, pageElement, panelElement } from './page';
import { masthead } from './title';

/** `report` takes the share that has loaded, from 0 to 1. */
export function loadingPage(options: MountOptions): Page & { report(share: number): void } {
  const bar = element('div', 'meter', [], { role: 'progressbar', 'aria-label': 'Loading' });
  return {
    element: pageElement('loading', 'Loading', [masthead(options, undefined), bar]),
    report(share): void {
      bar.style.setProperty('--fill', String(share));
      bar.setAttribute('aria-valuenow', String(Math.round(share * 100)));
    },
  };
}

export function errorPage(title: string, error: unknown, buttons: readonly Child[]): Page {
  const message = element('p', 'message', [messageOf(error)], { role: 'alert' });
  return { isSudden: true, element: panelElement('error', title, [message], buttons) };
}

export function goodbyePage(options: MountOptions, comeBack: () => void): Page {
  return {
    element: pageElement('goodbye', 'Goodbye', [
      masthead(options, 'Thanks for playing. Goodbye!'),
      element('div', 'menu', [button('Main Menu', comeBack)]),
    ]),
  };
}
