import { createSim, defineGame, type Entity, Position, type Sim } from '@playhead/core';
import { Body, BoxShape, physics } from '@playhead/physics';
import type { Trial } from '../trial';
import { type Bin, type Box, createBin, FRICTION, GRAVITY, SUBSTEPS } from './bin';

export function createPile(bin: Bin): { sim: Sim; boxes: Entity[] } {
  const plugin = physics({
    gravity: { x: 0, y: GRAVITY },
    substeps: SUBSTEPS,
    maxSubsteps: SUBSTEPS,
    canRest: false,
  });
  const sim = createSim(
    defineGame({ id: 'pile', capacity: bin.boxes.length + bin.walls.length, plugins: [plugin] }),
  );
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
  return { sim, boxes: spawn('dynamic', bin.boxes) };
}

export function createTrial(n: number): Trial {
  const bin = createBin(n);
  const { sim, boxes } = createPile(bin);
  return {
    tick: () => sim.step(),
    proof: () => bin.proofOf(boxes.map((box) => sim.world.get(box, Position))),
  };
}
