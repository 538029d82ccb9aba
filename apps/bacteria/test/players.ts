import { createRandom, createSim, Position } from '@playhead/core';
import { createBot, game } from '../src';
import { injectionsDue } from '../src/bot';
import { crustsOf, onRim } from '../src/sim/colonies';
import { Cracked, Warning } from '../src/sim/components';

/** Gives a plan human hands: it acts 0.15 to 0.45 s late, a little off, at most each 0.6 s. `slowness` multiplies the times. */
function withHands(seed, choose, slowness = 1) {
  const random = createRandom(seed, 'hands');
  let readyAt = 0;
  let planned: { tick: number; aim: { x: number; y: number } } | undefined;
  return ({ world, tick }) => {
    if (planned?.tick === tick) {
      const { aim } = planned;
      planned = undefined;
      readyAt = tick + 36 * slowness;
      return { aim, inject: true };
    }
    // A person looks about ten times a second.
    const target = planned || tick % 6 !== 0 ? undefined : choose(world);
    if (target) {
      planned = {
        tick: Math.max(readyAt, tick + Math.round(slowness * random.integer(9, 27))),
        aim: { x: target.x + random.range(-20, 20), y: target.y + random.range(-20, 20) },
      };
    }
    return {};
  };
}

/** Goes for a colony once it is `margin` seconds from bursting; `perQueued` earlier for each other. */
function waitingUntil(margin, perQueued) {
  return (world) => {
    const queue = injectionsDue(world, margin + perQueued * 10);
    const isDue = queue.some(([, seconds], place) => seconds <= margin + place * perQueued);
    return isDue ? world.get(queue[0][0], Position) : undefined;
  };
}

/** Knows only what the screen shows: it finishes a cracked shell, answers warnings, and takes what looks big. */
function watching(world) {
  const crusts = crustsOf(world).sort((a, b) => b.arc - a.arc);
  const target =
    crusts.find(({ entity }) => world.has(entity, Cracked)) ??
    crusts.find(({ entity }) => world.has(entity, Warning)) ??
    crusts.find(({ arc }) => arc > (17 * Math.PI) / 180);
  return target && onRim(target.angle);
}

/** Ways to play, each a function from a seed to a bot. */
export const players = {
  bot: () => createBot(),
  idle: () => () => ({}),
  hasty: (seed) => withHands(seed, (world) => crustsOf(world).map(({ angle }) => onRim(angle))[0]),
  slow: (seed) => withHands(seed, watching, 1.5),
  watchful: (seed) => withHands(seed, watching),
  bold: (seed) => withHands(seed, waitingUntil(1, 0.6)),
  patient: (seed) => withHands(seed, waitingUntil(2, 0.6)),
  greedy: (seed) => withHands(seed, waitingUntil(0.625, 0.375)),
};

/** Plays seeds 1 to `seeds` to the end, and sums up. */
export function measure(player, { seeds = 100, level = 1, tuning = {} } = {}) {
  const results = Array.from({ length: seeds }, (_, index) => {
    const sim = createSim(game, { seed: index + 1, options: { level }, tuning });
    const bot = player(index + 1);
    while (sim.status().phase === 'playing') sim.step(bot(sim));
    return { ...sim.status(), seconds: sim.world.time };
  });
  const scores = results.filter(({ phase }) => phase === 'won').map(({ score }) => score);
  return {
    wins: scores.length,
    meanWinningScore: scores.reduce((sum, score) => sum + score, 0) / scores.length,
    scores: scores.toSorted((a, b) => a - b),
    meanSeconds: results.reduce((sum, { seconds }) => sum + seconds, 0) / seeds,
    best: Math.max(...scores),
  };
}
