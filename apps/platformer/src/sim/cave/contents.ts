import { type Random, type TileGrid, tileAt, type Vector } from '@playhead/core';
import { TREASURE_KINDS, type TreasureKind, type Tuned } from '../tuning';
import { PAD_COLUMN } from './frame';
import { ROOM, type RoomPlan } from './layout';

const ENEMY_COLOURS = 6;
const ENEMY_SPECIES = 3;
const LEDGE_FOR_TWO = 7;

/** A treasure's place, in tiles. */
export interface ItemPlan extends Vector {
  readonly kind: TreasureKind;
}

/** An enemy's place, in tiles, and its looks. */
export interface EnemyPlan extends Vector {
  readonly colour: number;
  readonly species: number;
  readonly facing: number;
}

/** A stretch of level ground. */
export type Ledge = readonly Vector[];

/** Groups footings into ledges, highest first. A shaft's foot is no ground at all. */
export function ledgesOf(footings: Iterable<number>): Ledge[] {
  const ledges: Vector[][] = [];
  let previous = -2;
  for (const footing of [...footings].sort((a, b) => a - b)) {
    const place = { x: footing % ROOM.columns, y: Math.floor(footing / ROOM.columns) };
    if (place.y === ROOM.rows - 1) break;
    if (footing === previous + 1 && place.x > 0) ledges[ledges.length - 1].push(place);
    else ledges.push([place]);
    previous = footing;
  }
  return ledges;
}

export function pickTreasure(random: Random, { treasure }: Tuned): TreasureKind {
  const table = TREASURE_KINDS.map((kind) => [kind, treasure[kind].weight] as const);
  return table.some(([, weight]) => weight > 0) ? random.weighted(table) : 'biscuit';
}

function hasPad(plan: RoomPlan): boolean {
  return plan.hasSpawn === true || plan.onward === 'door';
}

/** Prizes go on the highest ledges, and more of them off the path; trails of biscuits on the rest. */
export function placeItems(
  ledges: readonly Ledge[],
  plan: RoomPlan,
  tuning: Tuned,
  random: Random,
): ItemPlan[] {
  const spots = ledges
    .map((ledge) =>
      ledge.filter(
        ({ x }) => x > 0 && x < ROOM.columns - 1 && !(hasPad(plan) && Math.abs(x - PAD_COLUMN) < 4),
      ),
    )
    .filter((ledge) => ledge.length > 0);
  const prizes = spots.splice(0, plan.role === 'side' ? 4 : 2).map((ledge) => ({
    ...ledge[Math.floor(ledge.length / 2)],
    kind: pickTreasure(random, tuning),
  }));
  const trails = random
    .shuffled(spots.filter((ledge) => ledge.length > 1))
    .slice(0, 2)
    .flatMap((ledge) => ledge.slice(Math.max(0, Math.floor(ledge.length / 2) - 2)).slice(0, 4))
    .map((place): ItemPlan => ({ ...place, kind: 'biscuit' }));
  return [...prizes, ...trails];
}

/** An enemy needs a ledge to pace, with room to jump over it, where the beagle doesn't arrive blind. */
export function placeEnemies(
  grid: TileGrid,
  ledges: readonly Ledge[],
  plan: RoomPlan,
  level: number,
  { enemies }: Tuned,
  random: Random,
): EnemyPlan[] {
  const isFair = ({ x, y }: Vector): boolean =>
    !tileAt(grid, x, y - 2) &&
    x > 0 &&
    x < ROOM.columns - 1 &&
    !(plan.hasSpawn && Math.abs(x - PAD_COLUMN) < enemies.spawnClearance) &&
    !(plan.top !== undefined && Math.abs(x - plan.top - 1) < 2);
  const count = enemies.perRoom + enemies.perRoomPerLevel * (level - 1);
  const beats = ledges.filter((ledge) => ledge.length >= 3 && ledge.every(isFair));
  return random
    .shuffled([...beats, ...beats.filter((ledge) => ledge.length >= LEDGE_FOR_TWO)])
    .slice(0, Math.floor(count + random.range(0, 1)))
    .map((ledge) => ({
      ...random.pick(ledge),
      colour: random.integer(0, ENEMY_COLOURS - 1),
      species: random.integer(0, ENEMY_SPECIES - 1),
      facing: random.sign(),
    }));
}
