import type { Vector } from '@playhead/core';
import { strokePath } from '@playhead/render';
import { EXTENT } from '../../sim/format/pieces';
import { type Context, glue } from '../../view/art/paper';
import { element } from '../../view/pages/dom';
import { palette } from '../../view/palette';
import { markChosen, markLooseTies, Painter } from './drawing';
import { BUILDING_LINE, distance, GRID } from './edits';
import { Viewport } from './viewport';
import type { Grip, Workbench } from './workbench';

/** In CSS pixels: how far a press may wander and still be a tap, and how far it may miss a piece. */
const WANDER = 7;
const SLACK = { mouse: 8, touch: 16 };

/** One finger's press, or the mouse's. */
interface Press {
  readonly grip: Grip;
  readonly from: Vector;
  /** The world point that was under it. */
  readonly anchor: Vector;
  hasMoved: boolean;
}

/** The canvas on which a level is built: one pointer works the bench, and two pinch the view. */
export class Board {
  readonly canvas = element('canvas', {
    class: 'editor-canvas',
    tabindex: '0',
    role: 'application',
  });
  readonly view: Viewport;
  private readonly painter = new Painter(1.5);
  private readonly pointers = new Map<number, Vector>();
  private press: Press | undefined;
  private isStale = true;
  private shownWidth = 0;

  /** `onChange` hears that the bench or the level may have changed. */
  constructor(
    private readonly bench: Workbench,
    private readonly onChange: () => void,
  ) {
    const { canvas } = this;
    this.view = new Viewport(() => bench.editing.level.width);
    canvas.addEventListener('pointerdown', (event) => this.begin(event));
    canvas.addEventListener('pointermove', (event) => this.follow(event));
    canvas.addEventListener('pointerup', (event) => this.end(event));
    canvas.addEventListener('pointercancel', (event) => this.end(event));
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-Math.sign(event.deltaY) * 0.12), this.placeOf(event));
    });
  }

  get isPressed(): boolean {
    return this.pointers.size > 0;
  }

  invalidate(): void {
    this.isStale = true;
  }

  /** By default it holds still the middle of the ground that shows. */
  zoom(
    factor: number,
    at: Vector = { x: this.view.size.width / 2, y: this.view.size.height * 0.85 },
  ): void {
    this.view.hold(this.view.toWorld(at), at, factor);
    this.invalidate();
  }

  /** Draws, if anything has changed. */
  update(): void {
    const { canvas, view } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const { level } = this.bench.editing;
    const isResized = width !== view.size.width || height !== view.size.height;
    if (width * height === 0 || !(isResized || this.isStale)) return;
    if (isResized || level.width !== this.shownWidth) {
      view.reset({ width, height });
      canvas.width = Math.round(width * Math.min(2, devicePixelRatio));
      canvas.height = Math.round(height * Math.min(2, devicePixelRatio));
    }
    [this.isStale, this.shownWidth] = [false, level.width];
    const context = canvas.getContext('2d') as Context;
    const scale = (view.zoom * canvas.width) / width;
    context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
    this.painter.drawPlace(context, level);
    this.drawGuides(context);
    this.painter.drawPieces(context, level.pieces, level.world);
    this.painter.drawGround(context, level);
    markLooseTies(context, level.pieces, 1 / view.zoom);
    markChosen(context, this.bench.chosenPieces, 1 / view.zoom);
  }

  /** Shades where nothing can go, and rules the rest while pieces snap. */
  private drawGuides(context: Context): void {
    const { width } = this.bench.editing.level;
    const top = -EXTENT.height;
    glue(
      context,
      `M-9999 0V-9999H9999V0H${width}V${top}H${BUILDING_LINE}V0Z`,
      `${palette.night}60`,
    );
    if (!this.bench.snaps) return;
    let lines = '';
    for (let x = BUILDING_LINE + 4 * GRID; x < width; x += 5 * GRID) lines += `M${x} 0V${top}`;
    for (let y = 0; y > top; y -= 5 * GRID) lines += `M${BUILDING_LINE} ${y}H${width}`;
    strokePath(context, lines, '#ffffff26', 1 / this.view.zoom);
  }

  private placeOf({ clientX, clientY }: MouseEvent): Vector {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private begin(event: PointerEvent): void {
    const { view, bench, canvas } = this;
    const from = this.placeOf(event);
    const anchor = view.toWorld(from);
    const slack = SLACK[event.pointerType === 'mouse' ? 'mouse' : 'touch'] / view.zoom;
    canvas.setPointerCapture(event.pointerId);
    canvas.focus({ preventScroll: true });
    this.pointers.set(event.pointerId, from);
    // A second finger turns whatever the first was doing into a pinch.
    bench.editing.abandon();
    const grip = event.button === 0 && this.pointers.size === 1 ? bench.press(anchor, slack) : {};
    this.press = this.pointers.size === 1 ? { grip, from, anchor, hasMoved: false } : undefined;
    this.onChange();
  }

  private follow(event: PointerEvent): void {
    const { pointers, press, view } = this;
    const [before, now] = [pointers.get(event.pointerId), this.placeOf(event)];
    if (!before) return;
    const other = [...pointers.values()].find((place) => place !== before);
    pointers.set(event.pointerId, now);
    if (other) {
      const middle = ({ x, y }: Vector): Vector => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      view.hold(
        view.toWorld(middle(before)),
        middle(now),
        distance(now, other) / Math.max(1, distance(before, other)),
      );
    } else if (press && (press.hasMoved || distance(press.from, now) > WANDER)) {
      press.hasMoved = true;
      if (press.grip.drag) press.grip.drag(view.toWorld(now));
      else view.hold(press.anchor, now);
    }
    this.invalidate();
  }

  private end({ pointerId, type }: PointerEvent): void {
    const { press, bench } = this;
    this.pointers.delete(pointerId);
    this.press = undefined;
    if (!press || type === 'pointercancel') bench.editing.abandon();
    else if (press.hasMoved) bench.editing.commit();
    else press.grip.tap?.();
    this.onChange();
  }
}
