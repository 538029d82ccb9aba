import { Container, Graphics } from 'pixi.js';
import { Presenter } from '../renderer/presenter';
import { CanvasSprite } from '../stage/canvas-sprite';
import type { LiveStage } from '../stage/live-stage';
import type { Cover } from './transition';

function topOf(container: Container): Container {
  return container.parent ? topOf(container.parent) : container;
}

/** A still of the old picture and a veil of colour, over all that a stage shows. */
export class Curtain {
  private readonly still = new CanvasSprite('nearest');
  private readonly veil = new Graphics();
  private readonly view = new Container({ children: [this.still, this.veil], visible: false });

  constructor(private readonly stage: LiveStage) {
    stage.root.addChild(this.view);
    stage.onDestroy(() => this.view.destroy({ children: true, context: true }));
  }

  /** Keeps the picture of the last frame. */
  capture(): void {
    const { backend, root, size, pixelScale } = this.stage;
    // WebGL keeps no picture once the browser has shown it, so the frame is drawn once more.
    Presenter.of(backend).present(topOf(root), false);
    const corner = root.getGlobalPosition();
    const [width, height] = [size.width, size.height].map((side) =>
      Math.max(1, Math.round(side * pixelScale)),
    );
    this.still.paint(width, height, (context) => {
      context.drawImage(backend.canvas, -corner.x * pixelScale, -corner.y * pixelScale);
    });
  }

  show({ old, oldAlpha, veil: alpha, hole }: Cover, color: number | string): void {
    const { still, veil } = this;
    const { width, height } = this.stage.size;
    this.view.visible = true;
    // The view may have changed its size since the still was taken.
    const { texture } = still;
    const [across, down] = [texture.source.width / width, texture.source.height / height];
    const [left, top] = [Math.round(old.x * across), Math.round(old.y * down)];
    const frame = texture.frame.set(
      left,
      top,
      Math.round((old.x + old.width) * across) - left,
      Math.round((old.y + old.height) * down) - top,
    );
    texture.noFrame = false;
    texture.update();
    still.position.set(left / across, top / down);
    still.scale.set(1 / across, 1 / down);
    still.alpha = oldAlpha;
    still.visible = oldAlpha > 0 && !frame.isEmpty();
    veil.clear();
    if (hole > 0) {
      const thickness = Math.hypot(width, height) / 2 + 1;
      veil.circle(width / 2, height / 2, hole + thickness / 2).stroke({ color, width: thickness });
    } else if (alpha > 0) {
      veil.rect(0, 0, width, height).fill({ color, alpha });
    }
  }

  hide(): void {
    this.view.visible = false;
    this.still.free();
  }
}
