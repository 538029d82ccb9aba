import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Sim } from '@playhead/core';
import { createRandomBot } from '@playhead/testing';
import { sampleFile } from '../test/samples';

/** Writes a sample. Anything but text and bytes is written as JSON. */
export function keep(name: string, contents: unknown): void {
  const isRaw = typeof contents === 'string' || contents instanceof Uint8Array;
  mkdirSync(dirname(sampleFile(name)), { recursive: true });
  writeFileSync(sampleFile(name), isRaw ? contents : `${JSON.stringify(contents)}\n`);
}

/** Gives each player a careless bot until a tick. */
export function playAtRandom(sim: Sim, until: number, seed = 1): Sim {
  const bots = Array.from({ length: sim.world.players }, (_, player) =>
    createRandomBot(sim.game, seed, player),
  );
  while (sim.tick < until) sim.step(bots.map((bot) => bot(sim)));
  return sim;
}
