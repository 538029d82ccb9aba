import { textIn } from '@playhead/input';
import type { Page } from '../api/page';
import { element } from '../dom/element';
import { keycaps, pressable, withId } from '../dom/widgets';
import { backEntry } from '../menus/items';
import { nameOf } from '../players/players';
import { keysPage } from '../screens/keys';
import { hearPads } from './hear-pads';
import { PAD_DIRECTIONS, padButtonsOf, withButton } from './pad-buttons';
import type { Half, Party } from './party';
import { localWords } from './words';

/** Changes the keys of one half of the keyboard. */
export function halfKeysPage(party: Party, half: Half): Page {
  const { shell } = party;
  const words = localWords(shell);
  const other = party.controlsOf(half === 'leftKeys' ? 'rightKeys' : 'leftKeys');
  return keysPage(shell, {
    title: words(`local.${half}`),
    controls: party.controlsOf(half),
    store: () => party.storeKeys(half),
    refuse(code): string | undefined {
      const key = other.keyName(code);
      if (/^(Control|Alt)/.test(code)) return words('local.modifier', { key });
      const slot = other.keySlots().find(({ keys }) => keys.includes(code));
      return slot && words('local.otherHalf', { key, action: slot.label });
    },
  });
}

/** Makes the page that changes one player's pad buttons. */
export function padButtonsPage(party: Party, pad: number, player: number): () => Page {
  const { shell, bindings } = party;
  let listening: string | undefined;

  function listen(action: string | undefined): void {
    listening = action;
    shell.refresh();
  }

  return () => {
    const words = localWords(shell);
    const buttons = padButtonsOf(bindings, party.buttonsOf(player));
    const help = party.describe(pad, player);
    const rows = bindings.list.flatMap(({ name, label, text = label }) => {
      if (!Object.hasOwn(buttons, name)) return [];
      const action = textIn(text, words.code);
      const caps = keycaps(help.find((line) => line.label === action)?.controls ?? []);
      const shown = name === listening ? words('local.listening') : caps;
      const row = pressable('row', [element('span', '', [`${action} `]), shown], () =>
        listen(name),
      );
      row.toggleAttribute('data-listening', name === listening);
      return withId(`action-${name}`, row);
    });
    const list = element('div', 'rows', rows, { 'aria-live': 'polite' });
    hearPads(shell, list, (pressed, button) => {
      if (listening === undefined || pressed !== pad) return false;
      if (button === 'start' || PAD_DIRECTIONS.test(button)) shell.note(words('local.reserved'));
      else party.storeButtons(player, withButton(buttons, listening, button));
      listen(undefined);
      return true;
    });
    function reset(): void {
      party.storeButtons(player, {});
      listen(undefined);
    }
    return {
      name: 'keys',
      title: words('local.buttonsOf', { name: nameOf(shell, player) }),
      body: [list],
      footer: [{ id: 'reset', label: words('local.reset'), onSelect: reset }, backEntry(shell)],
    };
  };
}
