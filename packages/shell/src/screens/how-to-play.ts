import type { LocalText } from '@playhead/input';
import type { Page } from '../api/page';
import type { ControlsHelp } from '../api/players';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { keycaps } from '../dom/widgets';
import { ownControlsOf } from '../players/own-controls';

function section(title: string | HTMLElement, list: HTMLElement): HTMLElement {
  return element('div', '', [element('h3', 'label', [title]), list]);
}

function controlsList(help: ControlsHelp): HTMLElement {
  const rows = help.map(({ label, controls }) =>
    element('li', 'entry', [label, keycaps(controls)]),
  );
  return element('ul', 'rows', rows);
}

export function howToPlayPage(shell: Shell): Page {
  const { options, controls, words, sim } = shell;
  const { device } = controls;
  const rules = (
    title: string,
    texts: readonly LocalText[] | undefined,
  ): HTMLElement | undefined => {
    const items = texts?.map((rule) => element('li', '', [words.text(rule)]));
    return items && section(title, element('ul', 'rules', items));
  };
  const together = rules(words('help.together'), options.multiplayer?.howToPlay);
  const pause = { label: words('pause'), controls: [words(`help.pause.${device}`)] };
  const own = ownControlsOf(shell).map(({ badges, help }) => section(badges, controlsList(help)));
  const shared = section(
    words(`help.${device}`),
    controlsList([...(own.length > 0 ? [] : controls.describe(device)), pause]),
  );
  return {
    name: 'help',
    title: words('howToPlay'),
    body: [
      sim.world.players > 1 && together,
      rules(words('help.rules'), options.howToPlay),
      ...own,
      shared,
      sim.world.players === 1 && together,
    ],
  };
}
