import { arrange, despawnAll } from '@playhead/testing';
import { game } from '../src';
import { onRim } from '../src/sim/colonies';
import { Colony } from '../src/sim/components';
import { spawnColony } from '../src/sim/strains';

export const DEGREE = Math.PI / 180;

/** A run whose colonies are these, oldest first: each a middle and a width, in degrees, and a strain. */
export function dishWith(colonies, options = {}) {
  return arrange(
    game,
    (world) => {
      despawnAll(world, Colony);
      // Youngest first, so that no rule can pass by taking entity order for age.
      for (const [id, [middle, width, strain = 'common']] of [...colonies.entries()].reverse()) {
        spawnColony(world, strain, { id, angle: middle * DEGREE, arc: width * DEGREE });
      }
    },
    options,
  );
}

/** The input that injects the rim at an angle in degrees. */
export function injectAt(degrees) {
  return { aim: onRim(degrees * DEGREE), inject: true };
}

export function idsOf(sim) {
  return sim.status().colonies.map(({ id }) => id);
}
