import type { Room } from '@playhead/net';

/** In milliseconds. A timer can't be trusted to keep time, so rooms count their ticks from the clock. */
const EVERY = 4;

/** One timer for all of a process's rooms. */
export class Ticker {
  /** How many frames have been sealed, and how many of those a tick or more after their time. */
  frames = 0;
  lateFrames = 0;
  readonly #rooms = new Set<Room>();
  #timer: NodeJS.Timeout | undefined;

  get rooms(): number {
    return this.#rooms.size;
  }

  add(room: Room): void {
    this.#rooms.add(room);
    this.#timer ??= setInterval(() => this.#update(), EVERY);
  }

  remove(room: Room): void {
    this.#rooms.delete(room);
    if (this.#rooms.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #update(): void {
    for (const room of this.#rooms) {
      const sealed = room.update();
      this.frames += sealed;
      if (sealed > 1) this.lateFrames += sealed - 1;
    }
  }
}
