import type { Vector } from '@playhead/core';
import { Sprite, Texture } from 'pixi.js';
import type { Stage } from '../stage/stage';
import { type Lettering, rulerFor, useLettering } from '../text/lettering';
import { lettersOf, wrapText } from '../text/wrap';
import { type NineSlice, paintNineSlice } from './nine-slice';

/** How a box of text looks. */
export interface TextBoxOptions extends Lettering {
  /** Lines wrap at this width, in world units; at 20 times the size by default. */
  readonly wrap?: number;
  /** `start` is the left, or the right for Arabic and Hebrew. `centre` by default. */
  readonly align?: 'start' | 'centre' | 'end';
  /** From one line to the next, as a share of the size; 1.3 by default. */
  readonly lineHeight?: number;
  /** A frame behind the text, which grows to fit it. With one, letters have no rim by default. */
  readonly frame?: NineSlice;
  /** Between the text and the box's edge; 0.6 of the size by default. */
  readonly padding?: number;
  /** Types each new text out at this pace, except under reduced motion. By default it shows at once. */
  readonly lettersPerSecond?: number;
  /** The point that the box is placed by, from 0 to 1 each way. The centre by default. */
  readonly anchor?: Readonly<Vector>;
}

const MOST_CHARACTERS = 2000;
/** The most pixels along a side of a texture. */
const LONGEST_SIDE = 4096;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** How much of a line's spare room lies before it. */
const ROOM_BEFORE = { start: 0, centre: 0.5, end: 1 };

interface Line {
  readonly letters: readonly string[];
  readonly width: number;
}

/** Text that wraps, in a frame if you like, and can be typed out letter by letter. */
export class TextBox extends Sprite {
  private text = '';
  private lines: readonly Line[] = [];
  private letterCount = 0;
  /** How many letters show, and the share of the next that is due. */
  private typed = 0;
  private detail = 0;
  private repaint: (() => void) | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly options: TextBoxOptions = {},
  ) {
    super({ anchor: options.anchor ?? 0.5 });
    for (const name of ['size', 'wrap', 'lineHeight', 'lettersPerSecond'] as const) {
      const value = options[name] ?? 1;
      if (!(value > 0)) throw new Error(`A text's "${name}" must be above 0, not ${value}`);
    }
  }

  /** Whether some letters have yet to show. */
  get isTyping(): boolean {
    return this.typed < this.letterCount;
  }

  /** Shows a text, or nothing for an empty one. To type it out, call this each frame with its `dt`. */
  show(text: string, dt = 0): void {
    if (text !== this.text) this.layOut(text);
    const { lettersPerSecond } = this.options;
    const isInstant = lettersPerSecond === undefined || this.stage.reducedMotion;
    this.typeTo(isInstant ? this.letterCount : this.typed + lettersPerSecond * dt);
    if (text !== '' && this.detail !== this.wantedDetail()) this.bake();
  }

  override destroy(...options: Parameters<Sprite['destroy']>): void {
    this.free();
    super.destroy(...options);
  }

  private layOut(text: string): void {
    if (text.length > MOST_CHARACTERS) {
      throw new Error(
        `A text of ${text.length} characters is past the limit of ${MOST_CHARACTERS}`,
      );
    }
    const { size = 24, wrap = 20 * size } = this.options;
    const measure = rulerFor(this.options);
    this.free();
    this.text = text;
    this.lines = wrapText(text, wrap, measure).map((line) => ({
      letters: lettersOf(line),
      width: measure(line),
    }));
    this.letterCount = this.lines.reduce((sum, { letters }) => sum + letters.length, 0);
    this.typed = 0;
  }

  private typeTo(count: number): void {
    const before = Math.floor(this.typed);
    this.typed = Math.min(count, this.letterCount);
    if (Math.floor(this.typed) !== before) this.repaint?.();
  }

  /** Small letters would be unreadable at one pixel to a unit, so pixel art gets the screen's too. */
  private wantedDetail(): number {
    const { pixelArt, pixelScale, camera } = this.stage;
    return Math.ceil(Math.max(1, camera.zoom) * (pixelArt ? pixelScale : 1) - 0.01);
  }

  private bake(): void {
    const { size = 24, lineHeight = 1.3, padding = 0.6 * size, frame } = this.options;
    const even = (length: number): number => 2 * Math.ceil(length / 2);
    const inner = Math.max(...this.lines.map((line) => line.width));
    const step = Math.round(size * lineHeight);
    const width = even(inner + 2 * padding);
    const height = even((this.lines.length - 1) * step + size + 2 * padding);
    this.free();
    this.detail = this.wantedDetail();
    const detail = Math.min(this.detail, Math.max(1, LONGEST_SIDE / Math.max(width, height)));
    this.texture = this.stage.bake({ width, height, detail }, (context) => {
      const paint = (): void => {
        context.clearRect(-width / 2, -height / 2, width, height);
        if (frame) paintNineSlice(context, frame, { width, height });
        this.write(context, inner, step);
      };
      paint();
      // Typing paints over the same canvas, where baking would make one for each letter.
      this.repaint = (): void => {
        paint();
        this.texture.source.update();
      };
    });
  }

  /** Each line starts where it will when it is whole, so that nothing shifts as it is typed. */
  private write(context: CanvasRenderingContext2D, inner: number, step: number): void {
    const { align = 'centre', frame, outline = frame && 'transparent' } = this.options;
    const way = STARTS_RIGHT_TO_LEFT.test(this.text) ? -1 : 1;
    useLettering(context, { ...this.options, outline });
    context.direction = way < 0 ? 'rtl' : 'ltr';
    let left = Math.floor(this.typed);
    for (const [index, { letters, width }] of this.lines.entries()) {
      if (left <= 0) return;
      const text = letters.slice(0, left).join('');
      const x = Math.round(way * (ROOM_BEFORE[align] * (inner - width) - inner / 2));
      const y = Math.round((index - (this.lines.length - 1) / 2) * step);
      context.strokeText(text, x, y);
      context.fillText(text, x, y);
      left -= letters.length;
    }
  }

  private free(): void {
    if (!this.repaint) return;
    const { texture } = this;
    this.texture = Texture.EMPTY;
    texture.destroy(true);
    this.repaint = undefined;
    this.detail = 0;
  }
}
