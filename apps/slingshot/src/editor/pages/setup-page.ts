import { fillText } from '@playhead/input';
import type { MenuControl, Page, Shell } from '@playhead/shell';
import { MOST, WIDTH } from '../../sim/format/level';
import { AMMO, type Ammo, type WorldName } from '../../sim/kinds';
import { starUrls } from '../../view/art/star-urls';
import { button, element } from '../../view/pages/dom';
import { WORLD_NAMES } from '../../view/texts/play';
import type { Workbench } from '../board/workbench';
import { AMMO_NAMES, SETUP } from '../texts';

const KNOLLS = { 50: SETUP.low, 100: SETUP.middling, 180: SETUP.high };

/** The level's stars, its world, its width and the height of its sling. */
export function setupPage(shell: Shell, bench: Workbench): Page {
  const { text } = shell.words;
  const { ammo, world, width, knoll } = bench.editing.level;

  function change(changes: Parameters<Workbench['change']>[0]): void {
    bench.change(changes);
    shell.refresh();
  }

  function star(id: string, kind: Ammo, label: string, next: readonly Ammo[]): HTMLElement {
    const isAllowed = next.length >= 1 && next.length <= MOST.ammo;
    const attributes = {
      class: 'editor-chip',
      'aria-label': label,
      title: label,
      'aria-disabled': String(!isAllowed),
    };
    const picture = element('img', { src: starUrls[kind], alt: '' });
    return button(
      id,
      attributes,
      () => isAllowed && change({ ammo: next }),
      picture,
      element('small', {}, text(AMMO_NAMES[kind])),
    );
  }

  const labelOf = (phrase: typeof SETUP.add, kind: Ammo): string =>
    text(fillText(phrase, { star: AMMO_NAMES[kind] }));
  const held = ammo.map((kind, i) =>
    star(
      `held-${i}`,
      kind,
      labelOf(SETUP.takeOut, kind),
      ammo.filter((_, other) => other !== i),
    ),
  );
  const offered = AMMO.map((kind) =>
    star(`add-${kind}`, kind, labelOf(SETUP.add, kind), [...ammo, kind]),
  );
  const rows: MenuControl[] = [
    {
      id: 'world',
      label: SETUP.world,
      value: world,
      choices: WORLD_NAMES,
      onChange: (value) => change({ world: value as WorldName }),
    },
    {
      id: 'knoll',
      label: SETUP.sling,
      value: String(knoll),
      choices: KNOLLS,
      onChange: (value) => change({ knoll: Number(value) }),
    },
    {
      id: 'wide',
      label: SETUP.wide,
      value: width > WIDTH.usual,
      onChange: (isWide) => change({ width: isWide ? WIDTH.wide : WIDTH.usual }),
    },
  ];
  return {
    name: 'setup',
    title: SETUP.title,
    body: [
      SETUP.held,
      element('div', { class: 'editor-ammo', 'data-held': '' }, ...held),
      fillText(SETUP.offered, { count: MOST.ammo }),
      element('div', { class: 'editor-ammo' }, ...offered),
      ...rows,
    ],
    focus: 'add-basic',
  };
}
