import { expect, test } from 'vitest';
import { showScores } from './scores';

function popUps(scores, options?) {
  const shown = [];
  const stage = { on: (_type, listener) => scores.forEach(listener) };
  showScores(stage, { show: (text, at) => shown.push({ text, ...at }) }, options);
  return shown;
}

const at = { x: 1, y: 2 };

test('points pop up with their sign, and only where they have a place', () => {
  expect(popUps([{ points: 5, at }, { points: -3, at }, { points: 9 }])).toEqual([
    { text: '+5', ...at },
    { text: '-3', ...at },
  ]);
  expect(popUps([{ points: 9 }], { place: () => at })).toEqual([{ text: '+9', ...at }]);
});

test('a label can be restyled, moved or left out', () => {
  const label = (points, { y }) => (points > 5 ? { text: 'Big', y: y - 9, size: 40 } : undefined);
  const scores = [5, 6].map((points) => ({ points, at }));
  expect(popUps(scores, { label })).toEqual([{ text: 'Big', x: 1, y: -7, size: 40 }]);
});
