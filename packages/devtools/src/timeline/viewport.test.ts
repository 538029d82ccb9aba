import { expect, test } from 'vitest';
import { Viewport } from './viewport';

test('zooming keeps a tick in its place, and the view never leaves the run', () => {
  const view = new Viewport();
  const ends = () => [view.from, view.to];
  view.fit({ start: 0, end: 1000 });
  view.zoom(4, 800);
  expect(ends()).toEqual([600, 850]);
  view.fit({ start: 0, end: 2000 });
  expect(ends()).toEqual([600, 850]);
  view.reveal(10);
  expect(ends()).toEqual([0, 250]);
  view.zoom(1e9, 0);
  view.moveTo(5000);
  expect(ends()).toEqual([1988, 2000]);
  view.zoom(1e-9, 2000);
  view.fit({ start: 0, end: 3000 });
  expect(ends()).toEqual([0, 3000]);
});
