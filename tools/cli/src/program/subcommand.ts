import { type Command, InvalidArgumentError } from 'commander';
import type { ExitCode } from './exit';
import type { Installation } from './installation';

/** One of the things that `playhead` does. */
export interface Subcommand {
  readonly name: string;
  /** Declares its description, arguments and options. */
  declare(command: Command): void;
  run(command: Command, installation: Installation): Promise<ExitCode>;
}

export const GAME_HELP = 'the folder of a game, or a module that exports "game"';

/** Makes an option's parser. */
export function wholeNumber(
  min = Number.MIN_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
    if (Number(text) < min) throw new InvalidArgumentError(`The least is ${min}.`);
    if (Number(text) > max) throw new InvalidArgumentError(`The most is ${max}.`);
    return Number(text);
  };
}
