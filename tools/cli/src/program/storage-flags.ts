import { type Command, Option } from 'commander';

/** Declares the options that say where the leaderboards are kept. */
export function withStorageFlags(command: Command): Command {
  const database = new Option('--database <url>', 'keeps the boards in PostgreSQL instead');
  return command
    .option('--data <dir>', 'the folder that holds the boards (default: .playhead)')
    .addOption(database.env('PLAYHEAD_DATABASE'));
}
