import { Console } from 'node:console';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { create } from './commands/create';
import { fuzz } from './commands/fuzz';
import { removeRun } from './commands/remove-run';
import { serve } from './commands/serve';
import { sim } from './commands/sim';
import { verify } from './commands/verify';
import { EXIT, type ExitCode } from './program/exit';
import type { Installation } from './program/installation';
import { tell } from './terminal/output';

const SUBCOMMANDS = [create, sim, verify, fuzz, serve, removeRun];

/** Runs the `playhead` command, and answers with its exit code. */
export async function main(argv: readonly string[], installation: Installation): Promise<ExitCode> {
  // Standard output is for results, so a game's own logging goes beside the progress.
  globalThis.console = new Console(process.stderr);
  const { version } = JSON.parse(readFileSync(join(installation.root, 'package.json'), 'utf8'));
  const program = new Command('playhead')
    .description('Creates Playhead games, and plays, checks and fuzzes them with no browser.')
    .version(version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();

  let code: ExitCode = EXIT.ok;
  for (const subcommand of SUBCOMMANDS) {
    const command = program.command(subcommand.name);
    subcommand.declare(command);
    command.action(async () => {
      code = await subcommand.run(command, installation);
    });
  }
  try {
    await program.parseAsync(argv);
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.refused;
    tell(`error: ${(error as Error).message}`);
    return EXIT.refused;
  }
}
