import { createTestNetwork, joinMatch, type Transport } from '@playhead/net';
import { createRandomBot } from '@playhead/testing';
import { game } from '../2/scenes/picnic';
import { toHex } from '../test/wire';
import { keep } from './samples';

/** Plays a match of two, and keeps all that each page sent and heard, with the frame it did so in. */
export async function recordMatch(): Promise<void> {
  const network = createTestNetwork(game);
  const pages = [0, 1].map(() => ({ request: {}, sent: [], heard: [] }));
  const matches = [];
  let frame = 0;
  for (const page of pages) {
    const line = network.line({ roundTrip: 60 });
    const server: Transport = {
      now: () => line.now(),
      connect(request, { onMessage, onClose }) {
        page.request = request;
        const connection = line.connect(request, {
          onClose,
          onMessage(message): void {
            page.heard.push([frame, toHex(message)]);
            onMessage(message);
          },
        });
        return {
          close: connection.close,
          send(message): void {
            page.sent.push([frame, toHex(message)]);
            connection.send(message);
          },
        };
      },
    };
    const plan = { players: 2, seed: 5, data: { dishes: ['tea'] }, name: 'Íñigo' };
    matches.push(await joinMatch(game, { server, room: matches[0]?.room, ...plan }));
  }
  const bots = matches.map((_, player) => createRandomBot(game, 1, player));
  for (frame = 1; frame <= 300; frame++) {
    network.advance();
    for (const [player, match] of matches.entries()) match.advance(() => bots[player](match.sim));
  }
  keep('match/pages.json', pages);
  keep('match/match.replay.json', matches[0].replay());
}
