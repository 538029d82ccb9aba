import { type Random, setTile, type TileGrid, tileAt, type Vector } from '@playhead/core';
import { POWER_KINDS, SPECIES, type Tuned } from '../tuning';
import { type EnemyPlan, type ItemPlan, ledgesOf, placeEnemies, placeItems } from './contents';
import {
  type Features,
  isBossLevel,
  isDarkLevel,
  type PowerPlan,
  type TilePlan,
  twistOf,
} from './features';
import { AIR, createRoomGrid, PAD_COLUMN, ROCK } from './frame';
import { ROOM, type RoomPlan } from './layout';
import { proveTiles } from './proof';
import { limitsOf } from './reach';
import { placeFerry, placeHoist, placeSpring } from './rides';
import type { Room } from './room';
import { isAll } from './shape';
import { SLOPE_LEFT, SLOPE_RIGHT, SPIKES, VENT } from './terrain';

/** A room while things are added to it. */
interface Site {
  readonly plan: RoomPlan;
  readonly level: number;
  readonly tuning: Tuned;
  readonly random: Random;
  /** Its rock, with the slopes and hazards so far. */
  grid: TileGrid;
  /** The footings that the beagle can surely reach, unhurt, both with those tiles and without. */
  footings: readonly number[];
  readonly tiles: TilePlan[];
}

const LAMPS_PER_ROOM = 2;

function placeOf(footing: number): Vector {
  return { x: footing % ROOM.columns, y: Math.floor(footing / ROOM.columns) };
}

/** Footings on bare rock, shuffled, that are clear of the doorways, the shafts and the pad. */
function spotsIn({ grid, footings, plan, random }: Site): Vector[] {
  const hasPad = plan.hasSpawn || plan.onward === 'door';
  const isByShaft = (x: number): boolean =>
    [plan.top, plan.bottom].some((shaft) => shaft !== undefined && Math.abs(x - shaft - 1) < 4);
  const isFree = ({ x, y }: Vector): boolean =>
    tileAt(grid, x, y + 1) === ROCK &&
    x > 1 &&
    x < ROOM.columns - 3 &&
    !isByShaft(x) &&
    !(hasPad && Math.abs(x - PAD_COLUMN) < 6);
  return random.shuffled(footings.map(placeOf).filter(isFree));
}

/** Lays tiles, unless the room would then fail its proof. */
function tryTiles(site: Site, tiles: readonly TilePlan[]): void {
  if (tiles.length === 0) return;
  const grid = createRoomGrid(site.grid);
  for (const { x, y, tile } of tiles) setTile(grid, x, y, tile);
  const reached = proveTiles(grid, site.plan, limitsOf(site.tuning));
  if (!reached) return;
  Object.assign(site, { grid, footings: site.footings.filter((footing) => reached.has(footing)) });
  site.tiles.push(...tiles);
}

/** Turns steps of one tile into slopes. */
function addSlopes(site: Site): void {
  const { grid, footings, random, tuning } = site;
  const slopes = footings.map(placeOf).flatMap(({ x, y }) => {
    const side = tileAt(grid, x + 1, y) ? 1 : -1;
    const isStep =
      x > 1 &&
      x < ROOM.columns - 2 &&
      tileAt(grid, x + side, y) === ROCK &&
      tileAt(grid, x - side, y) === AIR &&
      isAll(grid, AIR, x - 1, y - 3, 3, 3);
    if (!isStep || !random.chance(tuning.features.slopeChance)) return [];
    return [{ x, y, tile: side > 0 ? SLOPE_RIGHT : SLOPE_LEFT }];
  });
  tryTiles(site, slopes);
}

/** A hazard has level ground on both sides, and room overhead to jump it. */
function addHazard(site: Site, tile: number, widest: number): void {
  const spots = spotsIn(site);
  for (let width = widest; width > 0; width--) {
    const spot = spots.find(
      ({ x, y }) =>
        isAll(site.grid, ROCK, x - 1, y + 1, width + 2, 1) &&
        isAll(site.grid, AIR, x - 1, y - 3, width + 2, 4) &&
        spots.some((end) => end.x === x + width - 1 && end.y === y),
    );
    if (!spot) continue;
    tryTiles(
      site,
      Array.from({ length: width }, (_, step) => ({ x: spot.x + step, y: spot.y, tile })),
    );
    return;
  }
}

/** Whether a room gets a thing. On the level that brings it in, it is twice as likely. */
function gets({ level, random }: Site, { from, chance }: Tuned['features']['spikes']): boolean {
  return level >= from && random.chance(Math.min(1, level === from ? 2 * chance : chance));
}

