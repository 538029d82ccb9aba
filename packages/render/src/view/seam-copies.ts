import type { Rectangle } from '@playhead/core';
import { Container, type Graphics, type GraphicsContext, Sprite } from 'pixi.js';
import { seamShift } from './seam';

function isGraphics(node: Container): node is Graphics {
  return node.renderPipeId === 'graphics';
}

function createLike(source: Container): Container {
  if (source instanceof Sprite) return new Sprite();
  if (!isGraphics(source)) return new Container();
  // Importing Graphics would add it to the bundle of every game, used or not.
  return new (source.constructor as new (context: GraphicsContext) => Graphics)(source.context);
}

/** Makes the child of `parent` at `index` look as `source` does. */
function mirror(source: Container, parent: Container, index: number): Container {
  let copy = parent.children.at(index);
  const kind = source instanceof Sprite || isGraphics(source) ? source.renderPipeId : undefined;
  if (!copy || copy.renderPipeId !== kind) {
    copy?.destroy({ children: true });
    copy = parent.addChildAt(createLike(source), index);
  }
  if (source instanceof Sprite && copy instanceof Sprite) {
    copy.texture = source.texture;
    copy.anchor = source.anchor;
  } else if (isGraphics(source) && isGraphics(copy)) {
    copy.context = source.context;
  }
  copy.position = source.position;
  copy.scale = source.scale;
  copy.pivot = source.pivot;
  copy.skew = source.skew;
  copy.rotation = source.rotation;
  copy.alpha = source.alpha;
  if (copy.tint !== source.tint) copy.tint = source.tint;
  copy.blendMode = source.blendMode;
  // Pixi leaves a mask out of the build, and its copy must not show as a shape.
  copy.visible = source.visible && source.renderable && source.includeInBuild;
  for (let i = 0; i < source.children.length; i++) mirror(source.children[i], copy, i);
  hideFrom(copy, source.children.length);
  return copy;
}

function hideFrom({ children }: Container, index: number): void {
  for (let i = index; i < children.length; i++) children[i].visible = false;
}

function reachOf(view: Container): number {
  const { minX, minY, maxX, maxY } = view.getLocalBounds();
  const { pivot, scale } = view;
  return Math.hypot(
    Math.max(pivot.x - minX, maxX - pivot.x) * scale.x,
    Math.max(pivot.y - minY, maxY - pivot.y) * scale.y,
  );
}

/**
 * Shows views that cross a joined edge on the far side too. The copies mirror sprites, graphics
 * and containers, so a game's `attach` and `update` still run once for each entity.
 */
export class SeamCopies {
  private readonly holder = new Container({ label: 'seam copies' });
  private used = 0;

  constructor(private readonly layer: Container) {}

  add(view: Container, area: Readonly<Rectangle>): void {
    const reach = reachOf(view);
    const x = seamShift(view.x, reach, area.x, area.width);
    const y = seamShift(view.y, reach, area.y, area.height);
    if (x !== 0) this.place(view, x, 0);
    if (y !== 0) this.place(view, 0, y);
    if (x !== 0 && y !== 0) this.place(view, x, y);
  }

  /** Hides the copies that this frame had no use for. */
  finish(): void {
    hideFrom(this.holder, this.used);
    this.used = 0;
  }

  private place(view: Container, x: number, y: number): void {
    if (!this.holder.parent) this.layer.addChild(this.holder);
    mirror(view, this.holder, this.used++).position.set(view.x + x, view.y + y);
  }
}
