import {
  clamp,
  cos,
  Elevation,
  type Entity,
  easeInOut,
  lerp,
  Position,
  TAU,
  type World,
} from '@playhead/core';
import { Orb, Row } from '../components';
import { distanceOf, lanesOf, laneX, secondsTo, speedAt } from '../course';
import { legAt, NOVELTIES, type Novelty, noveltyOf, startOfLeg } from '../legs';
import { LANES, Tuning } from '../tuning';

/** Whether a row can take a novelty and leave the road fair. */
function suits(world: World, row: Entity, novelty: Novelty, isOwed: boolean): boolean {
  const isOrb = world.has(row, Orb);
  const { firstLane, lanes } = lanesOf(world, row);
  switch (novelty) {
    case 'shield':
    case 'star':
    case 'drifter':
      return isOrb && !isOwed;
    case 'slider':
    case 'tower':
      return !isOrb && lanes < LANES;
    case 'overhead':
    case 'spring':
      return lanes > 1;
    case 'charger':
      return !isOrb && lanes === 1;
    case 'sweeper':
      // It is met at the end of a swing, where it is slowest.
      return !isOrb && lanes === 1 && firstLane !== 1;
    case 'faller':
      return !isOrb;
  }
}

function pickNovelty(world: World, row: Entity, isOwed: boolean): Novelty | undefined {
  const { chances, newChance, warning } = world.tuning(Tuning).novelties;
  const random = world.random('novelties');
  const distance = distanceOf(world, row);
  const leg = legAt(world, distance);
  if (distance < startOfLeg(world, leg) + warning * speedAt(world, distance)) return undefined;
  const fitting = NOVELTIES.slice(0, leg).filter((each) => suits(world, row, each, isOwed));
  const newest = noveltyOf(leg);
  const isBoosted = (each: Novelty): boolean => (newest ? each === newest : !world.has(row, Orb));
  const boost = (each: Novelty): number => (isBoosted(each) ? newChance : 1);
  return fitting.findLast((each) => random.chance(Math.min(1, boost(each) * chances[each])));
}

/** May turn a new row into one of the novelties met so far. `isOwed`: a wall's ability orb is due. */
export function twistRow(world: World, row: Entity, isOwed: boolean): void {
  const twist = pickNovelty(world, row, isOwed);
  if (twist === undefined) return;
  if (twist === 'shield' || twist === 'star') world.store(Orb).gives[row] = twist;
  else giveTwist(world, row, twist);
}

/** Makes a plain row behave in another way. */
export function giveTwist(
  world: World,
  row: Entity,
  twist: Exclude<Novelty, 'shield' | 'star'>,
): void {
  const { overhead, tower } = world.tuning(Tuning).novelties;
  const { firstLane, lanes } = lanesOf(world, row);
  const neighbours = [firstLane - 1, firstLane + 1].filter(
    (lane) => lane >= 0 && lane + lanes <= LANES,
  );
  const random = world.random('novelties');
  const otherLane =
    twist === 'slider' || twist === 'drifter'
      ? random.pick(neighbours)
      : firstLane + random.integer(0, lanes - 1);
  world.add(row, Row({ twist, distance: distanceOf(world, row), otherLane }));
  if (twist === 'overhead') world.add(row, Elevation(overhead));
  if (twist === 'tower') world.add(row, Elevation(tower));
}

/**
 * Places each moving row by how soon the sphere will meet it. So it is always met in the lanes and
 * at the distance that the road's builder chose, and the road stays fair.
 */
export function moveRows(world: World): void {
  const { slide, fall, charge, sweep } = world.tuning(Tuning).novelties;
  const { twist, distance, otherLane } = world.store(Row);
  const { x, y } = world.store(Position);
  for (const row of world.query(Row)) {
    if (twist[row] === 'none') continue;
    const seconds = secondsTo(world, distance[row]);
    const { firstLane, lanes } = lanesOf(world, row);
    const leftOf = (move: { endsAt: number; time: number }): number =>
      clamp((seconds - move.endsAt) / move.time, 0, 1);
    switch (twist[row]) {
      case 'slider':
      case 'drifter':
        x[row] = laneX(
          world,
          lerp(firstLane, otherLane[row], easeInOut(leftOf(slide))) + (lanes - 1) / 2,
        );
        break;
      case 'sweeper':
        x[row] = laneX(world, firstLane) * cos((TAU * seconds) / sweep.period);
        break;
      case 'faller':
        world.store(Elevation).z[row] = fall.height * leftOf(fall) * (2 - leftOf(fall));
        break;
      case 'charger':
        y[row] =
          -distance[row] -
          charge.pace * speedAt(world, distance[row]) * Math.min(seconds, charge.time);
        break;
    }
  }
}
