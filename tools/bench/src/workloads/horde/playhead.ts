import {
  createFlowField,
  createSim,
  defineGame,
  defineResource,
  flowDirection,
  Mover,
  Position,
  topDownMovement,
  updateFlowField,
  Velocity,
  type World,
} from '@playhead/core';
import type { Trial } from '../trial';
import { BUDGET, digCave, proofOf, RADIUS, SPEED, targetAt } from './cave';

const Scent = defineResource('Scent', createFlowField());

export function createTrial(n: number): Trial {
  const cave = digCave(n);
  const { grid } = cave;

  function chase(world: World): void {
    const scent = world.resource(Scent);
    updateFlowField(scent, grid, targetAt(world.tick), { diagonal: true, budget: BUDGET });
    const { x, y } = world.store(Position);
    const { x: speedX, y: speedY } = world.store(Velocity);
    for (const chaser of world.query(Mover)) {
      const way = flowDirection(scent, x[chaser], y[chaser]);
      speedX[chaser] = SPEED * way.x;
      speedY[chaser] = SPEED * way.y;
    }
  }

  const game = defineGame({
    id: 'horde',
    capacity: n,
    plugins: [topDownMovement({ terrain: () => cave })],
    setup(world) {
      for (const start of cave.starts) world.spawn(Mover({ radius: RADIUS }), Position(start));
    },
    systems: { control: [chase] },
  });
  const sim = createSim(game);
  const { world } = sim;
  return {
    tick: () => sim.step(),
    proof: () =>
      proofOf(
        cave,
        world.query(Mover).map((chaser) => world.get(chaser, Position)),
      ),
  };
}
