import type { KernelSnapshot } from '../../kernel/world/kernel';
import type { Status } from './game';

/** All that decides how a run goes on from one tick. It never changes. */
export interface RunState {
  readonly world: KernelSnapshot;
  readonly tuning: object;
  /** The final status, once the run is won or lost. */
  readonly result: Status | undefined;
}
