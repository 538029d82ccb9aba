import { join } from 'node:path';
import { runJob } from '../fuzz/child';
import { type Bug, JOB_VARIABLE, type Job } from '../fuzz/messages';
import { explainDeath, runInChild } from '../fuzz/parent';
import { EXIT, type ExitCode } from '../program/exit';
import { GAME_HELP, type Subcommand, wholeNumber } from '../program/subcommand';
import { writeReplayFile } from '../replay/replay-files';
import { counted, print, tell } from '../terminal/output';
import { startProgress } from '../terminal/progress';

/** An hour: the inputs of a run are kept in memory, to be shrunk. */
const LONGEST_RUN = 216_000;

/** A day, in seconds. */
const LONGEST_TIMEOUT = 86_400;

interface FuzzFlags extends Omit<Job, 'game'> {
  readonly out: string;
}

function report(bug: Bug, gameId: string, folder: string): void {
  const { kind, message, seed, options, players, tuning, replay, stack } = bug;
  const start = Object.entries(options).map(([name, value]) => `, ${name} ${value}`);
  if (players !== undefined) start.push(`, ${players} players`);
  print([`Seed ${seed}${start.join('')}: ${message}`, ...stack].join('\n'));
  if (tuning) print(`    tuning: ${JSON.stringify(tuning)}`);
  if (replay === undefined) return;
  const file = join(folder, `${gameId.replace(/[^\w-]/g, '_')}-${kind}-${seed}.replay.json`);
  writeReplayFile(file, replay);
  print(`    replay: ${file}`);
}

export const fuzz: Subcommand = {
  name: 'fuzz',
  declare: (command) =>
    command
      .description(
        'Plays at random to find a throw, a hang, a NaN, a broken invariant or hidden state',
      )
      .argument('<game>', GAME_HELP)
      .option('--seeds <n>', 'how many runs to play', wholeNumber(1), 50)
      .option('--level <n>', 'play only this level (default: all)', wholeNumber())
      .option('--players <n>', 'play only with this many (default: every number)', wholeNumber())
      .option(
        '--ticks <n>',
        'the length of each run (default: 3600, and 18000 for one in ten)',
        wholeNumber(1, LONGEST_RUN),
      )
      .option('--extreme-tuning', 'take tuning to the ends of its ranges, and skip invariants')
      .option(
        '--timeout <seconds>',
        'how long setup or a tick may take before it counts as a hang',
        wholeNumber(1, LONGEST_TIMEOUT),
        10,
      )
      .option('--out <dir>', 'where to write a shrunk replay of each bug', 'fuzz')
      .addHelpText('after', '\nExits with 0 if it finds nothing, 1 on a bug, 2 on bad input.'),

  async run(command, installation): Promise<ExitCode> {
    const given = process.env[JOB_VARIABLE];
    if (given) return runJob(JSON.parse(given), installation);

    const { out, ...flags } = command.opts<FuzzFlags>();
    const job = { ...flags, game: command.args[0] };
    const progress = startProgress('seeds');
    let gameId: string | undefined;
    let played = 0;
    let bugs = 0;
    function found(bug: Bug): void {
      bugs++;
      report(bug, gameId ?? '', out);
    }

    const ending = await runInChild(job, installation, (message) => {
      if (message.type === 'loaded') gameId = message.gameId;
      if (message.type === 'shrinking') tell(`Shrinking a bug on seed ${message.seed}...`);
      if (message.type === 'found') found(message.bug);
      if (message.type === 'played') progress.update(++played, job.seeds);
    });
    progress.end();
    if (ending === 'refused') return EXIT.refused;
    if (gameId === undefined) throw new Error(`Can't load the game ${job.game}: its process died`);
    if (ending === 'died') found(await explainDeath(job, ++played, installation));
    print(`Found ${counted(bugs, 'bug')} in ${counted(played, 'seed')} of ${gameId}`);
    return bugs === 0 ? EXIT.ok : EXIT.fault;
  },
};
