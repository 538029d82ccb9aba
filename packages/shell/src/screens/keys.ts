import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element, fill } from '../dom/element';
import { keycaps, pressable } from '../dom/widgets';
import { backEntry } from '../menus/items';

/** Keys that the shell and the browser need. Pressing one leaves the binding as it was. */
const RESERVED = /^(Escape|Tab|Backquote|F\d+|(Meta|Control|Alt)\w+|)$/;

export function keysPage(shell: Shell): Page {
  const { controls, words } = shell;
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
      const caps =
        keys.length > 0 ? keycaps(keys.map((code) => controls.keyName(code))) : words('keys.none');
      fill(rows[i], [
        element('span', '', [`${label} `]),
        i === index ? words('keys.listening') : caps,
      ]);
    }
  }

  function store(): void {
    shell.changeSettings({ keys: controls.overrides });
    refresh();
  }

  function reset(): void {
    controls.resetKeys();
    store();
  }

  refresh();
  return {
    name: 'keys',
    title: words('keys.title'),
    body: [element('div', 'rows', rows, { 'aria-live': 'polite' })],
    footer: [{ id: 'reset', label: words('keys.reset'), onSelect: reset }, backEntry(shell)],
  };
}
