export type { Log, RunningServer, ServerOptions } from './options';
export { startServer } from './start-server';
