import { Position } from '@playhead/core';
import {
  arrange,
  collectEvents,
  createRandomBot,
  despawnAll,
  expectDeterministic,
  fuzz,
  playScript,
  seconds,
  stepFor,
  stepUntil,
  tap,
  theOnly,
} from '@playhead/testing';
import { Cart, Coin, createBot, game, Honked } from './core';

export function run(): object {
  const sim = arrange(game, (world) => world.add(theOnly(world, Cart), Position({ x: 10 })));
  const honks = collectEvents(sim, Honked);
  tap(sim, { honk: true });
  playScript(sim, [[seconds(0.1), { move: -1 }], [2]]);
  const ticks = stepUntil(sim, () => sim.status().score > 0, { player: { move: 1 }, within: 99 });
  despawnAll(sim.world, Coin);
  stepFor(sim, 1, createRandomBot({ actions: { move: game.actions.move } }, 2));
  expectDeterministic(game, { seeds: 1, ticks: 30, createBot });
  const strict = { ...game, invariants: { 'nobody honks': () => false } };
  return {
    honks,
    ticks,
    phase: sim.status().phase,
    findings: [game, strict].map((one) =>
      fuzz(one, { seeds: 1, ticks: 30 }).map(({ kind }) => kind),
    ),
  };
}
