import {
  Collider,
  collision,
  contacts,
  defineGame,
  definePrefab,
  type Game,
  hypot,
  movement,
  Position,
  shortestWay,
  Velocity,
  type World,
  WrapArea,
  Wraps,
  wrapAround,
} from '@playhead/core';
import { followCurrent } from './current';

/** The share of the field that the sprites cover, however many they are. */
const COVER = 0.07;

/** Equal masses: the two trade their speeds along the line between them, and stop overlapping. */
function bounce(world: World): void {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const { radius } = world.store(Collider);
  const { width, height } = world.resource(WrapArea);
  for (const [a, b] of contacts(world, Collider, Collider)) {
    const across = shortestWay(x[a], x[b], width);
    const down = shortestWay(y[a], y[b], height);
    const distance = hypot(across, down) || 1;
    const normalX = across / distance;
    const normalY = down / distance;
    const closing = Math.max(0, (vx[a] - vx[b]) * normalX + (vy[a] - vy[b]) * normalY);
    const push = Math.max(0, radius[a] + radius[b] - distance) / 2;
    vx[a] -= closing * normalX;
    vy[a] -= closing * normalY;
    vx[b] += closing * normalX;
    vy[b] += closing * normalY;
    x[a] -= push * normalX;
    y[a] -= push * normalY;
    x[b] += push * normalX;
    y[b] += push * normalY;
  }
}

/** Sprites that swirl and bounce in a field round the origin, whose edges are joined. */
export function createStressGame(
  count: number,
  { width, height }: { width: number; height: number },
): Game {
  const radius = Math.sqrt((COVER * width * height) / (Math.PI * count));
  const Sprite = definePrefab('Sprite', [Velocity, Collider({ radius }), Wraps]);
  function scatter(world: World): void {
    const random = world.random();
    for (let i = 0; i < count; i++) {
      const place = { x: width * random.range(-0.5, 0.5), y: height * random.range(-0.5, 0.5) };
      world.spawn(Sprite, Position(place));
    }
  }
  return defineGame({
    id: 'stress',
    capacity: count,
    plugins: [
      movement(),
      wrapAround({ x: -width / 2, y: -height / 2, width, height }),
      collision(),
    ],
    setup: scatter,
    systems: { control: [followCurrent], react: [bounce] },
  });
}
