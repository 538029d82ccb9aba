import { expect, test } from 'vitest';
import { startProgress } from './progress';

test('a log hears nothing of a short run, and of a long one every five seconds', () => {
  const lines = [];
  let now = 0;
  const progress = startProgress('ticks', { write: (line) => lines.push(line) }, () => now);
  for (; now < 8000; now += 100) progress.update(now, 8000);
  expect(lines).toEqual(['1,000 of 8,000 ticks\n', '6,000 of 8,000 ticks\n']);
});
