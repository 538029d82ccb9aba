export { createBot } from './bot/bot';
export { game } from './sim/game';
