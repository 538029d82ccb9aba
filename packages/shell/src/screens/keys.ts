import { keyName } from '@playhead/input';
import { element, fill } from '../dom/element';
import { button, keycaps, pressable } from '../dom/widgets';
import type { Equipment } from '../session/session';
import { type Page, panelElement } from './page';

/** Keys that the shell and the browser need. Pressing one leaves the binding as it was. */
const RESERVED = /^(Escape|Tab|Backquote|F\d+|(Meta|Control|Alt)\w+|)$/;

export function keysPage({ controls, preferences, menus }: Equipment): Page {
  let listening: number | undefined;
  const rows = controls.keySlots().map(({ id }, index) => {
    const row = pressable('row', [], () => {
      // Safari gives a clicked button no focus.
      row.focus();
      refresh(index);
    });
    row.addEventListener('blur', () => listening === index && refresh());
    row.addEventListener('keydown', (event) => {
      if (listening !== index) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      // Firefox clicks a button as Space comes up, which would ask for a key again.
      row.addEventListener('keyup', (release) => release.preventDefault(), { once: true });
      if (!RESERVED.test(event.code)) controls.rebind(id, [event.code]);
      store();
    });
    return row;
  });

  function refresh(index?: number): void {
    listening = index;
    for (const [i, { label, keys }] of controls.keySlots().entries()) {
      rows[i].toggleAttribute('data-listening', i === index);
      const caps = keys.length > 0 ? keycaps(keys.map((code) => keyName(code))) : 'No key';
      fill(rows[i], [element('span', '', [`${label} `]), i === index ? 'Press a key…' : caps]);
    }
  }

  function store(): void {
    const keys = Object.entries(controls.overrides).map(([id, codes]) => [id, [...codes]]);
    preferences.change({ keys: Object.fromEntries(keys) });
    refresh();
  }

  refresh();
  const reset = button('Reset Keys', () => {
    controls.resetKeys();
    store();
  });
  const list = element('div', 'rows', rows, { 'aria-live': 'polite' });
  return {
    element: panelElement('keys', 'Change Keys', [list], [reset, button('Back', menus.back)]),
  };
}
