import type { RunSettings } from '@playhead/core';
import { options } from './tuning';

/** How a colony behaves. `Colony.strain` is an index into this, so only ever add to its end. */
export const STRAINS = ['common', 'armoured', 'dividing', 'drifting', 'golden', 'queen'] as const;
export type Strain = (typeof STRAINS)[number];

/** Each dish but the pond bends one rule: see `dishes.ts`. */
export type Dish = 'pond' | 'spring' | 'centrifuge' | 'glacier' | 'hive';

export interface Level {
  readonly dish: Dish;
  /** How many times a lone player must clear the dish. */
  readonly waves: number;
  /** The scores that earn a second and a third star. */
  readonly stars: readonly [number, number];
  /** How many of a wave's colonies are of each strain. The rest are common. */
  readonly mix?: Partial<Record<Strain, number>>;
  /** How many friendly cells each wave has. */
  readonly friends?: number;
  /** Whether the last wave is the queen's. */
  readonly hasQueen?: boolean;
}

export const LEVELS: readonly Level[] = [
  { dish: 'pond', waves: 1, stars: [200, 350] },
  { dish: 'pond', waves: 2, stars: [400, 600] },
  { dish: 'pond', waves: 2, stars: [550, 900], mix: { armoured: 2 } },
  { dish: 'pond', waves: 3, stars: [900, 1500], mix: { armoured: 3 } },
  { dish: 'spring', waves: 3, stars: [650, 1050], mix: { armoured: 1 } },
  { dish: 'spring', waves: 3, stars: [550, 800], mix: { dividing: 3 } },
  { dish: 'spring', waves: 4, stars: [1000, 1600], mix: { armoured: 2, dividing: 2 } },
  { dish: 'spring', waves: 4, stars: [900, 1200], friends: 1 },
  { dish: 'centrifuge', waves: 4, stars: [1000, 1550], mix: { armoured: 1 } },
  {
    dish: 'centrifuge',
    waves: 4,
    stars: [1300, 1800],
    mix: { armoured: 1, dividing: 2 },
    friends: 1,
  },
  { dish: 'centrifuge', waves: 4, stars: [900, 1350], mix: { drifting: 3 } },
  {
    dish: 'centrifuge',
    waves: 5,
    stars: [1850, 2550],
    mix: { armoured: 2, drifting: 2 },
    friends: 1,
  },
  { dish: 'glacier', waves: 5, stars: [1550, 2750], mix: { dividing: 2 } },
  { dish: 'glacier', waves: 5, stars: [2000, 2900], mix: { armoured: 1, drifting: 3 }, friends: 1 },
  { dish: 'glacier', waves: 5, stars: [1700, 2650], mix: { armoured: 2, golden: 2 } },
  {
    dish: 'glacier',
    waves: 5,
    stars: [2650, 3750],
    mix: { armoured: 2, dividing: 2, golden: 1 },
    friends: 2,
  },
  { dish: 'hive', waves: 5, stars: [1550, 1850], mix: { armoured: 2, dividing: 1 } },
  {
    dish: 'hive',
    waves: 5,
    stars: [1650, 2000],
    mix: { dividing: 2, drifting: 3, golden: 1 },
    friends: 1,
  },
  {
    dish: 'hive',
    waves: 6,
    stars: [2550, 3100],
    mix: { armoured: 3, dividing: 2, drifting: 2, golden: 1 },
    friends: 1,
  },
  {
    dish: 'hive',
    waves: 4,
    stars: [1950, 3200],
    mix: { armoured: 1, dividing: 2, drifting: 2 },
    hasQueen: true,
  },
];

/** What this run's level holds. Under rules 1, every level is like the first, only faster. */
export function levelOf(settings: RunSettings): Level {
  return LEVELS[settings.rules < 2 ? 0 : settings.option(options.level) - 1];
}

/** The level's uncommon colonies, one entry for each. */
export function uncommonStrains(settings: RunSettings): Strain[] {
  const { mix = {} } = levelOf(settings);
  return STRAINS.flatMap((strain) => Array<Strain>(mix[strain] ?? 0).fill(strain));
}

/** Anything that a player must be told about. */
export type Novelty = Dish | Exclude<Strain, 'common'> | 'friend' | 'waves';

function contentsOf({ dish, waves, mix = {}, friends, hasQueen }: Level): Novelty[] {
  const contents: Novelty[] = [dish, ...(Object.keys(mix) as Novelty[])];
  if (waves > 1) contents.push('waves');
  if (friends) contents.push('friend');
  if (hasQueen) contents.push('queen');
  return contents;
}

/** What each level has that no earlier one had. It is never more than one thing. */
export const NOVELTIES = LEVELS.map((level, index) => {
  const known = LEVELS.slice(0, index).flatMap(contentsOf);
  return contentsOf(level).filter((each) => !known.includes(each));
});

/** What a level introduces, if anything. */
export function noveltyOf(level: number): Novelty | undefined {
  return NOVELTIES[level - 1].at(0);
}
