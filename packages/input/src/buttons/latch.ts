/** More presses than this between two ticks are a stall's backlog, and are dropped. */
export const MOST_WAITING_PRESSES = 3;

/** Carries one slot from the time of events to the time of ticks, so that each press shows once. */
export class Latch {
  private readonly holders = new Set<string>();
  /** Who made each press that no tick has seen yet. */
  private waiting: string[] = [];
  private wasDown = false;

  /** Answers whether the slot went down: it may be held by another source already. */
  hold(source: string): boolean {
    const isPress = this.holders.size === 0;
    if (isPress) this.pulse(source);
    this.holders.add(source);
    return isPress;
  }

  /** Takes up a hold that a pause broke off. It is no new press. */
  resume(source: string): void {
    this.holders.add(source);
  }

  release(source: string): void {
    this.holders.delete(source);
  }

  pulse(source: string): void {
    if (this.waiting.length < MOST_WAITING_PRESSES) this.waiting.push(source);
  }

  /** Releases, and forgets the presses that are waiting. With no source, everybody's. */
  drop(source?: string): void {
    if (source === undefined) this.holders.clear();
    else this.holders.delete(source);
    this.waiting = this.waiting.filter((other) => source !== undefined && other !== source);
  }

  /** Whether the slot is down on this tick. Two presses always have a tick up between them. */
  sample(): boolean {
    if (this.waiting.length === 0) {
      this.wasDown = this.holders.size > 0;
    } else {
      this.wasDown = !this.wasDown;
      if (this.wasDown) this.waiting.shift();
    }
    return this.wasDown;
  }
}
