import { Position, pow, type World, Worth } from '@playhead/core';
import { chainsOf } from '../arcs';
import { crustsOf, onRim } from '../colonies';
import { Colony } from '../components';
import { growthAt } from '../dishes';
import { Consumed } from '../events';
import { strainOf } from '../strains';
import { Tuning } from '../tuning';

/** Widens every colony. Its middle stays where it is, so both ends advance alike. */
export function growColonies(world: World): void {
  const { arc } = world.store(Colony);
  const growth = growthAt(world, world.time) * world.dt;
  for (const colony of world.query(Colony)) arc[colony] += growth;
}

/** Where colonies touch, the oldest consumes the others and covers all their arcs. */
export function mergeColonies(world: World): void {
  for (const { angle, arc, members } of chainsOf(crustsOf(world))) {
    if (members.length === 1) continue;
    const [oldest, ...younger] = members.toSorted((a, b) => a.id - b.id);
    world.add(oldest.entity, Colony({ angle, arc }), Position(onRim(angle)));
    for (const { entity } of younger) {
      world.despawn(entity);
      world.emit(Consumed, { colony: entity, by: oldest.entity });
    }
  }
}

/** Worth rises slowly with size, then steeply: the last seconds before a burst pay the most. */
export function priceColonies(world: World): void {
  const tuning = world.tuning(Tuning);
  const { steady, daring } = tuning.points;
  const { arc } = world.store(Colony);
  const { points } = world.store(Worth);
  for (const colony of world.query(Colony)) {
    const ripeness = arc[colony] / tuning.colony.burstArc;
    const strain = strainOf(world, colony);
    const factor = strain === 'common' ? 1 : tuning.strains[strain].worth;
    points[colony] = Math.ceil(factor * (steady * ripeness + daring * pow(ripeness, 4)));
  }
}
