import { expect, test } from 'vitest';
import { quartersOf } from './auto-tiles';

const shapeOf = (...lines) =>
  quartersOf(1, 1, (column, row) => lines[row][column] === '#')
    .map(({ x, y }) => `${x}${y}`)
    .join(' ');

test('a lone tile has four outer corners, and a floor has a top edge', () => {
  expect(shapeOf('...', '.#.', '...')).toBe('02 32 05 35');
  expect(shapeOf('...', '###', '###')).toBe('22 12 23 13');
});

test('a missing diagonal makes an inner corner', () => {
  expect(shapeOf('##.', '###', '###')).toBe('24 30 23 13');
});

test('the 256 neighbourhoods come to 47 shapes', () => {
  const shapes = Array.from({ length: 512 }, (_, bits) =>
    JSON.stringify(quartersOf(1, 1, (column, row) => ((bits >> (row * 3 + column)) & 1) === 1)),
  );
  expect(new Set(shapes).size).toBe(47);
});
