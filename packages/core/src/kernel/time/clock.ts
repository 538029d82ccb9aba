/** Game time, which is the ticks that have run less those in which a mode had stopped it. */
export interface Clock {
  stoppedTicks: number;
  /** Whether time stands still in the current tick. */
  isStopped: boolean;
  /** Whether it will in the next. */
  willStop: boolean;
}
