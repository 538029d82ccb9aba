// Measures how hard each level is for a bot with a person's limits, as a table for the README.
// Usage: node scripts/curve.js [seeds] [level...]
import { loadGame } from './load-game.js';

const [seeds = 6, ...given] = process.argv.slice(2).map(Number);
const LEVELS = given.length > 0 ? given : Array.from({ length: 17 }, (_, index) => index + 1);
const MOST_TICKS = 10 * 60 * 60;
/** It reacts in a quarter of a second, starts a move up to 0.1 s late, and aims up to half a tile off. */
const PERSON = { reaction: 15, timing: 6, aim: 8 };
/** More than any level takes, so that each one is played to its door. */
const HEARTS = 50;

const { createSim, createBot, game } = await loadGame();

function play(seed, level) {
  const tuning = { beagle: { hearts: HEARTS } };
  const sim = createSim(game, { seed, options: { level }, tuning });
  const bot = createBot(0, PERSON);
  let [hearts, hits, hasLost] = [HEARTS, 0, false];
  while (sim.tick < MOST_TICKS && sim.status().level === level) {
    sim.step(bot(sim));
    const now = sim.status().hearts;
    hits += Math.max(0, hearts - now);
    hearts = now;
    hasLost ||= hearts <= HEARTS - 3;
  }
  const isDone = sim.status().level > level;
  if (!isDone) console.error(`Stuck on seed ${seed}: ${JSON.stringify(sim.status())}`);
  return { hits, seconds: sim.tick / 60, isWon: isDone && !hasLost };
}

console.log('| Level | Seconds | Hearts lost | Won on three hearts |\n| - | - | - | - |');
for (const level of LEVELS) {
  const runs = Array.from({ length: seeds }, (_, index) => play(index + 1, level));
  const mean = (name) => runs.reduce((sum, run) => sum + run[name], 0) / seeds;
  const won = `${runs.filter(({ isWon }) => isWon).length} of ${seeds}`;
  console.log(`| ${level} | ${mean('seconds').toFixed()} | ${mean('hits').toFixed(1)} | ${won} |`);
}
