import { createTestNetwork, joinMatch } from '../src';
import { duel, masher } from './duel';

/** Seats a client for each line. `play` gives each a frame, sixty times a second. */
export async function table(lineOptions, { game = duel(), seed = 1, games = [], ...options } = {}) {
  const network = createTestNetwork(game, { seed });
  const lines = lineOptions.map((each) => network.line(each));
  const matches = [];
  for (const [i, server] of lines.entries()) {
    const plan = { players: lines.length, options: { seconds: 600 }, ...options };
    matches.push(await joinMatch(games[i] ?? game, { server, room: matches[0]?.room, ...plan }));
  }
  const inputs = matches.map((_, i) => masher(10 * seed + i));
  const asleep = new Set();
  function play(seconds, afterFrame = () => {}) {
    for (let frame = 0; frame < Math.round(seconds * 60); frame++) {
      network.advance();
      for (const [i, match] of matches.entries()) if (!asleep.has(i)) match.advance(inputs[i]);
      afterFrame(frame);
    }
  }
  return { game, network, lines, matches, inputs, asleep, play };
}
