import { Collider, collision, createSim, defineGame, Position } from '@playhead/core';
import { expect, test } from 'vitest';
import { pick, shapesOf } from './shapes';

function scene() {
  const sim = createSim(defineGame({ id: 'scene', plugins: [collision()] }));
  const floor = sim.world.spawn(Position(), Collider({ width: 400, height: 100 }));
  const ball = sim.world.spawn(Position({ x: 100 }), Collider({ radius: 10 }));
  const marker = sim.world.spawn(Position({ y: 200 }));
  return { sim, floor, ball, marker };
}

test('a click picks the smallest outline round it, or else a near position', () => {
  const { sim, floor, ball, marker } = scene();
  const at = (x, y) => pick(sim, (point) => ({ x: point.x * 2, y: point.y * 2 }), { x, y });
  expect([at(210, 0), at(230, 0), at(10, 390), at(0, 300)]).toEqual([
    ball,
    floor,
    marker,
    undefined,
  ]);
});

test('an outline that reaches behind the camera is not drawn', () => {
  const { sim, ball } = scene();
  const shapes = shapesOf(sim, (point) => (point.x > 0 ? point : undefined));
  expect(shapes.map(({ entity }) => entity)).toEqual([ball]);
});
