export { createBot } from './bot';
export { generateLevel, type Level } from './sim/cave/level';
export { type BeagleStatus, game } from './sim/game';
