import { Container, Sprite } from 'pixi.js';
import type { Stage } from './art/art';

const ARROWS = 16;
/** In world units, and in units a second. */
const ARROW_SPEED = 150;

/** A marked strip along x, with arrows that run the way that the danger will come. */
export class Lane extends Container {
  private readonly strip: Sprite;
  private readonly arrows: Sprite[];

  constructor(private readonly stage: Stage) {
    super();
    const { lane, chevron } = stage.textures;
    this.strip = this.addChild(new Sprite({ texture: lane, anchor: { x: 0, y: 0.5 } }));
    this.arrows = Array.from({ length: ARROWS }, () =>
      this.addChild(new Sprite({ texture: chevron, tint: '#ff8a8a' })),
    );
  }

  /** `nearness` goes from 0, as the warning begins, to 1. */
  show(length: number, width: number, nearness: number, time: number): void {
    const travel = this.stage.reducedMotion ? 0 : ARROW_SPEED * time;
    const gap = Math.max(90, length / ARROWS);
    this.alpha = 0.35 + 0.65 * nearness;
    this.strip.setSize(length, width);
    for (const [i, arrow] of this.arrows.entries()) {
      arrow.x = i * gap + (travel % gap);
      arrow.visible = arrow.x < length;
      arrow.scale.set(Math.min(1.5, width / 45));
    }
  }
}
