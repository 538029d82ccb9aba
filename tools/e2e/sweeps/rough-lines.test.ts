import * as asteroids from '@playhead/asteroids';
import * as bacteria from '@playhead/bacteria';
import * as platformer from '@playhead/platformer';
import { createRandomBot } from '@playhead/testing';
import { expect, test } from 'vitest';
import { duel, masher } from '../../../packages/net/test/duel';
import { playRoughMatch } from '../../../packages/net/test/rough-match';

async function expectAgreement(game, seeds, optionsOf) {
  for (let seed = 1; seed <= seeds; seed++) {
    const { matches, hashes, expected } = await playRoughMatch(game, seed, optionsOf(seed));
    expect({ seed, hashes }).toEqual({ seed, hashes: expected });
    for (const { desync, error, sealedTick } of matches) {
      expect({ seed, desync, error, hasPlayed: sealedTick > 200 }).toEqual({
        seed,
        hasPlayed: true,
      });
    }
  }
}

test('1,000 matches over rough lines end with every client on the hash of a plain replay', () =>
  expectAgreement(duel(), 1000, (seed) => ({
    seconds: 6,
    options: { seconds: 6 },
    playerOf: (player) => masher(10 * seed + player),
    createBot: seed % 2 ? masher : undefined,
  })));

test.each([
  ['Asteroids', asteroids, 12],
  ['Bacteria', bacteria, 6],
  ['Space Beagle', platformer, 2],
])('so do matches of %s', (_, { game, createBot }, seeds) =>
  expectAgreement(game, seeds, (seed) => ({
    seconds: 10,
    playerOf: (player) => createRandomBot(game, 10 * seed + player),
    createBot,
  })),
);
