import type { Device } from '@playhead/input';
import { element } from '../dom/element';
import { keycaps } from '../dom/widgets';
import type { Equipment } from '../session/session';
import { type Page, subPage } from './page';

const DEVICES: Readonly<Record<Device, { name: string; pause: string }>> = {
  keyboard: { name: 'Keyboard and mouse', pause: 'Esc' },
  touch: { name: 'Touch', pause: 'Top right button' },
  gamepad: { name: 'Gamepad', pause: 'Start' },
};

export function howToPlayPage({ options, controls, menus }: Equipment): Page {
  const { name, pause } = DEVICES[controls.device];
  const rules = options.howToPlay?.map((rule) => element('li', '', [rule]));
  const actions = [
    ...controls.describe(controls.device),
    { label: 'Pause', controls: [pause] },
  ].map((action) => element('li', 'entry', [action.label, keycaps(action.controls)]));
  const body = [
    rules && element('div', '', [element('h3', 'label', ['Rules']), element('ul', 'rules', rules)]),
    element('div', '', [element('h3', 'label', [name]), element('ul', 'rows', actions)]),
  ];
  return subPage('help', 'How to Play', body, menus.back);
}
