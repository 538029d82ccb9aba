import { isAirborne, Position, type World } from '@playhead/core';
import { Obstacle, Row, Sphere, Tally } from '../components';
import { distanceOf, isInLine, speedAt, sphereOf } from '../course';
import { NearlyHit, Passed } from '../events';
import { Tuning } from '../tuning';

/** Notes each obstacle that the sphere is about to roll into. */
export function noteThreats(world: World): void {
  const sphere = sphereOf(world);
  if (isAirborne(world, sphere)) return;
  const from = distanceOf(world, sphere);
  const to = from + world.tuning(Tuning).nearMiss.time * speedAt(world, from);
  const { twist, distance } = world.store(Row);
  const { y } = world.store(Position);
  for (const obstacle of world.query(Obstacle)) {
    const meeting = twist[obstacle] === 'charger' ? distance[obstacle] : -y[obstacle];
    if (meeting < from || meeting > to || twist[obstacle] === 'overhead') continue;
    if (isInLine(world, obstacle)) world.store(Obstacle).wasThreat[obstacle] = true;
  }
}

/** A swerve at the last moment scores nothing, but every few of them give an ability point. */
export function rewardNearMisses(world: World): void {
  const { perAbility } = world.tuning(Tuning).nearMiss;
  for (const { obstacle, way } of world.events(Passed)) {
    if (way !== 'round' || !world.store(Obstacle).wasThreat[obstacle]) continue;
    const count = (world.resource(Tally).nearMisses++ % perAbility) + 1;
    if (count === perAbility) world.store(Sphere).ability[sphereOf(world)] += 1;
    world.emit(NearlyHit, { obstacle, count, needed: perAbility });
  }
}
