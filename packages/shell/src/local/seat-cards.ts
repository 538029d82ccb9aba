import { element } from '../dom/element';
import { keycaps, pressable, withId } from '../dom/widgets';
import { entryButton } from '../menus/items';
import { inColorOf, nameOf, playerBadge } from '../players/players';
import { isPresent, type Lineup, type PlayerDevice } from './lineup';
import { padButtonsOf } from './pad-buttons';
import { HALVES, type Party } from './party';
import { halfKeysPage, padButtonsPage } from './rebind-pages';
import { localWords } from './words';

function rebindButton(party: Party, device: PlayerDevice, player: number): HTMLElement | false {
  const { open } = party.shell;
  const words = localWords(party.shell);
  const isPad = typeof device === 'number';
  const hasButtons = Object.keys(padButtonsOf(party.bindings, {})).length > 0;
  if (device === 'mouse' || (isPad && !hasButtons)) return false;
  const onSelect = (): void =>
    open(isPad ? padButtonsPage(party, device, player) : () => halfKeysPage(party, device));
  const label = words(isPad ? 'local.buttons' : 'local.keys');
  return entryButton(
    { id: `rebind-${player}`, label, icon: 'sliders', onSelect },
    'small-button',
    party.shell.words,
  );
}

function takenParts(
  party: Party,
  device: PlayerDevice,
  player: number,
  leave: () => void,
): HTMLElement[] {
  const words = localWords(party.shell);
  const name =
    typeof device === 'number'
      ? words('local.pad', { number: device + 1 })
      : words(`local.${device}`);
  const lines = party
    .describe(device, player)
    .map(({ label, controls }) => element('li', '', [`${label} `, keycaps(controls.slice(0, 1))]));
  const leaveEntry = { id: `leave-${player}`, label: words('local.leave'), onSelect: leave };
  return [
    element('p', 'label', [name]),
    element('ul', 'joiner-controls', lines),
    element('div', 'extras', [
      rebindButton(party, device, player),
      entryButton({ ...leaveEntry, icon: 'close' }, 'small-button', party.shell.words),
    ]),
  ];
}

/** A card for each place: whose it is and how they play, or that it is free. */
export function seatCards(
  party: Party,
  lineup: Lineup,
  leave: (player: number) => void,
): HTMLElement {
  const { shell } = party;
  const cards = lineup.map((device, player) => {
    const isTaken = device !== null && isPresent(device, shell.controls.pads);
    const card = element('li', 'joiner', [
      element('h3', '', [playerBadge(player), nameOf(shell, player)]),
      ...(isTaken
        ? takenParts(party, device, player, () => leave(player))
        : [
            element('p', 'vacancy', [
              localWords(shell)(device === null ? 'local.free' : 'local.plugIn'),
            ]),
          ]),
    ]);
    card.toggleAttribute('data-taken', isTaken);
    return inColorOf(player, card);
  });
  return element('ol', 'joiners', cards, { 'aria-live': 'polite' });
}

/** The halves of the keyboard that the game can be played with. */
export function halvesOf(party: Party): (typeof HALVES)[number][] {
  return HALVES.filter((half) => party.controlsOf(half).keySlots().length > 0);
}

/** How to join with each device that is still free. All but a pad's can be clicked too. */
export function invitations(
  party: Party,
  lineup: Lineup,
  join: (device: PlayerDevice) => void,
): HTMLElement {
  const words = localWords(party.shell);
  const free = [...halvesOf(party), ...(party.options.mouse ? (['mouse'] as const) : [])].filter(
    (device) => !lineup.includes(device),
  );
  const buttons = free.map((device) => {
    const lines = party.describe(device, 0).filter(({ optional }) => !optional);
    const caps =
      device === 'mouse'
        ? [words('local.click')]
        : lines.slice(0, 3).map(({ controls }) => controls[0]);
    const content = [`${words(`local.${device}`)} `, keycaps(caps)];
    return withId(
      `join-${device}`,
      pressable('invitation', content, () => join(device)),
    );
  });
  const pad = element('p', 'invitation', [`${party.shell.words('help.gamepad')} `, keycaps(['A'])]);
  return element('div', 'invitations', [...buttons, pad]);
}
