import { expect, test } from 'vitest';
import { openSession } from '../../test/open-session';
import { rank } from './ranking';

const places = (...given) => rank(...given).map(({ player, place }) => `${place}. ${player}`);

test('the highest score comes first, and equals share a place', () => {
  expect(places([5, 20, -3, 20])).toEqual(['1. 1', '1. 3', '3. 0', '4. 2']);
});

test('a named winner outranks a higher score', () => {
  expect(places([50, 10, 30], [1])).toEqual(['1. 1', '2. 0', '3. 2']);
});

test('a fair run of several players earns no place in the top ten, no stars and no progress', () => {
  const { session, saved, play, scores } = openSession({ levels: { stars: () => 3 } });
  session.play({ players: 2 });
  play(5, { coin: true });
  session.keepEarnings();
  play(200, { win: true });
  expect(session.outcome).toMatchObject({ status: { phase: 'won' }, isFair: true });
  expect(session.outcome.stars).toBeUndefined();
  expect([scores(), saved.progress.read()]).toEqual([[], {}]);
});

test('the ending keeps the scores of the last tick, though the world moves on behind it', () => {
  const multiplayer = { score: (player, _, world) => player * world.tick };
  const { session, play } = openSession({ multiplayer });
  session.play({ players: 2 });
  play(60, { lose: true });
  expect(session.run.sim.tick).toBeGreaterThan(50);
  expect(session.outcome.scores).toEqual([0, 1]);
});
