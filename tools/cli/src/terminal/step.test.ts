import { expect, onTestFinished, test, vi } from 'vitest';
import { showStep } from './step';

test('a long step is named at once, shows that it goes on, and falls silent when it fails', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines = [];
  const work = () => new Promise((_, fail) => setTimeout(() => fail('Full disk'), 11_000));
  const step = showStep('Building', work, { write: (line) => lines.push(line) }).catch(String);
  expect(lines).toEqual(['Building...\n']);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([await step, lines]).toEqual(['Full disk', ['Building...\n', '  5 s\n', '  10 s\n']]);
});
