import type { FuzzCounts } from '@playhead/testing';
import { counted } from '../terminal/output';

/** Adds up the runs of a search. */
export class Totals {
  runs = 0;
  private shared = 0;
  private ticks = 0;
  private saves = 0;
  private rollbacks = 0;

  add({ players = 1, ticks = 0, saves = 0, rollbacks = 0 }: Partial<FuzzCounts> = {}): void {
    this.runs++;
    if (players > 1) this.shared++;
    this.ticks += ticks;
    this.saves += saves;
    this.rollbacks += rollbacks;
  }

  describe(): string {
    const detours = `${counted(this.saves, 'save')} and ${counted(this.rollbacks, 'rollback')}`;
    return `Played ${counted(this.ticks, 'tick')} with ${detours}; ${counted(this.shared, 'run')} had several players`;
  }
}
