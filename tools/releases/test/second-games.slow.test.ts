import { test } from 'vitest';
import { expectToHold } from './expect-to-hold';
import { apps, samplesIn, sampleText } from './samples';

const replays = samplesIn('games').filter((file) => file.endsWith('.replay.json'));

test.each(replays)('on rules 2, %s holds at every checkpoint', (file) => {
  const { game } = apps.find(({ game }) => file.startsWith(game.id));
  expectToHold(game, sampleText(`games/${file}`));
});
