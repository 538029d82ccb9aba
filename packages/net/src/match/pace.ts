import { clamp } from '@playhead/core';

/** How many of the latest pings are weighed: about two seconds' worth. */
const SAMPLES = 10;
/** Input arrives in time on this share of trips. More would follow every stall. */
const SURE_SHARE = 0.8;
/** How much faster or slower than real time the clock runs, to follow the line. */
const SLEW = 0.05;
/** In milliseconds: a larger error is made up at once. */
const LEAP = 200;

function shareOf(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.floor(share * (samples.length - 1))];
}

/** Tells the server's time at which a message that is sent now will arrive. All is in milliseconds. */
export class Pace {
  /** The usual round trip, and a long one. */
  roundTrip = 0;
  longTrip = 0;
  readonly #offsets: number[] = [];
  readonly #trips: number[] = [];
  #wanted = 0;
  #offset: number | undefined;
  #readAt = 0;

  /** Takes an answered ping. Only `heardAt` is by the server's clock. */
  add(sentAt: number, heardAt: number, now: number): void {
    if (this.#offsets.push(heardAt - sentAt) > SAMPLES) this.#offsets.shift();
    if (this.#trips.push(now - sentAt) > SAMPLES) this.#trips.shift();
    this.#wanted = shareOf(this.#offsets, SURE_SHARE);
    this.roundTrip = shareOf(this.#trips, 0.5);
    this.longTrip = shareOf(this.#trips, SURE_SHARE);
    this.#offset ??= this.#wanted;
  }

  /** Undefined until a ping has been answered. */
  arrival(now: number): number | undefined {
    const most = SLEW * (now - this.#readAt);
    this.#readAt = now;
    if (this.#offset === undefined) return undefined;
    const error = this.#wanted - this.#offset;
    this.#offset += Math.abs(error) > LEAP ? error : clamp(error, -most, most);
    return now + this.#offset;
  }
}
