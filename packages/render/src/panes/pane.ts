import type { ReadonlyWorld, Rectangle } from '@playhead/core';
import { CanvasRenderer, type ColorSource, Container, Graphics, RenderContainer } from 'pixi.js';
import { createFill } from '../stage/fill';
import { LiveStage } from '../stage/live-stage';
import type { Stage } from '../stage/stage';
import type { Size } from '../viewport/viewport';
import { onWholePixels } from './layout';

/** A second view of the world, in a part of the screen. */
export interface PaneOptions<Textures = unknown, Layer extends string = string> {
  /** Where it is, in view units. A function is asked on each frame. */
  readonly area: Rectangle | ((size: Size, world: ReadonlyWorld) => Rectangle);
  /** The scene's by default. */
  readonly background?: ColorSource;
  /** Adds what the pane shows. It gets a stage of its own, with its own camera, size and empty layers. */
  setup(pane: Stage<Textures, Layer>): void;
}

/** Taking a clip off a 2D canvas brings back an earlier blend mode, of which Pixi doesn't hear. */
function createBlendReset(): Container {
  return new RenderContainer((renderer) => {
    if (renderer instanceof CanvasRenderer) renderer.canvasContext.setBlendMode('normal');
  });
}

/** A stage within a stage. It hears the same ticks and frames, and is clipped to its area. */
export class Pane {
  readonly view = new Container({ label: 'pane' });
  readonly stage: LiveStage;
  area: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  private readonly background: Container;
  private readonly clip = new Graphics().rect(0, 0, 1, 1).fill();
  private readonly clipped = new Container();
  private readonly stopListening: (() => void)[];

  constructor(
    private readonly parent: LiveStage,
    area: Rectangle,
    setup: (pane: Stage) => void,
    background = parent.scene.background ?? 0,
  ) {
    const stage = new LiveStage({ ...parent.scene, background, setup }, parent.backend);
    this.stage = stage;
    this.background = createFill(background);
    this.clipped.addChild(stage.root, createBlendReset());
    this.view.addChild(this.background, this.clip, this.clipped);
    this.keepUp(area);
    stage.show(parent.world);
    this.stopListening = [
      parent.onTick(() => stage.afterTick()),
      parent.onLateEvents(() => stage.afterLateEvents()),
      parent.onRollback((tick) => stage.afterRollback(tick)),
      parent.onReset((world) => stage.show(world)),
      parent.onDestroy(() => this.destroy()),
    ];
  }

  /** Brings the pane up to date for one frame. */
  compose(area: Rectangle, alpha: number, dt: number): void {
    this.keepUp(area);
    if (this.view.visible) this.stage.compose(alpha, dt);
  }

  destroy(): void {
    for (const stop of this.stopListening) stop();
    this.stage.destroy();
    this.clip.context.destroy();
    this.view.destroy({ children: true });
  }

  private keepUp(wanted: Rectangle): void {
    const { textures, reducedMotion, quality, hasHud, chosenPlayers, ghost, pixelScale } =
      this.parent;
    Object.assign(this.stage, { textures, reducedMotion, quality, hasHud, chosenPlayers, ghost });
    this.area = onWholePixels(wanted, pixelScale);
    const { x, y, width, height } = this.area;
    this.view.position.set(x, y);
    this.background.setSize(width, height);
    this.clip.scale.set(width, height);
    // A pane that fills the view, as a lone player's does, is spared the cost of a mask.
    const { size } = this.parent;
    const slack = 0.5 / pixelScale;
    const fills =
      x <= 0 && y <= 0 && x + width + slack >= size.width && y + height + slack >= size.height;
    this.clip.visible = !fills;
    if (fills === Boolean(this.clipped.mask)) this.clipped.mask = fills ? null : this.clip;
    this.stage.resize({ size: { width, height }, pixelScale });
  }
}

/**
 * Shows the world through another camera, in the stage's overlay: a rear view, or a close-up. Returns
 * its container, to hide or fade.
 */
export function addPane<Textures, Layer extends string>(
  stage: Stage<Textures, Layer>,
  { area, background, setup }: PaneOptions<NoInfer<Textures>, NoInfer<Layer>>,
): Container {
  const areaNow = (): Rectangle =>
    typeof area === 'function' ? area(stage.size, stage.world) : area;
  const pane = new Pane(
    stage as Stage as LiveStage,
    areaNow(),
    setup as (pane: Stage) => void,
    background,
  );
  stage.onLateFrame(({ alpha, dt }) => pane.compose(areaNow(), alpha, dt));
  return stage.overlay.addChild(pane.view);
}
