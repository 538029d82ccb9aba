import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { runJob } from '../fuzz/child';
import { type Bug, JOB_VARIABLE, type Job } from '../fuzz/messages';
import { search } from '../fuzz/search';
import { Totals } from '../fuzz/totals';
import { EXIT, type ExitCode } from '../program/exit';
import { GAME_HELP, type Subcommand, wholeNumber } from '../program/subcommand';
import { writeReplayFile } from '../replay/replay-files';
import { counted, print, tell } from '../terminal/output';
import { startProgress } from '../terminal/progress';

/** An hour: the inputs of a run are kept in memory, to be shrunk. */
const LONGEST_RUN = 216_000;

/** A day, in seconds. */
const LONGEST_TIME = 86_400;

/** More than any search gets through in its time. */
const ENDLESS_SEEDS = 1_000_000_000;

const MOST_PROCESSES = 256;

interface FuzzFlags extends Omit<Job, 'game'> {
  readonly out: string;
  readonly seconds?: number;
  readonly processes?: number;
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
      .option(
        '--seconds <n>',
        'play for this long, or until any --seeds are done',
        wholeNumber(1, LONGEST_TIME),
      )
      .option('--level <n>', 'play only this level (default: all)', wholeNumber())
      .option('--players <n>', 'play only with this many (default: every number)', wholeNumber())
      .option(
        '--ticks <n>',
        'the length of each run (default: 3600, and 18000 for one in ten)',
        wholeNumber(1, LONGEST_RUN),
      )
      .option('--extreme-tuning', 'take tuning to the ends of its ranges, and skip invariants')
      .option('--no-saves', "don't save and load the runs on their way")
      .option(
        '--timeout <seconds>',
        'how long setup or a tick may take before it counts as a hang',
        wholeNumber(1, LONGEST_TIME),
        10,
      )
      .option(
        '--processes <n>',
        'how many play at once (default: one for each core)',
        wholeNumber(1, MOST_PROCESSES),
      )
      .option('--out <dir>', 'where to write a shrunk replay of each bug', 'fuzz')
      .addHelpText('after', '\nExits with 0 if it finds nothing, 1 on a bug, 2 on bad input.'),

  async run(command, installation): Promise<ExitCode> {
    const given = process.env[JOB_VARIABLE];
    if (given) return runJob(JSON.parse(given), installation);

    const {
      out,
      seconds,
      processes = availableParallelism(),
      ...flags
    } = command.opts<FuzzFlags>();
    const isEndless = seconds !== undefined && command.getOptionValueSource('seeds') === 'default';
    const job = { ...flags, ...(isEndless && { seeds: ENDLESS_SEEDS }), game: command.args[0] };
    const began = performance.now();
    const elapsed = (): number => Math.floor((performance.now() - began) / 1000);
    const progress = startProgress(isEndless ? 'seconds' : 'seeds');
    const totals = new Totals();
    let bugs = 0;
    const gameId = await search(job, processes, installation, {
      onShrinking: (seed) => tell(`Shrinking a bug on seed ${seed}...`),
      onBug(bug, id): void {
        bugs++;
        report(bug, id, out);
      },
      onPlayed(counts): void {
        totals.add(counts);
        if (isEndless) progress.update(Math.min(elapsed(), seconds), seconds);
        else progress.update(totals.runs, job.seeds);
      },
      isOutOfTime: () => seconds !== undefined && elapsed() >= seconds,
    });
    progress.end();
    if (gameId === undefined) return EXIT.refused;
    print(totals.describe());
    print(`Found ${counted(bugs, 'bug')} in ${counted(totals.runs, 'seed')} of ${gameId}`);
    return bugs === 0 ? EXIT.ok : EXIT.fault;
  },
};
