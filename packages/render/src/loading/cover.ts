import { Container, Sprite, Texture } from 'pixi.js';
import type { Stage } from '../stage/stage';
import { Bar } from '../widgets/bar';
import { TextBox } from '../widgets/text-box';

/** Files from the browser's cache come sooner than this, and then no bar flashes up. */
const PATIENCE_MILLISECONDS = 200;
/** The bar and the text are laid out for a view whose shorter side is this long. */
const SIDE = 400;

/** Hides a scene whose textures have yet to come, and shows their progress or their failure. */
export class Cover extends Container {
  private readonly sheet = this.addChild(new Sprite({ texture: Texture.WHITE, tint: 0 }));
  private readonly bar = this.addChild(
    new Bar({ width: 160, height: 4, rim: 0, color: '#fff', background: '#333' }),
  );
  private readonly since = performance.now();
  private note: TextBox | undefined;
  private side = 0;

  constructor(private readonly stage: Stage) {
    // In front of whatever else the overlay has, or gets.
    super({ zIndex: Number.MAX_SAFE_INTEGER });
  }

  show(progress: number, message: string): void {
    const { width, height } = this.stage.size;
    const side = Math.min(width, height);
    const scale = side / SIDE;
    if (!this.note || side !== this.side) {
      const style = { size: 16 * scale, wrap: 340 * scale, weight: 400, anchor: { x: 0.5, y: 0 } };
      this.note?.destroy();
      this.note = this.addChild(new TextBox(this.stage, style));
      this.side = side;
    }
    this.sheet.setSize(width, height);
    this.bar.visible = performance.now() - this.since > PATIENCE_MILLISECONDS;
    this.bar.position.set(width / 2, height / 2);
    this.bar.scale.set(scale);
    this.bar.show(progress);
    this.note.position.set(width / 2, height / 2 + 12 * scale);
    this.note.show(message);
  }
}
