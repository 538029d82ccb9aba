import { damage, heal, type World } from '@playhead/core';
import { actions } from '../actions';
import { Cheating, Sphere } from '../components';
import { sphereOf } from '../course';

const { healthUp, healthDown, abilityUp, abilityDown, invincible } = actions;

/** The actions that cost a run its record. */
const cheats = [healthUp, healthDown, abilityUp, abilityDown, invincible];

/** Applies each cheat that was pressed. */
export function applyCheats(world: World): void {
  const { input } = world;
  if (!cheats.some((cheat) => input.pressed(cheat))) return;
  world.resource(Cheating).hasCheated = true;
  const sphere = sphereOf(world);
  const { ability, isInvincible } = world.store(Sphere);
  if (input.pressed(healthUp)) heal(world, sphere, 1);
  if (input.pressed(healthDown)) damage(world, sphere, 1);
  if (input.pressed(abilityUp)) ability[sphere] += 1;
  if (input.pressed(abilityDown)) ability[sphere] = Math.max(0, ability[sphere] - 1);
  if (input.pressed(invincible)) isInvincible[sphere] = !isInvincible[sphere];
}
