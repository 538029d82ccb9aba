export type { BotFactory } from './bots/bots';
export { type DeterminismOptions, expectDeterministic } from './determinism/expect-deterministic';
export { collectEvents } from './events/collect-events';
export type { Finding } from './fuzz/finding';
/** @internal */
export type { FuzzTrace } from './fuzz/fuzz';
export {
  type FuzzCounts,
  type FuzzOptions,
  fuzz,
  type WatchedFuzzOptions,
} from './fuzz/fuzz';
export type { FaultKind, Watchdog } from './fuzz/trial';
export { createRandomBot } from './random-bot/random-bot';
export { type ArrangeOptions, arrange, despawnAll, theOnly } from './scene/scene';
export {
  type Player,
  type Players,
  playScript,
  type Script,
  type StepUntilOptions,
  seconds,
  stepFor,
  stepUntil,
  tap,
} from './stepping/stepping';
