import { modeOf, type ReadonlyWorld } from '@playhead/core';
import {
  cards,
  dialogue,
  type InventoryContent,
  inventory,
  type PanelChoice,
} from '@playhead/shell';
import { actions } from '../sim/actions';
import { GIFTS, ITEMS, Menu, Owned, Talk } from '../sim/components';
import { icons } from './art';
import { words } from './words';

function describe(thing: (typeof ITEMS | typeof GIFTS)[number]): PanelChoice {
  return { label: words[thing], detail: words[`${thing}Detail`], icon: icons[thing] };
}

export const talk = dialogue(actions.pick, (world) => {
  if (modeOf(world, Menu) !== 'talk') return undefined;
  const { line } = world.resource(Talk);
  const choices = line === 'plea' ? [words.yes, words.no] : [];
  return { speaker: words.keeper, portrait: icons.keeper, text: words[line], choices };
});

export const gifts = cards(actions.pick, (world) =>
  modeOf(world, Menu) === 'gift' ? { title: words.gift, cards: GIFTS.map(describe) } : undefined,
);

function listBag(world: ReadonlyWorld): InventoryContent | undefined {
  const owned = world.resource(Owned);
  const items = [...ITEMS, ...GIFTS].map((thing) =>
    owned[thing] > 0 ? { ...describe(thing), count: owned[thing] } : undefined,
  );
  return modeOf(world, Menu) === 'bag' ? { title: words.bag, items } : undefined;
}

export const bag = inventory(actions.pick, listBag, { closeWith: actions.bag });
