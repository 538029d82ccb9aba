import { type Bot, createSim, type Game, type Input, type Sim } from '@playhead/core';
import { createBin } from '../pile/bin';
import { createPile } from '../pile/playhead';

/** A run, the tick at which it is busy, and its player. */
export interface Scene {
  readonly sim: Sim;
  readonly busyTick: number;
  readonly bot: Bot;
}

interface About {
  readonly picture: { seed: number; ticks: number; level?: number };
}

const APPS = '../../../../../apps';
const games = import.meta.glob<{ game: Game; createBot(): Bot }>(
  '../../../../../apps/*/src/index.ts',
);
const abouts = import.meta.glob<About>('../../../../../apps/*/about.json', { import: 'default' });

/** A settled pile of `n` boxes, or a game at the moment of its gallery picture. */
export async function createScene(name: string, n: number): Promise<Scene> {
  if (name === 'pile') {
    return { sim: createPile(createBin(n)).sim, busyTick: 90, bot: (): Input => ({}) };
  }
  const { game, createBot } = await games[`${APPS}/${name}/src/index.ts`]();
  const { seed, ticks, ...options } = (await abouts[`${APPS}/${name}/about.json`]()).picture;
  return { sim: createSim(game, { seed, options }), busyTick: ticks, bot: createBot() };
}
