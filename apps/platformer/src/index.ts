export { createBot } from './bot';
export { generateLevel, type Level } from './sim/cave/level';
export { game } from './sim/game';
export type { BeagleStatus } from './sim/status';
