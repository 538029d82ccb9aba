export { expectDeterministic } from './determinism/expect-deterministic';
export { collectEvents } from './events/collect-events';
export type { Finding } from './fuzz/finding';
export { fuzz } from './fuzz/fuzz';
export { createRandomBot } from './random-bot/random-bot';
export { arrange, despawnAll, theOnly } from './scene/scene';
export {
  type Player,
  playScript,
  type Script,
  seconds,
  stepFor,
  stepUntil,
  tap,
} from './stepping/stepping';
