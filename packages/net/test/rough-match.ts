import { createRandom, createSim, readReplay } from '@playhead/core';
import { createTestNetwork, joinMatch } from '@playhead/net';

/**
 * Plays a match to its end, or for `seconds`, over lines with delay, jitter, loss, stalls, breaks and
 * clocks that differ. Gives each client's last sealed hash beside that of a plain replay.
 */
export async function playRoughMatch(game, seed, { seconds, playerOf, createBot, options }) {
  const random = createRandom(seed);
  const network = createTestNetwork(game, { seed });
  const players = random.integer(2, game.players.max);
  const clients = [];
  for (let i = 0; i < players + Number(random.chance(0.3)); i++) {
    const line = network.line({
      roundTrip: random.pick([10, 60, 150, 250, 500]),
      jitter: random.range(0, 10) ** 2 / 10 + 9,
      loss: random.pick([0, 0, 0.005, 0.02]),
      clockRate: random.range(0.99, 1.01),
    });
    const room = clients[0]?.match.room;
    const match = await joinMatch(game, { server: line, room, players, options, createBot });
    clients.push({ line, match, play: playerOf(i, seed), mendsAt: 0, wakesAt: 0 });
  }

  const lastTrouble = 60 * seconds;
  for (let frame = 0; frame < lastTrouble + 60 * 12; frame++) {
    network.advance();
    for (const client of clients) {
      const { line, match, play } = client;
      if (frame < lastTrouble) {
        if (random.chance(0.002)) line.stall(random.range(50, 1500));
        if (random.chance(0.0007)) client.mendsAt = frame + random.integer(10, 300);
        if (random.chance(0.001)) client.wakesAt = frame + random.integer(2, 300);
      }
      line.isOffline = frame < client.mendsAt;
      if (frame >= client.wakesAt) match.advance(() => play(match.sim));
    }
    if (clients.every(({ match }) => match.phase === 'over')) break;
  }

  const matches = clients.map(({ match }) => match);
  const longest = matches.reduce((a, b) => (b.sealedTick > a.sealedTick ? b : a));
  const replay = readReplay(game, longest.replay());
  const plain = createSim(game, replay.start);
  const expected = [];
  while (plain.tick < replay.ticks) {
    plain.step(replay.inputsAt(plain.tick + 1));
    for (const [i, match] of matches.entries()) {
      if (match.sealedTick === plain.tick) expected[i] = plain.hash();
    }
  }
  const hashes = matches.map((match) => JSON.parse(match.replay()).finalHash);
  return { matches, hashes, expected };
}
