import type { Sim } from '@playhead/core';
import { type LoadedGame, loadGame } from '../game/load-game';
import { EXIT, type ExitCode } from '../program/exit';
import { GAME_HELP, type Subcommand, wholeNumber } from '../program/subcommand';
import { writeReplayFile } from '../replay/replay-files';
import { counted, print, tell, whereThrown } from '../terminal/output';
import { startProgress } from '../terminal/progress';

const TEN_MINUTES = 36_000;
/** As long as a replay can be. */
const ONE_DAY = 5_184_000;

interface SimFlags {
  readonly seed: number;
  readonly level?: number;
  readonly players?: number;
  readonly ticks: number;
  readonly out?: string;
}

function play(run: Sim, { game, createBot, engine }: LoadedGame, ticks: number): void {
  if (!createBot) tell(`${game.id} exports no "createBot", so it is played at random.`);
  const { players } = run.world;
  const bots = Array.from({ length: players }, (_, player) => {
    if (!createBot) return engine.createRandomBot(game, run.seed, player);
    // A game for one may take something other than a player's number.
    return players === 1 ? createBot() : createBot(player);
  });
  const progress = startProgress('ticks');
  while (run.tick < ticks && run.status().phase === 'playing') {
    run.step(bots.map((bot) => bot(run)));
    progress.update(run.tick, ticks);
  }
  progress.end();
}

export const sim: Subcommand = {
  name: 'sim',
  declare: (command) =>
    command
      .description("Lets the game's bot play, and prints the final status as JSON")
      .argument('<game>', GAME_HELP)
      .option('--seed <n>', 'the seed of the run', wholeNumber(), 1)
      .option('--level <n>', 'the level to start at', wholeNumber())
      .option('--players <n>', 'how many bots play (default: the fewest)', wholeNumber())
      .option(
        '--ticks <n>',
        'the most to play, at 60 a second',
        wholeNumber(0, ONE_DAY),
        TEN_MINUTES,
      )
      .option('--out <file>', 'where to write the replay')
      .addHelpText('after', '\nExits with 0 after a run, 1 if the game crashes, 2 on bad input.'),

  async run(command, installation): Promise<ExitCode> {
    const { seed, level, players, ticks, out } = command.opts<SimFlags>();
    const loaded = await loadGame(command.args[0], installation);
    const { game, engine } = loaded;
    const options = level === undefined ? {} : { level };
    let run: Sim | undefined;
    let code: ExitCode = EXIT.ok;
    try {
      run = engine.createSim(game, { seed, options, players, record: out !== undefined });
      play(run, loaded, ticks);
      print(JSON.stringify(run.status()));
    } catch (error) {
      const isSystemError = error instanceof engine.SystemError;
      if (!run && !isSystemError) throw error;
      tell([String(error), ...whereThrown(isSystemError ? error.cause : error)].join('\n'));
      code = EXIT.fault;
    }
    if (run && out !== undefined) {
      writeReplayFile(out, run.replay());
      tell(`Wrote ${counted(run.tick, 'tick')} to ${out}`);
    }
    return code;
  },
};
