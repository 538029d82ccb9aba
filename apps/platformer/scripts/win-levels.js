// Lets one bot, and then two, play each of the first sixteen levels. Fails if any is not won.
// Usage: node scripts/win-levels.js [seed]
import { loadGame } from './load-game.js';

const seed = Number(process.argv[2] ?? 1);
/** The last level that brings in something new. */
const LAST_LEVEL = 16;
const MOST_TICKS = 10 * 60 * 60;

const { createSim, createBot, game } = await loadGame();
for (let level = 1; level <= LAST_LEVEL; level++) {
  for (const players of [1, 2]) {
    const sim = createSim(game, { seed, players, options: { level } });
    const bots = Array.from({ length: players }, (_, player) => createBot(player));
    const isOn = (status) => status.phase === 'playing' && status.level === level;
    while (sim.tick < MOST_TICKS && isOn(sim.status())) sim.step(bots.map((bot) => bot(sim)));
    const isWon = sim.status().level > level;
    console.log(
      `Level ${level}, ${players} playing: ${isWon ? 'won' : 'not won'} on tick ${sim.tick}`,
    );
    if (!isWon) process.exitCode = 1;
  }
}
