import {
  createSim,
  defineGame,
  definePrefab,
  Lifetime,
  lifetime,
  movement,
  Position,
  pooling,
  Velocity,
  type World,
} from '@playhead/core';
import { sumOf, type Trial } from '../trial';
import { createGun } from './gun';

const Bullet = definePrefab('Bullet', [Position, Velocity, Lifetime({ seconds: 1 })]);

export function createTrial(n: number): Trial {
  const nextVolley = createGun(n);
  function fire(world: World): void {
    for (const { x, y, vx, vy } of nextVolley()) {
      world.spawn(Bullet, Position({ x, y }), Velocity({ x: vx, y: vy }));
    }
  }
  const sim = createSim(
    defineGame({
      id: 'churn',
      // An id is free again only on the tick after its entity died.
      capacity: n + Math.ceil(n / 60),
      plugins: [pooling([[Bullet, n]]), lifetime(), movement()],
      systems: { control: [fire] },
    }),
  );
  const { x, y } = sim.world.store(Position);
  return {
    tick: () => sim.step(),
    proof: () => ({
      bullets: sim.world.query(Lifetime).length,
      places: sumOf(sim.world.query(Lifetime), (bullet) => x[bullet] + y[bullet]),
    }),
  };
}
