import { createSim, TICKS_PER_SECOND } from '@playhead/core';
import { STARTER } from '../../../apps/slingshot/src/editor/drafts';
import { packLevel, writeLevelFile } from '../../../apps/slingshot/src/editor/sharing/level-file';
import { proveWin } from '../../../apps/slingshot/src/editor/sharing/proof';
import { packReplay } from '../../../packages/shell/src/replays/link';
import { packProject } from '../../manual/src/playground/link';
import { apps, sampleText } from '../test/samples';
import { keep } from './samples';

/** For each game, the runs that between them meet what its rules 2 added: level, players, seconds. */
const RUNS: Record<string, [number | undefined, number, number][]> = {
  asteroids: [
    [1, 1, 10],
    [5, 2, 12],
    [8, 1, 12],
    [10, 4, 10],
    [13, 1, 12],
    [15, 1, 12],
    [18, 3, 10],
    [20, 1, 15],
  ],
  bacteria: [
    [1, 1, 8],
    [4, 1, 8],
    [7, 2, 8],
    [10, 1, 8],
    [13, 3, 8],
    [16, 1, 8],
    [20, 4, 10],
  ],
  platformer: [
    [1, 1, 8],
    [5, 2, 8],
    [8, 1, 8],
    [11, 1, 8],
    [14, 1, 8],
  ],
  runner: [[undefined, 1, 240]],
  slingshot: [
    [1, 1, 8],
    [11, 1, 9],
    [14, 1, 9],
    [17, 1, 9],
    [20, 1, 9],
    [22, 1, 9],
  ],
};

export function recordGames(): void {
  for (const { game, createBot } of apps) {
    for (const [i, [level, players, seconds]] of RUNS[game.id].entries()) {
      const options = level === undefined ? {} : { level };
      const sim = createSim(game, { seed: 7, options, players, record: true });
      const bots = Array.from({ length: players }, (_, player) => createBot(player));
      const name = level === undefined ? game.id : `${game.id}-${level}`;
      while (sim.tick < seconds * TICKS_PER_SECOND && sim.status().phase === 'playing') {
        sim.step(bots.map((bot) => bot(sim)));
        if (i === RUNS[game.id].length - 1 && sim.tick === 4 * TICKS_PER_SECOND) {
          keep(`games/${game.id}.save`, sim.save());
          keep(`games/${game.id}.status.json`, sim.status());
        }
      }
      keep(`games/${name}.replay.json`, sim.replay());
    }
  }
}

export async function recordLinks(): Promise<void> {
  const { game, createBot } = apps.find((app) => app.game.id === 'slingshot');
  const sim = createSim(game, { data: { ...STARTER, title: 'Ñandú 🌟' }, record: true });
  const bot = createBot();
  while (sim.status().phase === 'playing') sim.step(bot(sim));
  const shared = await proveWin(sim.replay());
  const project = { entry: 'src/main.ts', files: { 'src/main.ts': "console.log('¡Hola!');" } };
  keep('links/level-file.txt', writeLevelFile(shared));
  keep('links/level.txt', await packLevel(shared));
  keep('links/replay.txt', await packReplay(sampleText('formats/from-the-start.replay.json')));
  keep('links/code.txt', packProject(project));
}
