import { createRandom } from '@playhead/core';
import { expect, test } from 'vitest';
import { ParticleField } from './particle-field';

const origin = { x: 0, y: 0 };

test('particles fly within their fan, at a speed within their range', () => {
  const field = new ParticleField(createRandom(1), 50);
  for (let i = 0; i < 50; i++)
    field.launch(origin, { angle: 1, spread: 0.5, speed: [10, 20], seconds: 2, align: true });
  field.advance(1);
  for (const { x, y, rotation } of field.particles) {
    expect(Math.abs(Math.atan2(y, x) - 1)).toBeLessThanOrEqual(0.25);
    expect(Math.abs(Math.hypot(x, y) - 15)).toBeLessThanOrEqual(5);
    expect(rotation).toBeCloseTo(Math.atan2(y, x));
  }
});

test('scale and alpha go from start to end over a life', () => {
  const field = new ParticleField(createRandom(1), 1);
  const particle = field.launch(origin, { seconds: 4, size: 2, scale: [1, 5] });
  field.advance(1);
  expect([particle.scale, particle.alpha]).toEqual([4, 0.75]);
});

test.each([30, 240])('gravity and drag do the same at %d frames a second', (rate) => {
  const field = new ParticleField(createRandom(1), 2);
  const falling = field.launch(origin, { seconds: 2, gravity: 100 });
  const slowing = field.launch(origin, { seconds: 2, drag: 1, velocity: { x: 100, y: 0 } });
  for (let frame = 0; frame < rate; frame++) field.advance(1 / rate);
  expect(falling.speedY).toBeCloseTo(100);
  expect(slowing.speedX).toBeCloseTo(100 / Math.E);
});

test('a full field refuses more, and reuses the particles that die', () => {
  const field = new ParticleField(createRandom(1), 2);
  const brief = field.launch(origin, { seconds: 1 });
  const lasting = field.launch(origin, { seconds: 3 });
  expect(field.launch(origin, {})).toBeUndefined();
  field.advance(2);
  expect(field.particles.slice(0, field.count)).toEqual([lasting]);
  expect(field.launch(origin, {})).toBe(brief);
});
