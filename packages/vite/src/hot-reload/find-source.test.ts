import { expect, test } from 'vitest';
import { findSource } from './find-source';

const file = (path, source) => ({ path, source, served: source });

test.each([
  'export function steer(world: World): void {',
  'const steer: System = (world) => {',
  '  steer(world) {',
  '  steer: (world) => {',
])('a system is found at "%s", and not where it is used', (line) => {
  const source = `import { steerAll } from './all';\n  steer(world);\n${line}\n}`;
  expect(findSource('steer', '', [file('/a.ts', source)])).toEqual({ path: '/a.ts', line: 3 });
});

test("of two with one name, the one with the same code wins, and then the game's own", () => {
  const files = [
    file('/node_modules/lib.js', 'function move() { a(); }'),
    file('/game.js', 'function move() { b(); }'),
  ];
  expect(findSource('move', 'function move() { a(); }', files).path).toBe('/node_modules/lib.js');
  expect(findSource('move', 'function guarded() {}', files).path).toBe('/game.js');
  expect(findSource('move(', '', files)).toBeUndefined();
});
