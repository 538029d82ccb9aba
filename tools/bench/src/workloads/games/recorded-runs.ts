import { type Game, verifyReplay } from '@playhead/core';

const games = import.meta.glob<Game>('../../../../../apps/*/src/index.ts', { import: 'game' });

/** Verifies a game's replay, hashes included, and gives its number of ticks. */
export async function playRecordedRun(id: string, replay: string): Promise<number> {
  const game = await games[`../../../../../apps/${id}/src/index.ts`]();
  const { ok, ticks, divergedAt } = verifyReplay(game, replay);
  if (!ok) throw new Error(`The recorded run of ${id} diverges at tick ${divergedAt}`);
  return ticks;
}
