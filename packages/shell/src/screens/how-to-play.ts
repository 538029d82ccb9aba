import type { LocalText } from '@playhead/input';
import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { keycaps } from '../dom/widgets';

function section(title: string, list: HTMLElement): HTMLElement {
  return element('div', '', [element('h3', 'label', [title]), list]);
}

export function howToPlayPage({ options, controls, words, sim }: Shell): Page {
  const { device } = controls;
  const rules = (
    title: string,
    texts: readonly LocalText[] | undefined,
  ): HTMLElement | undefined => {
    const items = texts?.map((rule) => element('li', '', [words.text(rule)]));
    return items && section(title, element('ul', 'rules', items));
  };
  const together = rules(words('help.together'), options.multiplayer?.howToPlay);
  const actions = [
    ...controls.describe(device),
    { label: words('pause'), controls: [words(`help.pause.${device}`)] },
  ].map((action) => element('li', 'entry', [action.label, keycaps(action.controls)]));
  return {
    name: 'help',
    title: words('howToPlay'),
    body: [
      sim.world.players > 1 && together,
      rules(words('help.rules'), options.howToPlay),
      section(words(`help.${device}`), element('ul', 'rows', actions)),
      sim.world.players === 1 && together,
    ],
  };
}
