export type { BoardOptions, Log, RunningServer, ServerOptions } from './options';
export { startServer } from './start-server';

// For the command.

/** @internal */
export { removeRun } from './storage/open-store';
