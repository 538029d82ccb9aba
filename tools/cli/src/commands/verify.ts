import { type LoadedGame, loadGame } from '../game/load-game';
import { EXIT, type ExitCode } from '../program/exit';
import { GAME_HELP, type Subcommand } from '../program/subcommand';
import { differenceOf, played, printDifference, printEndings } from '../replay/differences';
import { readReplayFile, writeReplayFile } from '../replay/replay-files';
import { counted, print } from '../terminal/output';
import { startProgress } from '../terminal/progress';

/** In ticks: a trace covers the second that leads up to a difference. */
const TRACED = 60;

/** A replay holds only hashes, so values need a second run: its trace, or the same game played again. */
function explain(loaded: LoadedGame, text: string, divergedAt: number): void {
  const { game, engine } = loaded;
  const replay = engine.readReplay(game, text);
  let heldAt = divergedAt - 1;
  while (heldAt > replay.firstTick && replay.hashAt(heldAt) === undefined) heldAt--;
  if (heldAt > replay.firstTick) print(`It still held on tick ${heldAt}`);
  const trace = engine.readTrace(text);
  const here = (): ReturnType<typeof played> => played(loaded, text, 0, divergedAt);
  const traced = trace && differenceOf(loaded, here(), trace);
  const again = traced ? undefined : differenceOf(loaded, here(), here());
  if (traced) printDifference(traced, 'This run and the recorded one', ['here', 'as recorded']);
  else if (again) {
    printDifference(again, 'Two runs of this game', ['in one', 'in the other']);
    print('The game keeps state outside its world, or is not deterministic for another reason');
  } else print('To find the tick and the field, give the build that recorded it with --against');
  printEndings(loaded, text);
}

/** Says whether the two builds agree. `out` gets the replay, with a trace of the other build. */
function compareBuilds(loaded: LoadedGame, other: LoadedGame, text: string, out?: string): boolean {
  const difference = differenceOf(loaded, played(loaded, text), played(other, text));
  if (!difference) {
    print('The two builds agree on every tick');
    return true;
  }
  printDifference(difference, 'The two builds', ['here', 'in the other']);
  if (out !== undefined) {
    const { tick } = difference;
    writeReplayFile(out, other.engine.withTrace(text, played(other, text, tick - TRACED, tick)));
    print(`Wrote ${out}: drop it on the game, and open the inspector's Compare tab`);
  }
  return false;
}

export const verify: Subcommand = {
  name: 'verify',
  declare: (command) =>
    command
      .description('Plays a replay, and checks that it goes as it was recorded')
      .argument('<game>', GAME_HELP)
      .argument('<file>', 'the replay')
      .option('--against <game>', 'another build, to find the first tick and field that differ')
      .option(
        '--out <file>',
        "with --against: writes the replay with that build's trace, for the inspector",
      )
      .addHelpText('after', "\nExits with 0 if it holds, 1 if it diverges, 2 if it can't be read."),

  async run(command, installation): Promise<ExitCode> {
    const [path, file] = command.args;
    const { against, out } = command.opts<{ against?: string; out?: string }>();
    if (out !== undefined && against === undefined) throw new Error('--out needs --against');
    const loaded = await loadGame(path, installation);
    const other = against === undefined ? undefined : await loadGame(against, installation);
    const { game, engine } = loaded;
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
    try {
      if (other && !compareBuilds(loaded, other, text, out)) return EXIT.fault;
      if (!other && !error && divergedAt !== undefined) explain(loaded, text, divergedAt);
    } catch (cause) {
      // Each build has its own copy of the class.
      if ((cause as Error).name !== 'SystemError') throw cause;
      print(`The comparison stops at a crash: ${(cause as Error).message}`);
      return EXIT.fault;
    }
    return verdict.ok ? EXIT.ok : EXIT.fault;
  },
};
