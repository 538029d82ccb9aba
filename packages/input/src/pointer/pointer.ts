import type { Vector } from '@playhead/core';
import type { Board } from '../buttons/board';
import { MOST_WAITING_PRESSES } from '../buttons/latch';
import type { Page } from '../controls/page';
import { Gesture } from './gesture';

/** Bits of `PointerEvent.buttons`. */
const BITS = { primary: 1, secondary: 2 } as const;
const BUTTONS = ['primary', 'secondary'] as const;
const WIDGETS = 'button, a, input, select, textarea';

interface Stroke {
  buttons: number;
  /** Only the primary button taps and swipes. */
  readonly gesture: Gesture | undefined;
}

function placeOf(event: PointerEvent): Vector {
  return { x: event.clientX, y: event.clientY };
}

/** The mouse, pens and fingers on the field. One of them leads; the others tap and swipe. */
export class Pointer {
  private readonly strokes = new Map<number, Stroke>();
  private leader: number | undefined;
  private latest: Vector | undefined;
  /** Where each press and release that no tick has seen took place. */
  private stops: Vector[] = [];

  constructor(
    private readonly page: Page,
    private readonly board: Board,
    private readonly leads: 'first' | 'newest',
  ) {
    const { surface, view, signal } = page;
    const before = surface.style.touchAction;
    surface.style.touchAction = 'none';
    signal.addEventListener('abort', () => {
      surface.style.touchAction = before;
    });
    surface.addEventListener('pointerdown', (event) => this.begin(event), { signal });
    surface.addEventListener('pointermove', (event) => this.hover(event), { signal });
    surface.addEventListener('contextmenu', (event) => this.keepMenuShut(event), { signal });
    const anywhere = { signal, capture: true };
    view.addEventListener('pointermove', (event) => this.follow(event), anywhere);
    view.addEventListener('pointerup', (event) => this.end(event), anywhere);
    view.addEventListener('pointercancel', (event) => this.cancel(event), anywhere);
  }

  /** This tick's place in the viewport. A press or a release is seen where it happened. */
  sample(): Vector | undefined {
    return this.stops.shift() ?? this.latest;
  }

  /** Leaves the point to keys and sticks, until the pointer next moves. */
  standAside(): void {
    this.latest = undefined;
  }

  reset(): void {
    this.strokes.clear();
    this.leader = this.latest = undefined;
    this.stops = [];
  }

  private begin(event: PointerEvent): void {
    if (!this.board.isEnabled || (event.target as Element).closest(WIDGETS)) return;
    const gesture = event.buttons & BITS.primary ? new Gesture(event) : undefined;
    this.strokes.set(event.pointerId, { buttons: 0, gesture });
    if (this.leads === 'newest') this.releaseLeader();
    this.leader ??= event.pointerId;
    this.follow(event);
    // Keeps a drag that leaves a frame. A scripted event has no pointer to capture.
    if (event.isTrusted) this.page.surface.setPointerCapture(event.pointerId);
  }

  /** Ends the leader's press where it is, as if it had lifted. */
  private releaseLeader(): void {
    if (this.leader === undefined) return;
    this.leader = undefined;
    for (const button of BUTTONS) this.board.release(button);
    this.noteStop();
  }

  private noteStop(): void {
    if (this.latest && this.stops.length < 2 * MOST_WAITING_PRESSES) this.stops.push(this.latest);
  }

  private hover(event: PointerEvent): void {
    if (this.board.isEnabled && this.leader === undefined && event.pointerType !== 'touch') {
      this.latest = placeOf(event);
    }
  }

  private follow(event: PointerEvent): void {
    const stroke = this.strokes.get(event.pointerId);
    if (!stroke) return;
    const direction = stroke.gesture?.swipeTo(event);
    if (direction && event.pointerType !== 'mouse') {
      this.board.pulse('swipe', ({ swipe }) => swipe === direction);
    }
    if (event.pointerId !== this.leader) return;
    this.latest = placeOf(event);
    // A second mouse button comes as a move with other `buttons`, not as a pointerdown.
    const changed = stroke.buttons ^ event.buttons;
    stroke.buttons = event.buttons;
    for (const button of BUTTONS) {
      if (!(changed & BITS[button])) continue;
      if (event.buttons & BITS[button]) this.board.hold(button, (slot) => slot.pointer === button);
      else this.board.release(button);
    }
    if (changed) this.noteStop();
  }

  private end(event: PointerEvent): void {
    this.follow(event);
    if (this.strokes.get(event.pointerId)?.gesture?.isTap(event)) {
      this.board.pulse('tap', ({ pointer }) => pointer === 'tap');
    }
    this.strokes.delete(event.pointerId);
    if (event.pointerId !== this.leader) return;
    this.leader = undefined;
    if (event.pointerType === 'touch') this.latest = undefined;
  }

  private cancel(event: PointerEvent): void {
    this.strokes.delete(event.pointerId);
    if (event.pointerId !== this.leader) return;
    this.reset();
    for (const button of BUTTONS) this.board.interrupt(button);
  }

  private keepMenuShut(event: Event): void {
    const isBound = this.board.slots.some(({ pointer }) => pointer === 'secondary');
    const isDragging = [...this.strokes.values()].some(({ gesture }) => gesture);
    if (this.board.isEnabled && (isBound || isDragging)) event.preventDefault();
    // The menu swallows the pointerup.
    else this.reset();
  }
}
