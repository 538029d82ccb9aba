import Matter from 'matter-js';
import { DT, type Trial } from '../trial';
import { type Box, createBin, FRICTION, GRAVITY, SUBSTEPS } from './bin';

export function createTrial(n: number): Trial {
  const bin = createBin(n);
  const engine = Matter.Engine.create({ gravity: { x: 0, y: GRAVITY / 1000 } });
  const build = (boxes: readonly Box[], isStatic: boolean): Matter.Body[] =>
    boxes.map(({ x, y, width, height }) =>
      Matter.Bodies.rectangle(x, y, width, height, {
        isStatic,
        friction: FRICTION,
        frictionAir: 0,
      }),
    );
  const boxes = build(bin.boxes, false);
  Matter.Composite.add(engine.world, [...build(bin.walls, true), ...boxes]);
  return {
    tick(): void {
      for (let i = 0; i < SUBSTEPS; i++) Matter.Engine.update(engine, (1000 * DT) / SUBSTEPS);
    },
    proof: () => bin.proofOf(boxes.map(({ position }) => position)),
  };
}
