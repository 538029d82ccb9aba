import { install } from './workspace.js';

install();
// npm has moved to the root, but a path given to --out means the folder where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bench/run.js');
