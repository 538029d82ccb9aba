import { createRandom, type TileGrid, type Vector } from '@playhead/core';
import { RULES, TILE, type Tuned, Tuning, type Twist } from '../tuning';
import type { EnemyPlan, ItemPlan } from './contents';
import { type Features, isBossLevel, isDarkLevel, twistOf } from './features';
import { padOf, ROCK } from './frame';
import { type Layout, layOut, ROOM, type RoomPlan } from './layout';
import type { Limits } from './reach';
import { makeRoom, type Room } from './room';

export const THEMES = ['moon', 'crystal', 'jungle', 'ice'] as const;
/** A boss's lair has a theme of its own, and so have some twists. */
export type Theme = (typeof THEMES)[number] | 'ember' | 'nebula' | 'dunes' | 'gold';
const TWIST_THEMES: Readonly<Record<Twist, Theme>> = {
  float: 'nebula',
  quake: 'dunes',
  slick: 'ice',
  swarm: 'jungle',
  hoard: 'gold',
};
export const TRACKS = ['walkies', 'burrow', 'zoomies'] as const;

/** A whole level. Sizes and places are in tiles; a place is the cell just above the ground. */
export interface Level {
  readonly number: number;
  readonly rooms: { readonly columns: number; readonly rows: number };
  /** Each room's direction, row by row. */
  readonly plans: readonly Readonly<RoomPlan>[];
  readonly width: number;
  readonly height: number;
  /** Row by row: 1 for rock, 0 for air. */
  readonly solid: ArrayLike<number>;
  readonly spawn: Vector;
  readonly exit: Vector;
  readonly items: readonly ItemPlan[];
  readonly enemies: readonly EnemyPlan[];
  readonly tileSet: Theme;
  readonly background: Theme;
  readonly track: (typeof TRACKS)[number];
  /** Scatters the decorations. */
  readonly scatter: number;
  readonly features?: Features;
  readonly isDark?: boolean;
  readonly twist?: Twist;
  /** The door is barred until the boss in its room is beaten. */
  readonly hasBoss?: boolean;
  /** Those of its first room that was proved. A retuning may have changed the beagle's since. */
  readonly limits?: Limits;
}

/** A random choice for each level, which is never the same as the level before's. */
function pickFor<T>(choices: readonly T[], seed: number, level: number, name: string): T {
  const random = createRandom(seed, name);
  let index = random.integer(0, choices.length - 1);
  for (let earlier = 1; earlier < level; earlier++) index += random.integer(1, choices.length - 1);
  return choices[index % choices.length];
}

/** Puts finished rooms together. */
export function assemble(
  seed: number,
  number: number,
  { size, plans }: Layout,
  rooms: readonly Room[],
  tuning: Tuned,
  rules: number,
): Level {
  const width = size * ROOM.columns;
  const height = size * ROOM.rows;
  const placed = <T extends Vector>(index: number, place: T): T => ({
    ...place,
    x: (index % size) * ROOM.columns + place.x,
    y: Math.floor(index / size) * ROOM.rows + place.y,
  });
  const solid = new Uint8Array(width * height);
  for (const [index, { tiles }] of rooms.entries()) {
    const { x, y } = placed(index, { x: 0, y: 0 });
    for (let row = 0, cell = 0; row < ROOM.rows; row++) {
      for (let column = 0; column < ROOM.columns; column++)
        solid[(y + row) * width + x + column] = tiles[cell++];
    }
  }
  const onPad = (index: number): Vector => placed(index, padOf(rooms[index].tiles));
  const level: Level = {
    number,
    rooms: { columns: size, rows: size },
    plans,
    width,
    height,
    solid,
    spawn: onPad(plans.findIndex((plan) => plan.hasSpawn)),
    exit: onPad(plans.findIndex((plan) => plan.onward === 'door')),
    items: rooms.flatMap(({ items }, index) => items.map((item) => placed(index, item))),
    enemies: rooms.flatMap(({ enemies }, index) => enemies.map((enemy) => placed(index, enemy))),
    tileSet: pickFor(THEMES, seed, number, 'tile set'),
    background: pickFor(THEMES, seed, number, 'background'),
    track: pickFor(TRACKS, seed, number, 'track'),
    scatter: createRandom(seed, `scatter ${number}`).integer(0, 0xffff),
  };
  if (rules < 2) return level;
  const all = <T extends Vector>(listOf: (features: Features) => readonly T[]): T[] =>
    rooms.flatMap(({ features }, index) =>
      (features ? listOf(features) : []).map((each) => placed(index, each)),
    );
  const hasBoss = isBossLevel(number, tuning);
  const twist = twistOf(number, tuning);
  const theme = hasBoss ? 'ember' : twist ? TWIST_THEMES[twist] : level.tileSet;
  return {
    ...level,
    tileSet: theme,
    background: theme,
    isDark: isDarkLevel(number, tuning),
    hasBoss,
    limits: rooms.find(({ limits }) => limits)?.limits,
    ...(twist && { twist }),
    features: {
      tiles: all(({ tiles }) => tiles),
      springs: all(({ springs }) => springs),
      lifts: all(({ lifts }) => lifts),
      prizes: all(({ prizes }) => prizes),
      powers: all(({ powers }) => powers),
      lamps: all(({ lamps }) => lamps),
    },
  };
}

/** Makes a level all at once, with its rock in the compact form that a run keeps. */
export function makeLevel(seed: number, level: number, tuning: Tuned, rules: number): Level {
  const layout = layOut(seed, level, tuning);
  const rooms = layout.plans.map((_, index) => makeRoom(seed, level, layout, index, tuning, rules));
  return assemble(seed, level, layout, rooms, tuning, rules);
}

/** The level that a run with this seed and tuning plays, as plain data. */
export function generateLevel(
  seed: number,
  level: number,
  tuning: Tuned = Tuning.defaults,
): Level & { readonly solid: readonly number[] } {
  if (!Number.isSafeInteger(seed)) throw new Error(`"seed" must be a whole number, not ${seed}`);
  if (!Number.isInteger(level) || level < 1 || level > LARGEST_LEVEL) {
    throw new Error(`"level" must be a whole number from 1 to ${LARGEST_LEVEL}, not ${level}`);
  }
  const made = makeLevel(seed, level, tuning, RULES);
  return { ...made, solid: Array.from(made.solid) };
}

/** `generateLevel` refuses more: it would block for many seconds. Play itself goes on. */
const LARGEST_LEVEL = 200;

/** A level's rock, in world units. */
export function gridOf({ width, height, solid }: Level): TileGrid {
  return {
    x: 0,
    y: 0,
    columns: width,
    rows: height,
    tileWidth: TILE,
    tileHeight: TILE,
    outside: ROCK,
    tiles: solid,
  };
}

/** A level's rock, with its slopes and hazards. */
export function furnishedGridOf(level: Level): TileGrid {
  if (!level.features) return gridOf(level);
  const tiles = Uint8Array.from(level.solid);
  for (const { x, y, tile } of level.features.tiles) tiles[y * level.width + x] = tile;
  return { ...gridOf(level), tiles };
}
