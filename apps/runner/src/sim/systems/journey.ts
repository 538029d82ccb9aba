import { heal, type World } from '@playhead/core';
import { Journey, Obstacle, Row, Tally } from '../components';
import { distanceOf, sphereOf } from '../course';
import { Blasted, Collected, Crashed, LegReached, Passed } from '../events';
import { legAt } from '../legs';
import { LANES, Tuning } from '../tuning';

/** The gate at the start of each leg gives health. */
export function passGates(world: World): void {
  const sphere = sphereOf(world);
  const journey = world.resource(Journey);
  const leg = legAt(world, distanceOf(world, sphere));
  if (leg <= journey.leg) return;
  journey.leg = leg;
  heal(world, sphere, world.tuning(Tuning).legs.health);
  world.emit(LegReached, { leg });
}

/** Counts what the missions ask for. */
export function keepTally(world: World): void {
  const tally = world.resource(Tally);
  const journey = world.resource(Journey);
  const distance = distanceOf(world, sphereOf(world));
  for (const { obstacle, way } of world.events(Passed)) {
    if (way === 'over' && world.store(Obstacle).lanes[obstacle] === LANES) tally.walls++;
    if (way === 'under') tally.ducks++;
    if (way === 'over' && world.store(Row).twist[obstacle] === 'slider') tally.sliders++;
  }
  for (const { obstacles } of world.events(Blasted)) tally.blasted += obstacles.length;
  tally.orbs += world.events(Collected).length;
  if (world.events(Crashed).length > 0) journey.crashedAt = distance;
  tally.cleanDistance = Math.max(tally.cleanDistance, distance - journey.crashedAt);
}
