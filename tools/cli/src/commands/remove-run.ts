import type * as Server from '@playhead/server';
import { EXIT, type ExitCode } from '../program/exit';
import { withStorageFlags } from '../program/storage-flags';
import type { Subcommand } from '../program/subcommand';
import { print } from '../terminal/output';

export const removeRun: Subcommand = {
  name: 'remove-run',
  declare(command): void {
    withStorageFlags(command)
      .description("Removes an entry from a server's leaderboards, with its replay")
      .argument('<id>', "the entry's id, as its board lists it");
  },

  async run(command, installation): Promise<ExitCode> {
    const [id] = command.args;
    const server = (await installation.load('server')) as typeof Server;
    const run = await server.removeRun(id, command.opts());
    if (!run) throw new Error(`There is no entry ${JSON.stringify(id)}`);
    print(`Removed ${JSON.stringify(run.name)}, who scored ${run.score} in ${run.game}`);
    return EXIT.ok;
  },
};
