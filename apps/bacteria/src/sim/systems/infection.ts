import type { World } from '@playhead/core';
import { Colony, Infection } from '../components';
import { Burst } from '../events';
import { Tuning } from '../tuning';

/** The bacteria score for every moment that a colony lives, and for every burst. */
export function raiseInfection(world: World): void {
  const { perColonySecond, perBurst } = world.tuning(Tuning).infection;
  const infection = world.resource(Infection);
  infection.points += world.query(Colony).length * perColonySecond * world.dt;
  infection.points += world.events(Burst).length * perBurst;
}
