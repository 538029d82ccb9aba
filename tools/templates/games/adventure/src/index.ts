export { createBot } from './bot';
export { game } from './sim/game';
