import type { Input } from '@playhead/core';

/** In milliseconds: the longest that the two halves of a double click or tap lie apart. */
const DOUBLE_PRESS = 350;
/** In CSS pixels. */
const NEAR = 48;

type Press = { code: string } | { x: number; y: number } | 'gamepad';

function isSame(a: Press, b: Press): boolean {
  if (a === 'gamepad' || b === 'gamepad') return a === b;
  if ('code' in a) return 'code' in b && a.code === b.code;
  return 'x' in b && Math.hypot(a.x - b.x, a.y - b.y) < NEAR;
}

/** Keeps the second half of a double press on a menu's button from reaching the run behind it. */
export class DoublePressGuard {
  private last: Press | undefined;
  private guardedUntil = 0;

  /** `outer` lies round the element that the game's controls listen on. */
  constructor(outer: HTMLElement) {
    const hear = (event: Event, press: Press): void => {
      if (this.isRepeated(press)) {
        event.stopPropagation();
        event.preventDefault();
      } else this.hear(press);
    };
    outer.addEventListener(
      'keydown',
      (event) =>
        event.code === 'Escape' ? this.hear(undefined) : hear(event, { code: event.code }),
      { capture: true },
    );
    outer.addEventListener(
      'pointerdown',
      (event) => hear(event, { x: event.clientX, y: event.clientY }),
      { capture: true },
    );
  }

  /** Notes the latest press, which ends any guard. */
  hear(press: Press | undefined): void {
    this.last = press;
    this.guardedUntil = 0;
  }

  /** The menus have just closed. */
  guard(): void {
    this.guardedUntil = performance.now() + DOUBLE_PRESS;
  }

  /** A gamepad sends no events to stop, so its buttons are left out of the input. */
  filter(input: Input): Input {
    if (!this.isRepeated('gamepad')) return input;
    return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== true));
  }

  private isRepeated(press: Press): boolean {
    return (
      this.last !== undefined && performance.now() < this.guardedUntil && isSame(this.last, press)
    );
  }
}
