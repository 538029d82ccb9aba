import { modulo, Position, TAU, type World } from '@playhead/core';
import { onRim } from '../colonies';
import { Colony } from '../components';
import { NewColony } from '../prefabs';
import { Tuning } from '../tuning';

/** Puts the colonies at random places on the rim, no two closer than `spacing`. */
export function seedColonies(world: World): void {
  const { count, spacing } = world.tuning(Tuning).colony;
  const random = world.random();
  // Scatter them round a circle that lacks the gaps, then put a gap back after each.
  const turn = random.angle();
  const angles = Array.from({ length: count }, () => random.range(0, TAU - count * spacing))
    .sort((a, b) => a - b)
    .map((angle, gaps) => modulo(turn + angle + gaps * spacing, TAU));

  random.shuffled(angles).forEach((angle, id) => {
    world.spawn(NewColony, Colony({ id, angle }), Position(onRim(angle)));
  });
}
