// Lets the bot play from level 1 to level 4 on seeds 1 to 100. Fails if fewer than 95 get there.
import { loadGame } from './load-game.js';

const SEEDS = 100;
const NEEDED = 95;
const MOST_TICKS = 10 * 60 * 60;

const { createSim, createBot, game } = await loadGame();
const times = [];
for (let seed = 1; seed <= SEEDS; seed++) {
  const sim = createSim(game, { seed });
  const bot = createBot();
  const isPlaying = ({ phase, level }) => phase === 'playing' && level < 4;
  while (sim.tick < MOST_TICKS && isPlaying(sim.status())) sim.step(bot(sim));
  if (sim.status().level === 4) times.push(Math.round(sim.tick / 60));
  else console.log(`Seed ${seed} failed on tick ${sim.tick}: ${JSON.stringify(sim.status())}`);
}
times.sort((a, b) => a - b);
console.log(
  `${times.length} of ${SEEDS} reached level 4; median ${times[times.length >> 1]} s, slowest ${times.at(-1)} s`,
);
process.exitCode = times.length >= NEEDED ? 0 : 1;
