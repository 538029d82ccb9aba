import { clamp } from '@playhead/core';
import { type ColorSource, Container, Sprite, Texture } from 'pixi.js';

/** How a bar looks. */
export interface BarStyle {
  /** In world units, without the rim; 32 by default. */
  readonly width?: number;
  /** An eighth of the width by default. */
  readonly height?: number;
  /** Green by default. */
  readonly color?: ColorSource;
  /** The colour of the rim and of the empty part; dark by default. */
  readonly background?: ColorSource;
  /** The colour of what has just been lost, which drains away; pale by default. */
  readonly lossColor?: ColorSource;
  /** The rim's width; 1 by default. */
  readonly rim?: number;
}

/** The share of a whole bar that a loss drains by in a second. */
const DRAIN = 0.8;

/** A gauge, such as a health bar, placed by its centre. */
export class Bar extends Container {
  private readonly fill: Sprite;
  private readonly loss: Sprite;
  private readonly span: number;
  private lagging = 0;

  constructor(style: BarStyle = {}) {
    super();
    const { width = 32, height = width / 8, rim = 1 } = style;
    const { color = '#5fd35f', background = '#14121f', lossColor = '#fff2cf' } = style;
    const box = (tint: ColorSource, margin: number): Sprite =>
      new Sprite({
        texture: Texture.WHITE,
        tint,
        x: -width / 2 - margin,
        y: -height / 2 - margin,
        width: width + 2 * margin,
        height: height + 2 * margin,
      });
    this.span = width;
    this.loss = box(lossColor, 0);
    this.fill = box(color, 0);
    this.addChild(box(background, rim), this.loss, this.fill);
  }

  /** Fills a share of the bar, from 0 to 1. Given each frame's `dt`, it shows losses draining away. */
  show(share: number, dt = Number.POSITIVE_INFINITY): void {
    const filled = clamp(share || 0, 0, 1);
    this.lagging = Math.max(filled, this.lagging - DRAIN * dt);
    this.fill.width = filled * this.span;
    this.loss.width = this.lagging * this.span;
  }
}
