import { clamp, type Vector } from '@playhead/core';
import type { Direction, TouchStick } from '../bindings/bindings';
import type { Slot } from '../bindings/slots';
import type { Board } from '../buttons/board';
import type { Page } from '../controls/page';
import { liveLean } from '../gamepad/layout';
import { drawStick } from './stick-art';

/** Shares of the control's width: the thumb's way to a full push, and how far a stick's base gives. */
const TRAVEL = 0.28;
const GIVE = 0.14;
/** A way is held within 60° of it, which makes the diagonals half as wide as the straights. */
const LEAST_SHARE = 0.5;

/** The thumb that has a control. Places are in the viewport. */
interface Grip {
  readonly pointerId: number;
  readonly centre: Vector;
  readonly travel: number;
}

function waysOf({ x, y }: Vector): Direction[] {
  const least = LEAST_SHARE * Math.hypot(x, y);
  const shares = Object.entries({ left: -x, right: x, up: -y, down: y });
  return shares.filter(([, share]) => share > least).map(([way]) => way as Direction);
}

/** An on-screen stick or d-pad. The first thumb to land on it keeps it, however far it strays. */
export class ThumbStick {
  readonly element: HTMLElement;
  /** A stick's push. A d-pad holds its action's slots instead, so that a quick tap counts. */
  lean: Vector | undefined;
  private readonly parts: ReadonlyMap<Direction, Element>;
  private grip: Grip | undefined;
  private held: Direction[] = [];

  constructor(
    { view, signal }: Page,
    private readonly board: Board,
    private readonly name: string,
    private readonly kind: TouchStick['kind'],
  ) {
    const { picture, ways } = drawStick(view.document, kind);
    this.parts = ways;
    this.element = view.document.createElement('span');
    this.element.className = 'playhead-touch-stick';
    this.element.role = 'img';
    Object.assign(this.element.dataset, { action: name, kind });
    this.element.append(picture);
    this.element.addEventListener('pointerdown', (event) => this.take(event), { signal });
    const anywhere = { signal, capture: true };
    view.addEventListener('pointermove', (event) => this.follow(event), anywhere);
    for (const type of ['pointerup', 'pointercancel'] as const) {
      view.addEventListener(
        type,
        ({ pointerId }) => pointerId === this.grip?.pointerId && this.reset(),
        anywhere,
      );
    }
  }

  resume(): void {
    for (const way of this.held) this.board.resume(...this.sourceOf(way));
  }

  reset(): void {
    this.grip = this.lean = undefined;
    this.hold([]);
    this.element.removeAttribute('data-pressed');
    for (const name of ['--base', '--knob']) this.element.style.removeProperty(name);
  }

  private take(event: PointerEvent): void {
    if (this.grip) return;
    const { left, top, width } = this.element.getBoundingClientRect();
    const middle = { x: left + width / 2, y: top + width / 2 };
    // Players don't look at their thumbs, so a stick centres itself under one that lands near.
    const give = this.kind === 'stick' ? GIVE * width : 0;
    const x = clamp(event.clientX - middle.x, -give, give);
    const y = clamp(event.clientY - middle.y, -give, give);
    const centre = { x: middle.x + x, y: middle.y + y };
    this.grip = { pointerId: event.pointerId, centre, travel: TRAVEL * width };
    this.element.style.setProperty('--base', `${x}px ${y}px`);
    this.element.toggleAttribute('data-pressed', true);
    this.follow(event);
  }

  private follow({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== this.grip?.pointerId) return;
    const { centre, travel } = this.grip;
    const [x, y] = [clientX - centre.x, clientY - centre.y];
    const reach = Math.max(travel, Math.hypot(x, y));
    const tilt = { x: x / reach, y: y / reach };
    const lean = liveLean(tilt);
    if (this.kind === 'dPad') {
      this.hold(lean ? waysOf(lean) : []);
    } else {
      this.lean = lean;
      const percent = 100 * TRAVEL;
      this.element.style.setProperty('--knob', `${tilt.x * percent}% ${tilt.y * percent}%`);
    }
  }

  private hold(ways: Direction[]): void {
    for (const [way, part] of this.parts) {
      const [source, matches] = this.sourceOf(way);
      if (ways.includes(way)) this.board.hold(source, matches);
      else this.board.release(source);
      part.toggleAttribute('data-pressed', ways.includes(way));
    }
    this.held = ways;
  }

  private sourceOf(way: Direction): [source: string, matches: (slot: Slot) => boolean] {
    const id = `${this.name}.${way}`;
    return [`thumb ${id}`, (slot) => slot.id === id];
  }
}
