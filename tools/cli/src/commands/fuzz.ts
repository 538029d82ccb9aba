import { join } from 'node:path';
import type { Finding } from '@playhead/testing';
import { loadGame } from '../game/load-game';
import { EXIT, type ExitCode } from '../program/exit';
import { GAME_HELP, type Subcommand, wholeNumber } from '../program/subcommand';
import { writeReplayFile } from '../replay/replay-files';
import { counted, print, tell, whereThrown } from '../terminal/output';
import { startProgress } from '../terminal/progress';

/** An hour: the inputs of a run are kept in memory, to be shrunk. */
const LONGEST_RUN = 216_000;

interface FuzzFlags {
  readonly seeds: number;
  readonly level?: number;
  readonly ticks?: number;
  readonly out: string;
}

function report(finding: Finding, gameId: string, folder: string): void {
  const { kind, message, seed, options, replay, error } = finding;
  const start = Object.entries(options).map(([name, value]) => `, ${name} ${value}`);
  print([`Seed ${seed}${start.join('')}: ${message}`, ...whereThrown(error)].join('\n'));
  if (replay === undefined) return;
  const file = join(folder, `${gameId.replace(/[^\w-]/g, '_')}-${kind}-${seed}.replay.json`);
  writeReplayFile(file, replay);
  print(`    replay: ${file}`);
}

export const fuzz: Subcommand = {
  name: 'fuzz',
  declare: (command) =>
    command
      .description('Plays at random to find a throw, a NaN, a broken invariant or hidden state')
      .argument('<game>', GAME_HELP)
      .option('--seeds <n>', 'how many runs to play', wholeNumber(1), 50)
      .option('--level <n>', 'play only this level (default: all)', wholeNumber())
      .option(
        '--ticks <n>',
        'the length of each run (default: 3600, and 18000 for one in ten)',
        wholeNumber(1, LONGEST_RUN),
      )
      .option('--out <dir>', 'where to write a shrunk replay of each bug', 'fuzz')
      .addHelpText('after', '\nExits with 0 if it finds nothing, 1 on a bug, 2 on bad input.'),

  async run(command, installation): Promise<ExitCode> {
    const { seeds, level, ticks, out } = command.opts<FuzzFlags>();
    const { game, createBot, engine } = await loadGame(command.args[0], installation);
    const progress = startProgress('seeds');
    const findings = engine.fuzz(game, {
      seeds,
      ticks,
      options: level === undefined ? {} : { level },
      createBot,
      onProgress: progress.update,
      onShrinking: (seed) => tell(`Shrinking a bug on seed ${seed}...`),
      onFinding: (finding) => report(finding, game.id, out),
    });
    progress.end();
    print(`Found ${counted(findings.length, 'bug')} in ${counted(seeds, 'seed')} of ${game.id}`);
    return findings.length === 0 ? EXIT.ok : EXIT.fault;
  },
};
