import type { Device } from '../bindings/bindings';
import type { Slot } from '../bindings/slots';
import { Latch } from './latch';

/** Where every device reports. A source is one key, finger or pad button, under any unique name. */
export class Board {
  /** False while menus are up: devices then leave the slots, and the browser's defaults, alone. */
  isEnabled = true;
  private isInterrupted = false;
  private readonly latches: ReadonlyMap<Slot, Latch>;
  /** Every slot, the most recently pressed last. */
  private readonly order: Set<Slot>;

  constructor(
    readonly slots: readonly Slot[],
    readonly use: (device: Device) => void,
  ) {
    this.latches = new Map(slots.map((slot) => [slot, new Latch()]));
    this.order = new Set(slots);
  }

  hold(source: string, matches: (slot: Slot) => boolean | undefined): void {
    for (const [slot, latch] of this.latches) {
      if (this.isEnabled && matches(slot) && latch.hold(source)) {
        this.order.delete(slot);
        this.order.add(slot);
      }
    }
  }

  /** Holds again for a source that stayed down through an interrupt. */
  resume(source: string, matches: (slot: Slot) => boolean | undefined): void {
    for (const [slot, latch] of this.latches) {
      if (this.isEnabled && matches(slot)) latch.resume(source);
    }
  }

  /** Presses for one tick. */
  pulse(source: string, matches: (slot: Slot) => boolean): void {
    for (const [slot, latch] of this.latches) {
      if (this.isEnabled && matches(slot)) latch.pulse(source);
    }
  }

  release(source: string): void {
    for (const latch of this.latches.values()) latch.release(source);
  }

  /** Ends a source's holds, or everybody's, in a way that the player didn't mean. */
  interrupt(source?: string): void {
    for (const latch of this.latches.values()) latch.drop(source);
    this.isInterrupted = true;
  }

  /** The ids of the slots that are down on this tick, the most recently pressed last. */
  sample(): string[] {
    const down: string[] = [];
    for (const slot of this.order) {
      const isDown = this.latches.get(slot)?.sample();
      if (isDown || (this.isInterrupted && slot.onInterrupt)) down.push(slot.id);
    }
    this.isInterrupted = false;
    return down;
  }
}
