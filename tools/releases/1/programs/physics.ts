import { createWorld, Position, parseTileGrid } from '@playhead/core';
import {
  Body,
  BoxShape,
  CircleShape,
  castBodyRay,
  isResting,
  massOf,
  Platformer,
  PlatformerIntent,
  PlatformerState,
  platformerPhysics,
  rope,
  touching,
} from '@playhead/physics';

export function run(): object {
  const grid = parseTileGrid(['', '.......#', '########'], { '#': 1 }, { tileWidth: 20 });
  const world = createWorld({
    plugins: [platformerPhysics({ terrain: () => ({ grid }), substeps: 4 })],
  });
  const crate = world.spawn(Body({ density: 2 }), BoxShape, Position({ x: 20, y: 0 }));
  const lamp = world.spawn(Body, CircleShape({ radius: 4 }), Position({ x: 300, y: 10 }));
  rope(world, lamp, { x: 300, y: 0 }, { length: 50 });
  const hero = world.spawn(
    Platformer,
    PlatformerIntent({ move: 1 }),
    BoxShape,
    Position({ x: 60, y: 20 }),
  );
  world.step(180);
  const tens = [crate, lamp, hero].map((entity) =>
    Object.values(world.get(entity, Position)).map((n) => Math.round(n / 10)),
  );
  return {
    tens,
    mass: massOf(world, crate),
    isResting: isResting(world, crate),
    isOnFloor: touching(world, crate).some(({ normal }) => normal.y < -0.9),
    isGrounded: world.get(hero, PlatformerState).isGrounded,
    isSeen: castBodyRay(world, { x: 20, y: -50 }, { x: 20, y: 35 })?.entity === crate,
  };
}
