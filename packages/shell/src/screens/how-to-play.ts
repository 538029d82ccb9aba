import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { keycaps } from '../dom/widgets';

function section(title: string, list: HTMLElement): HTMLElement {
  return element('div', '', [element('h3', 'label', [title]), list]);
}

export function howToPlayPage({ options, controls, words }: Shell): Page {
  const { device } = controls;
  const rules = options.howToPlay?.map((rule) => element('li', '', [words.text(rule)]));
  const actions = [
    ...controls.describe(device),
    { label: words('pause'), controls: [words(`help.pause.${device}`)] },
  ].map((action) => element('li', 'entry', [action.label, keycaps(action.controls)]));
  return {
    name: 'help',
    title: words('howToPlay'),
    body: [
      rules && section(words('help.rules'), element('ul', 'rules', rules)),
      section(words(`help.${device}`), element('ul', 'rows', actions)),
    ],
  };
}
