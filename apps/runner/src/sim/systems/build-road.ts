import { type Entity, lerp, pow, type World } from '@playhead/core';
import { Road, Row } from '../components';
import { distanceOf, paceAt, speedAt, sphereOf } from '../course';
import { legAt } from '../legs';
import { spawnObstacle, spawnOrb } from '../prefabs';
import { LANES, Tuning } from '../tuning';
import { twistRow } from './twist-rows';

/** The road that the sphere needs to cover in `seconds` from one row, and be clear of the next. */
function gapAfter(world: World, distance: number, seconds: number): number {
  const { speed, obstacle, sphere } = world.tuning(Tuning);
  const length = obstacle.depth + 2 * sphere.radius;
  const fastest = speedAt(world, distance + length + seconds * speed.max);
  return length + seconds * fastest;
}

/** The chance that an orb gives health. */
function healthShareAt(world: World, distance: number): number {
  const { road, legs } = world.tuning(Tuning);
  const share = lerp(road.healthShare.atStart, road.healthShare.atMax, paceAt(world, distance));
  return world.rules >= 2 ? share * pow(legs.healthKept, legAt(world, distance)) : share;
}

function fillRow(world: World, distance: number): Entity {
  const { orbChance, widths } = world.tuning(Tuning).road;
  const road = world.resource(Road);
  const random = world.random('road');
  const pace = paceAt(world, distance);
  if (road.canBeOrb && random.chance(lerp(orbChance.atStart, orbChance.atMax, pace))) {
    const gives = random.chance(healthShareAt(world, distance)) ? 'health' : 'ability';
    if (gives === 'ability') road.owesAbility = false;
    road.canBeOrb = false;
    return spawnOrb(world, { distance, gives, lane: random.integer(0, LANES - 1) });
  }
  const allowed = widths.atStart.slice(0, road.owesAbility ? LANES - 1 : LANES);
  const table = allowed.map((weight, i) => [i + 1, lerp(weight, widths.atMax[i], pace)] as const);
  const lanes = table.some(([, weight]) => weight > 0) ? random.weighted(table) : 1;
  if (lanes === LANES) road.owesAbility = true;
  road.canBeOrb = true;
  return spawnObstacle(world, { distance, lanes, firstLane: random.integer(0, LANES - lanes) });
}

/** Leaves the first seconds empty, and builds from there. */
export function startRoad(world: World): void {
  world.resource(Road).nextRow = gapAfter(world, 0, world.tuning(Tuning).road.emptyTime);
  extendRoad(world);
}

/** Adds a row at the far end for each one passed, far enough on to land and cross the road. */
export function extendRoad(world: World): void {
  const {
    road: { rowsAhead, spareTime },
    jump,
    sphere,
  } = world.tuning(Tuning);
  const road = world.resource(Road);
  const travelled = distanceOf(world, sphereOf(world));
  while (road.rows.length > 0 && road.rows[0] < travelled) road.rows.shift();
  while (road.rows.length < rowsAhead) {
    const distance = road.nextRow;
    const needed = jump.time + (LANES - 1) * sphere.laneChangeTime;
    const spare =
      lerp(spareTime.atStart, spareTime.atMax, paceAt(world, distance)) +
      world.random('road').range(0, spareTime.random);
    const { owesAbility } = road;
    const row = fillRow(world, distance);
    if (world.rules >= 2) twistRow(world, row, owesAbility);
    road.rows.push(distance);
    road.nextRow += gapAfter(world, distance, needed + spare);
  }
}

/** Returns to their pools the rows that have gone out of sight. */
export function recycleRows(world: World): void {
  const limit = distanceOf(world, sphereOf(world)) - world.tuning(Tuning).road.keptBehind;
  for (const row of world.query(Row)) if (distanceOf(world, row) < limit) world.despawn(row);
}
