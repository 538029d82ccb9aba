import { createSim, verifyReplay } from '@playhead/core';
import { createTestNetwork, joinMatch, MatchError } from '@playhead/net';
import { fuzz, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { createBot, game } from '../src';

test('one who charges beats one who stands still', () => {
  const sim = createSim(game, { players: 2 });
  stepUntil(sim, () => sim.status().phase !== 'playing', { player: [{}, createBot(1)] });
  expect(sim.status().winners).toEqual([1]);
});

test('two clients on a bad network finish the same match', async () => {
  const network = createTestNetwork(game);
  const line = { roundTrip: 150, jitter: 40, loss: 0.01 };
  const host = await joinMatch(game, { server: network.line(line), players: 2 });
  const guest = await joinMatch(game, { server: network.line(line), room: host.room });
  const matches = [host, guest];
  for (let frame = 0; frame < 60 * 180 && matches.some(({ phase }) => phase !== 'over'); frame++) {
    network.advance();
    for (const match of matches) match.advance(createBot(match.player)(match.sim));
  }
  expect(host.status().phase).toBe('won');
  expect(guest.replay()).toBe(host.replay());
  expect(verifyReplay(game, host.replay()).ok).toBe(true);
});

test('a code that no room has is refused', async () => {
  const server = createTestNetwork(game).line();
  await expect(joinMatch(game, { server, room: 'BCDFGHJK' })).rejects.toThrow(MatchError);
});

test('random play breaks nothing', () => {
  expect(fuzz(game, { seeds: 4, ticks: 600 })).toEqual([]);
});
