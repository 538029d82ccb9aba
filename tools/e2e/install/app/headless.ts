import { createWorld, movement, Position, Velocity } from '@playhead/core';
import { Body, CircleShape, physics } from '@playhead/physics';

const space = createWorld({ plugins: [movement()] });
const comet = space.spawn(Velocity({ x: 120 }));
space.step(60);

// This falls only if both packages share one core.
const yard = createWorld({ plugins: [physics()] });
const ball = yard.spawn(Body, CircleShape({ radius: 5 }));
yard.step(60);

console.log(Math.round(space.get(comet, Position).x), yard.get(ball, Position).y > 400);
