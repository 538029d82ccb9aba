import { once } from 'node:events';
import type { ServerBoardsOptions, ServerOptions, startServer } from '@playhead/server';
import { loadGame } from '../game/load-game';
import { EXIT, type ExitCode } from '../program/exit';
import { withStorageFlags } from '../program/storage-flags';
import { type Subcommand, wholeNumber } from '../program/subcommand';
import { print } from '../terminal/output';

interface ServeFlags
  extends Omit<ServerOptions, 'games' | 'origins' | 'log' | 'boards'>,
    Omit<ServerBoardsOptions, 'modules'> {
  readonly origin?: string[];
}

/** JSON keeps whatever a client sent on one line, as text. */
function log(event: string, facts: object = {}): void {
  print(JSON.stringify({ time: new Date().toISOString(), event, ...facts }));
}

/** Checkers get the very code that the server loaded, whatever becomes of the game's files. */
function urlOf(code: string): URL {
  const bare = code.slice(0, code.lastIndexOf('//# sourceMappingURL='));
  return new URL(`data:text/javascript;base64,${Buffer.from(bare).toString('base64')}`);
}

export const serve: Subcommand = {
  name: 'serve',
  declare: (command) =>
    withStorageFlags(command)
      .description('Runs the server for online matches and leaderboards')
      .argument('<games...>', 'the folders of games, or modules that export "game"')
      .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 2567)
      .option('--host <address>', 'the address to listen on', '127.0.0.1')
      .option('--redis <url>', 'a Redis server, through which several processes share rooms')
      .option('--public-address <host>', 'with --redis, how players reach this very process')
      .option(
        '--origin <url>',
        'a site that may use the server; give it once for each (default: all)',
        (origin: string, earlier: string[] = []) => [...earlier, origin],
      )
      .option('--proxies <n>', 'how many proxies stand in front of it', wholeNumber(0, 10), 0)
      .option('--max-rooms <n>', 'the most rooms in this process', wholeNumber(1), 500)
      .option(
        '--checkers <n>',
        'how many runs are played at once (default: one for each core)',
        wholeNumber(1, 256),
      )
      .option(
        '--check-seconds <n>',
        'the processor time for one run (default: 120)',
        wholeNumber(1, 3600),
      )
      .option('--check-megabytes <n>', "a checker's memory (default: 512)", wholeNumber(128))
      .addHelpText(
        'after',
        '\nPrints its address when it is ready, and stops on SIGINT or SIGTERM.',
      ),

  async run(command, installation): Promise<ExitCode> {
    const { origin: origins, ...flags } = command.opts<ServeFlags>();
    const loaded = await Promise.all(command.args.map((path) => loadGame(path, installation)));
    const games = loaded.map(({ game }) => game);
    const module = (await installation.load('server')) as { startServer: typeof startServer };
    const modules = Object.fromEntries(loaded.map(({ game, code }) => [game.id, urlOf(code)]));
    const boards = { ...flags, modules };
    const server = await module.startServer({ ...flags, games, origins, boards, log });
    // Colyseus leaves some writes to Redis unawaited. Matches that are under way need none of them.
    process.on('unhandledRejection', (error) => log('error', { error: String(error) }));
    // Ctrl+C also stops a program that reads the log, such as `npm start`, and may stop it first.
    process.stdout.on('error', () => undefined);
    const asked = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    print(`Serving ${games.map(({ id }) => id).join(', ')} at ${server.address}`);
    await asked;
    await server.close();
    log('stopped');
    return EXIT.ok;
  },
};
