import * as ex from 'excalibur';
import { Mover, startExcalibur } from '../../peers/excalibur';
import type { Trial } from '../trial';
import { type Box, createBin, FRICTION, GRAVITY, SUBSTEPS } from './bin';

/** Excalibur's own rigid-body solver. */
export async function createTrial(n: number): Promise<Trial> {
  const bin = createBin(n);
  const { scene, update } = await startExcalibur({
    physics: {
      solver: ex.SolverStrategy.Realistic,
      gravity: ex.vec(0, GRAVITY),
      substep: SUBSTEPS,
      sparseHashGrid: { size: 32 },
      continuous: { checkForFastBodies: false },
      bodies: { canSleepByDefault: false },
    },
  });
  const add = (boxes: readonly Box[], type: ex.CollisionType): Mover[] =>
    boxes.map(({ x, y, width, height }) => {
      const mover = new Mover().launch({ x, y, vx: 0, vy: 0 });
      const body = new ex.BodyComponent({ type });
      body.friction = FRICTION;
      body.bounciness = 0;
      mover.addComponent(body);
      mover.addComponent(new ex.ColliderComponent(ex.Colliders.Box(width, height)));
      scene.add(mover);
      return mover;
    });
  add(bin.walls, ex.CollisionType.Fixed);
  const boxes = add(bin.boxes, ex.CollisionType.Active);
  return { tick: update, proof: () => bin.proofOf(boxes.map(({ transform }) => transform.pos)) };
}
