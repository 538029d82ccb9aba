import {
  type BatchableElement,
  CanvasRenderer,
  type Container,
  type InstructionSet,
  type Renderer,
  type RenderLayer,
} from 'pixi.js';
import { WORDS } from '../batch/quads';
import { SpriteBatch } from '../batch/sprite-batch';
import { Group } from '../stage/group';
import { layerOf, type Stage } from '../stage/stage';
import { LooseQuad, type QuadSource, sourceOf } from './loose-quad';
import { YOrder } from './y-order';

/** In Canvas 2D each tint costs a canvas, so past this many, further ones are rounded. */
const EXACT_TINTS = 64;

/** Marks a thing that draws itself, where a batch's sprite has the offset of its words. */
const WHOLE = -1;

/** Hands Pixi the things in a layer from top to bottom, in place of the order of its children. */
class SortedDrawing {
  private readonly order = new YOrder();
  private readonly things: (Container | QuadSource)[] = [];
  private readonly offsets: number[] = [];
  private readonly quads: LooseQuad[] = [];
  private readonly tints = new Set<number>();
  private isCanvas = false;

  collect(layer: Container, into: InstructionSet, renderer: Renderer, current: RenderLayer): void {
    const { order, things, offsets, quads } = this;
    this.isCanvas = renderer instanceof CanvasRenderer;
    order.count = 0;
    this.gather(layer);
    things.length = order.count;
    order.sort();
    let used = 0;
    for (let rank = 0; rank < order.count; rank++) {
      const index = order.indexAt(rank);
      const at = offsets[index];
      if (at === WHOLE) {
        (things[index] as Container).collectRenderables(into, renderer, current);
        continue;
      }
      const source = things[index] as QuadSource;
      quads[used] ??= new LooseQuad();
      const quad = quads[used++];
      quad.set(source, at, this.affordable(source.batch.quads.words[at + 4]));
      // The fields that it lacks are the batcher's own notes, which it writes before reading.
      renderer.renderPipes.batch.addToBatch(quad as unknown as BatchableElement, into);
    }
  }

  private gather(parent: Container): void {
    for (const child of parent.children) {
      if (!child.visible || !child.renderable) continue;
      // A filter or a mask takes in all that is under it, which must then stay together.
      if (child.isSimple && child instanceof Group) this.gather(child);
      else if (child.isSimple && child instanceof SpriteBatch) this.gatherSprites(child);
      else this.add(child, WHOLE, child.x, child.y + child.zIndex);
    }
  }

  private gatherSprites(batch: SpriteBatch): void {
    const { count, words } = batch.quads;
    // On a 2D canvas Pixi rounds before scaling, which misplaces sprites with an odd side.
    const source = sourceOf(batch, !this.isCanvas);
    for (let at = 0; at < count * WORDS; at += WORDS) {
      if (words[at + 5] > 0) this.add(source, at, words[at], words[at + 1]);
    }
  }

  private add(thing: Container | QuadSource, offset: number, x: number, y: number): void {
    this.things[this.order.count] = thing;
    this.offsets[this.order.count] = offset;
    this.order.add(x, y);
  }

  private affordable(tint: number): number {
    if (!this.isCanvas) return tint;
    if (this.tints.size < EXACT_TINTS) this.tints.add(tint);
    return this.tints.has(tint) ? tint : (tint & 0xf0f0f0) | ((tint & 0xf0f0f0) >> 4);
  }
}

/**
 * Draws whatever is lower in a layer over whatever is higher, as a top-down game needs: its views,
 * sprites and particles, of every binding, in one order. A view's `zIndex` is added to its y.
 */
export function sortByY<Layer extends string>(
  stage: Stage<unknown, Layer>,
  layer: NoInfer<Layer> | Container,
): void {
  const container = layerOf(stage, layer);
  const drawing = new SortedDrawing();
  container.collectRenderablesSimple = (into, renderer, current): void =>
    drawing.collect(container, into, renderer, current);
  // Pixi keeps its list of what to draw until it is told that the list is out of date.
  stage.onFrame(() => {
    const group = container.renderGroup ?? container.parentRenderGroup;
    if (group) group.structureDidChange = true;
  });
}
