import type { Direction } from '../bindings/bindings';

/** In CSS pixels. */
const SWIPE_LENGTH = 28;
const TAP_SLACK = 12;
const TAP_MILLISECONDS = 350;

/** Reads one stroke of a pointer as a tap, as swipes, or as neither. */
export class Gesture {
  private anchor: PointerEvent;
  private hasMoved = false;
  private lastSwipe: Direction | undefined;

  constructor(private readonly start: PointerEvent) {
    this.anchor = start;
  }

  /** A swipe counts as soon as it is long enough; the same stroke swipes again only by turning. */
  swipeTo(event: PointerEvent): Direction | undefined {
    const x = event.clientX - this.anchor.clientX;
    const y = event.clientY - this.anchor.clientY;
    const length = Math.hypot(x, y);
    if (length > TAP_SLACK) this.hasMoved = true;
    // A thumb moves in an arc, so a turn has to be longer to be meant.
    if (length < SWIPE_LENGTH * (this.lastSwipe ? 2 : 1)) return undefined;
    this.anchor = event;
    const sideways = x < 0 ? 'left' : 'right';
    const upright = y < 0 ? 'up' : 'down';
    const direction = Math.abs(x) > Math.abs(y) ? sideways : upright;
    if (direction === this.lastSwipe) return undefined;
    this.lastSwipe = direction;
    return direction;
  }

  isTap(end: PointerEvent): boolean {
    return !this.hasMoved && end.timeStamp - this.start.timeStamp <= TAP_MILLISECONDS;
  }
}
