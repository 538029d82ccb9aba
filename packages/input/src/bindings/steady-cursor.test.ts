import { createWorld } from '@playhead/core';
import { expect, test } from 'vitest';
import { steadyCursor } from '../index';

test('a steady cursor moves at its speed, and stops at its reach', () => {
  const { move } = steadyCursor(100, { x: 50, y: 20 });
  const world = createWorld();
  expect(move({ x: 0, y: 0 }, { x: 1, y: -0.5 }, 0.1, world)).toEqual({ x: 10, y: -5 });
  expect(move({ x: 45, y: -19 }, { x: 1, y: -1 }, 0.1, world)).toEqual({ x: 50, y: -20 });
});

test('a steady cursor on a line takes only the keys along it', () => {
  expect(Object.keys(steadyCursor(100, { x: 50 }).keys ?? {})).toEqual(['left', 'right']);
  expect(Object.keys(steadyCursor(100, { y: 50 }).pad ?? {})).toEqual(['up', 'down']);
});
