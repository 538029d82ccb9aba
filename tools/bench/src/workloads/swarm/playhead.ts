import {
  Collider,
  collision,
  contacts,
  countContacts,
  createSim,
  defineGame,
  movement,
  Position,
  type Sim,
  type SimOptions,
  Velocity,
  Wraps,
  wrapAround,
} from '@playhead/core';
import { type Proof, sumOf, type Trial } from '../trial';
import type { Field } from './circles';

export function createSwarm({ side, circles }: Field, options?: SimOptions): Sim {
  const game = defineGame({
    id: 'swarm',
    capacity: circles.length,
    plugins: [movement(), wrapAround({ x: 0, y: 0, width: side, height: side }), collision()],
    setup(world) {
      for (const { x, y, vx, vy, radius } of circles) {
        world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Collider({ radius }), Wraps);
      }
    },
  });
  return createSim(game, options);
}

export function proofOf({ world }: Sim, { side }: Field): Proof {
  const { x, y } = world.store(Position);
  return {
    places: sumOf(world.query(Position), (entity) => x[entity] + y[entity]),
    pairs: countContacts(world),
    pairsOffTheSeam: sumOf(contacts(world, Collider, Collider), ([a, b]) =>
      Number(Math.max(Math.abs(x[a] - x[b]), Math.abs(y[a] - y[b])) < side / 2),
    ),
  };
}

export function createTrial(field: Field): Trial {
  const sim = createSwarm(field);
  return { tick: () => sim.step(), proof: () => proofOf(sim, field) };
}
