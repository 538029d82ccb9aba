export type { Log, RunningServer, ServerBoardsOptions, ServerOptions } from './options';
export { startServer } from './start-server';

// For the command.

/** @internal */
export { removeRun } from './storage/open-store';
