import {
  ColliderDesc,
  init,
  type RigidBody,
  RigidBodyDesc,
  World,
} from '@dimforge/rapier2d-compat';
import type { Trial } from '../trial';
import { type Box, createBin, FRICTION, GRAVITY, UNITS_PER_METRE as M } from './bin';

/** At Rapier's own settings. Its boxes are kept awake, as all the others' are. */
export async function createTrial(n: number): Promise<Trial> {
  await init();
  const bin = createBin(n);
  const world = new World({ x: 0, y: GRAVITY / M });
  const add = (boxes: readonly Box[], kind: RigidBodyDesc): RigidBody[] =>
    boxes.map(({ x, y, width, height }) => {
      const body = world.createRigidBody(kind.setTranslation(x / M, y / M));
      const shape = ColliderDesc.cuboid(width / 2 / M, height / 2 / M);
      world.createCollider(shape.setFriction(FRICTION), body);
      return body;
    });
  add(bin.walls, RigidBodyDesc.fixed());
  const boxes = add(bin.boxes, RigidBodyDesc.dynamic().setCanSleep(false));
  return {
    tick: () => world.step(),
    proof: () => bin.proofInMetres(boxes.map((box) => box.translation())),
  };
}
