import { isAirborne, type World } from '@playhead/core';
import { Obstacle, Row, Sphere, Tally } from '../components';
import { isInLine, meetingOf, obstaclesAhead, secondsTo, sphereOf } from '../course';
import { NearlyHit, Passed } from '../events';
import { Tuning } from '../tuning';

/** Notes each obstacle that the sphere is about to roll into. */
export function noteThreats(world: World): void {
  if (isAirborne(world, sphereOf(world))) return;
  const { time } = world.tuning(Tuning).nearMiss;
  for (const obstacle of obstaclesAhead(world)) {
    const seconds = secondsTo(world, meetingOf(world, obstacle));
    if (seconds < 0 || seconds > time || world.store(Row).twist[obstacle] === 'overhead') continue;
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
