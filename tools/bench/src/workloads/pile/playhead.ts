import { createSim, defineGame, type Entity, Position } from '@playhead/core';
import { Body, BoxShape, physics } from '@playhead/physics';
import type { Trial } from '../trial';
import { type Box, createBin, FRICTION, GRAVITY, SUBSTEPS } from './bin';

export function createTrial(n: number): Trial {
  const bin = createBin(n);
  const plugin = physics({
    gravity: { x: 0, y: GRAVITY },
    substeps: SUBSTEPS,
    maxSubsteps: SUBSTEPS,
    canRest: false,
  });
  const sim = createSim(defineGame({ id: 'pile', capacity: n + 3, plugins: [plugin] }));
  const { world } = sim;
  const spawn = (kind: 'static' | 'dynamic', boxes: readonly Box[]): Entity[] =>
    boxes.map(({ x, y, width, height }) =>
      world.spawn(
        Body({ kind, friction: FRICTION }),
        BoxShape({ width, height }),
        Position({ x, y }),
      ),
    );
  spawn('static', bin.walls);
  const boxes = spawn('dynamic', bin.boxes);
  return {
    tick: () => sim.step(),
    proof: () => bin.proofOf(boxes.map((box) => world.get(box, Position))),
  };
}
