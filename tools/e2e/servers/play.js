import { setTimeout as sleep } from 'node:timers/promises';

/** Lets bots play some clients of a real server. */
export async function playUntil(matches, createBot, isDone) {
  const bots = matches.map(({ player }) => createBot(player));
  while (!isDone()) {
    for (const [i, match] of matches.entries()) match.advance(() => bots[i](match.sim));
    await sleep(8);
  }
}