function addRide(site: Site): Pick<Features, 'springs' | 'lifts' | 'prizes'> {
  const { grid, footings, tuning, random } = site;
  const spots = spotsIn(site);
  const lift =
    gets(site, tuning.features.lifts) &&
    (placeFerry(grid, footings, tuning, random) ?? placeHoist(grid, spots, tuning, random));
  if (lift) return { springs: [], lifts: [lift.plan], prizes: lift.prizes };
  const spring = gets(site, tuning.features.springs) && placeSpring(grid, spots, tuning, random);
  return { springs: spring ? [spring.plan] : [], lifts: [], prizes: spring ? spring.prizes : [] };
}

/** The kinds that this level has, and among them those that are new to it. */
function kindsAt<Kind extends string>(
  level: number,
  kinds: readonly Kind[],
  table: Readonly<Record<Kind, { readonly from: number }>>,
): { known: Kind[]; fresh: Kind[] } {
  const known = kinds.filter((kind) => table[kind].from <= level);
  return { known, fresh: known.filter((kind) => table[kind].from === level) };
}

/** Swaps some of the walkers for stranger aliens, above all the kind that the level brings in. */
function varied(enemy: EnemyPlan, { level, tuning, random }: Site): EnemyPlan {
  if (twistOf(level, tuning) === 'swarm' && random.chance(tuning.twists.swarm.chance))
    return { ...enemy, species: SPECIES.indexOf('bat') };
  const strange = SPECIES.filter((name) => name !== 'snail' && name !== 'blob' && name !== 'cat');
  const { known, fresh } = kindsAt(level, strange, tuning.aliens);
  if (known.length === 0 || !random.chance(tuning.enemies.strangeChance)) return enemy;
  const kind = random.pick(fresh.length > 0 && random.chance(0.7) ? fresh : known);
  return { ...enemy, species: SPECIES.indexOf(kind) };
}

function enriched(item: ItemPlan, { level, tuning, random }: Site): ItemPlan {
  const isHoarded = item.kind === 'biscuit' && twistOf(level, tuning) === 'hoard';
  return isHoarded && random.chance(tuning.twists.hoard.chance) ? { ...item, kind: 'bone' } : item;
}

function placePowers({ level, tuning, random, plan }: Site, spot?: Vector): PowerPlan[] {
  const { known, fresh } = kindsAt(level, POWER_KINDS, tuning.powers);
  const chance = tuning.features.powerChance * (plan.role === 'side' ? 2 : 1);
  if (!spot || known.length === 0 || !random.chance(Math.min(1, chance))) return [];
  return [{ ...spot, kind: random.pick(fresh.length > 0 ? fresh : known) }];
}

/** Fills a proven room. A boss's room is left bare. */
export function furnish(start: Omit<Site, 'tiles'>, isArena: boolean): Room {
  const site: Site = { ...start, tiles: [] };
  const { plan, level, tuning, random } = site;
  if (isArena) return { tiles: start.grid.tiles, items: [], enemies: [] };
  if (gets(site, tuning.features.vents)) addHazard(site, VENT, 1);
  if (gets(site, tuning.features.spikes)) addHazard(site, SPIKES, level < 5 ? 2 : 3);
  addSlopes(site);
  const ride = addRide(site);
  const isOpen = (footing: number): boolean => {
    const { x, y } = placeOf(footing);
    const isSpring = ride.springs.some((spring) => spring.x === x && spring.y === y);
    return tileAt(site.grid, x, y + 1) === ROCK && !isSpring;
  };
  site.footings = site.footings.filter(isOpen);
  const ledges = ledgesOf(site.footings);
  const items = placeItems(ledges, plan, tuning, random).map((item) => enriched(item, site));
  const walkers = placeEnemies(site.grid, ledges, plan, level, tuning, random);
  const { guards } = tuning.boss;
  const isThinned = isBossLevel(level, tuning) && level >= guards.from;
  const [spot, ...spots] = spotsIn(site).filter(
    ({ x, y }) => !items.some((item) => item.x === x && item.y === y),
  );
  return {
    tiles: start.grid.tiles,
    items,
    enemies: walkers
      .map((enemy) => varied(enemy, site))
      .filter(() => !isThinned || random.chance(guards.chance)),
    features: {
      ...ride,
      tiles: site.tiles,
      powers: placePowers(site, spot),
      lamps: isDarkLevel(level, tuning) ? spots.slice(0, LAMPS_PER_ROOM) : [],
    },
  };
}
