/** A set of ticks at a bit each, so that a day-long replay's marks stay small. */
export class TickSet {
  private bits = new Uint8Array(64);

  add(tick: number): void {
    const index = tick >> 3;
    if (index >= this.bits.length) {
      const grown = new Uint8Array(index * 2);
      grown.set(this.bits);
      this.bits = grown;
    }
    this.bits[index] |= 1 << (tick & 7);
  }

  dropAfter(tick: number): void {
    this.bits[tick >> 3] &= (2 << (tick & 7)) - 1;
    this.bits.fill(0, (tick >> 3) + 1);
  }

  /** The nearest member after a tick, or with `step` -1 before it. */
  nearest(tick: number, step: 1 | -1): number | undefined {
    const end = this.bits.length * 8;
    for (
      let at = Math.min(tick + step, step > 0 ? end : end - 1);
      at >= 0 && at < end;
      at += step
    ) {
      const byte = this.bits[at >> 3];
      if (byte & (1 << (at & 7))) return at;
      if (byte === 0) at = step > 0 ? at | 7 : at & ~7;
    }
    return undefined;
  }
}
