import { button, createSim, defineGame, defineResource, option, point } from '@playhead/core';

export { scoreRun } from '@playhead/core';

const actions = { aim: point(), cheat: button(), wave: button() };
const Tally = defineResource('Tally', { score: 0, mark: 0, hasCheated: false });
const level = option({ min: 1, max: 9 });
const trap = option({ min: 0, max: 4 });

/** What a bug in a game can do to the process that plays it, by the number of the `trap` option. */
export const TRAPS = { endlessLoop: 1, fullHeap: 2, fullBuffers: 3, exit: 4 };

function spring(number) {
  const kept = [];
  while (number) {
    if (number === TRAPS.fullHeap) kept.push(new Array(100_000).fill(kept));
    if (number === TRAPS.fullBuffers) kept.push(new Uint8Array(2 ** 20).fill(1));
    if (number === TRAPS.exit) process.exit(1);
  }
}

/** A game of 70 ticks, whose score is the x of its first aim. The y only makes it another run. */
export function arcade({ isArmed = false, ...changes } = {}) {
  function control(world) {
    const tally = world.resource(Tally);
    const input = world.inputOf(0);
    const { x, y } = input.point(actions.aim);
    if (x || y) Object.assign(tally, { score: x, mark: y });
    if (input.pressed(actions.cheat)) tally.hasCheated = true;
    if (isArmed) spring(world.option(trap));
  }
  return defineGame({
    id: 'arcade',
    players: { min: 1, max: 2 },
    capacity: 16,
    actions,
    options: { level, trap },
    boards: { daily: true },
    setup: (world) => world.resource(Tally),
    systems: { control: [control] },
    status: (world) => ({
      phase: world.tick >= 70 ? 'won' : 'playing',
      score: world.resource(Tally).score,
    }),
    setsRecord: (_status, world) => !world.resource(Tally).hasCheated,
    ...changes,
  });
}

export const game = arcade({ isArmed: true });

let marks = 0;

/** The replay of a run with this score, which is like no other run unless it is given a `mark`. */
export function runOf(score, { mark = ++marks, ticks = 70, input, ...start } = {}) {
  const sim = createSim(arcade(), { ...start, record: true });
  sim.step({ aim: { x: score, y: mark }, ...input });
  while (sim.tick < ticks) sim.step({});
  return sim.replay();
}
