export type { BoardOptions, BoardStorage, Log, RunningServer, ServerOptions } from './options';
export { startServer } from './start-server';
export { removeRun } from './storage/open-store';
