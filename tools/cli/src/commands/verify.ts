import { loadGame } from '../game/load-game';
import { EXIT, type ExitCode } from '../program/exit';
import { GAME_HELP, type Subcommand } from '../program/subcommand';
import { readReplayFile } from '../replay/replay-files';
import { counted, print } from '../terminal/output';
import { startProgress } from '../terminal/progress';

export const verify: Subcommand = {
  name: 'verify',
  declare: (command) =>
    command
      .description('Plays a replay, and checks that it goes as it was recorded')
      .argument('<game>', GAME_HELP)
      .argument('<file>', 'the replay')
      .addHelpText('after', "\nExits with 0 if it holds, 1 if it diverges, 2 if it can't be read."),

  async run(command, installation): Promise<ExitCode> {
    const [path, file] = command.args;
    const { game, engine } = await loadGame(path, installation);
    const text = await readReplayFile(file, engine.MAX_REPLAY_BYTES);
    const progress = startProgress('ticks');
    const verdict = engine.verifyReplay(game, text, { onProgress: progress.update });
    progress.end();

    const { ticks, status, divergedAt, error } = verdict;
    const recorded = `${counted(ticks, 'tick')}, ${status.phase}, score ${status.score}`;
    if (verdict.ok) {
      print(`The replay holds: ${recorded}`);
    } else {
      print(error ? `The replay crashes: ${error}` : `The replay diverges by tick ${divergedAt}`);
      print(`It was recorded as: ${recorded}`);
    }
    if (verdict.ok && verdict.checkedHashes === 0) {
      print('No hash was checked: only its final status was compared');
    }
    if (verdict.changedTuning.length > 0) {
      print(`Its tuning differs from the game's: ${verdict.changedTuning.join(', ')}`);
    }
    return verdict.ok ? EXIT.ok : EXIT.fault;
  },
};
