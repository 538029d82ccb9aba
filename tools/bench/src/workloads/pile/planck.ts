import { type Body, Box as BoxShape, World } from 'planck';
import { DT, type Trial } from '../trial';
import { type Box, createBin, FRICTION, GRAVITY, UNITS_PER_METRE as M } from './bin';

/** At planck's own settings: one step a tick. Its boxes are kept awake, as all the others' are. */
export function createTrial(n: number): Trial {
  const bin = createBin(n);
  const world = new World({ gravity: { x: 0, y: GRAVITY / M }, allowSleep: false });
  const add = (boxes: readonly Box[], type: 'static' | 'dynamic'): Body[] =>
    boxes.map(({ x, y, width, height }) => {
      const body = world.createBody({ type, position: { x: x / M, y: y / M } });
      const shape = new BoxShape(width / 2 / M, height / 2 / M);
      body.createFixture({ shape, density: 1, friction: FRICTION });
      return body;
    });
  add(bin.walls, 'static');
  const boxes = add(bin.boxes, 'dynamic');
  return {
    tick: () => world.step(DT),
    proof: () => bin.proofInMetres(boxes.map((box) => box.getPosition())),
  };
}
