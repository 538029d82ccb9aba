import type { DrawableMap, PictureLayer, ReadonlyWorld, Vector } from '@playhead/core';
import { Container } from 'pixi.js';
import { fitToPixels } from '../camera/fit-to-pixels';
import { layerOf, type Stage } from '../stage/stage';
import { type MapArt, pictureOf } from './map-art';
import { Patch, type PatchKit } from './patch';
import { StampPainter } from './stamp-painter';

/** How a Tiled map or an LDtk project is drawn. */
export interface TiledMapOptions<Layer extends string = string> {
  readonly layer: Layer | Container;
  /** A function is asked on each frame, so that the map may change with the level. */
  readonly map: MapArt | ((world: ReadonlyWorld) => MapArt | undefined);
  /** The level or world of an LDtk project to draw, in place of its first world. */
  readonly level?: DrawableMap | ((world: ReadonlyWorld) => DrawableMap | undefined);
  /** The map's layers or groups to draw, by name, hidden or not. By default, all that are visible. */
  readonly only?: readonly string[];
  /** Classes of object to leave out: those that the game spawns and draws itself. */
  readonly except?: readonly string[];
  /** How many times the camera zooms in at most, to stay sharp. 1 by default. */
  readonly detail?: number;
}

/** The side of a patch, in world units. */
const SIDE = 256;
/** A view that needs more patches of one layer than this would exhaust the memory. */
const MOST_PATCHES = 4096;

function chosenLayers(
  all: readonly PictureLayer[],
  path: string,
  only?: readonly string[],
): PictureLayer[] {
  if (!only) return all.filter((layer) => layer.isVisible);
  const names = new Set(all.flatMap(({ name, groups }) => [...groups, name]));
  const unknown = only.find((name) => !names.has(name));
  if (unknown !== undefined) {
    throw new Error(`${path} has no layer "${unknown}"; it has ${[...names].join(', ')}`);
  }
  return all.filter(
    ({ name, groups, isVisible }) =>
      only.includes(name) || (isVisible && groups.some((group) => only.includes(group))),
  );
}

/** One of the map's layers: the patches that are in view, or nearly. */
class LayerView {
  private readonly patches = new Map<string, Patch>();

  constructor(
    private readonly stage: Stage,
    private readonly kit: PatchKit,
    private readonly origin: Vector,
  ) {}

  update(base: Vector, seconds: number): void {
    const { camera } = this.stage;
    const { parent, layer } = this.kit;
    parent.x = layer.offset.x + (1 - layer.parallax.x) * (camera.x - base.x - this.origin.x);
    parent.y = layer.offset.y + (1 - layer.parallax.y) * (camera.y - base.y - this.origin.y);
    const shift = { x: base.x + parent.x, y: base.y + parent.y };
    const seen = camera.visibleArea();
    const [left, top] = [seen.x - shift.x, seen.y - shift.y];
    const [right, bottom] = [left + seen.width, top + seen.height];
    for (const [key, patch] of this.patches) {
      const { x, y } = patch.area;
      const away = Math.max(x - right, left - x - SIDE, y - bottom, top - y - SIDE);
      if (patch.sprite) patch.sprite.visible = away < 0;
      // Kept for a while out of view, so that pacing at its edge doesn't bake it again and again.
      if (away < SIDE / 2) continue;
      patch.destroy();
      this.patches.delete(key);
    }
    if (!((seen.width / SIDE) * (seen.height / SIDE) <= MOST_PATCHES)) return;
    for (let y = Math.floor(top / SIDE) * SIDE; y < bottom; y += SIDE) {
      for (let x = Math.floor(left / SIDE) * SIDE; x < right; x += SIDE) {
        const key = `${x} ${y}`;
        const patch =
          this.patches.get(key) ?? new Patch(this.kit, { x, y, width: SIDE, height: SIDE });
        this.patches.set(key, patch);
        patch.update(seconds);
        if (patch.sprite) fitToPixels(this.stage, patch.sprite, patch.area, shift);
      }
    }
  }

  destroy(): void {
    for (const patch of this.patches.values()) patch.destroy();
    this.kit.parent.destroy();
  }
}

/**
 * Draws a map as its editor does, at the cost of what is in view. Returns a container, to hide, fade or
 * move, with a child labelled for each of the map's layers.
 */
export function addTiledMap<Layer extends string>(
  stage: Stage<unknown, Layer>,
  { layer, map, level, only, except, detail = 1 }: TiledMapOptions<NoInfer<Layer>>,
): Container {
  const root = layerOf(stage, layer).addChild(new Container());
  let views: LayerView[] = [];
  let drawn: MapArt | undefined;

  function viewsOf(art: MapArt): LayerView[] {
    const { layers, parallaxOrigin } = pictureOf(art, except);
    const painter = new StampPainter(art.images);
    return chosenLayers(layers, art.map.path, only).map((each) => {
      const parent = root.addChild(new Container({ label: each.name }));
      return new LayerView(
        stage,
        { baker: stage, painter, layer: each, parent, detail },
        parallaxOrigin,
      );
    });
  }

  function follow(): void {
    const whole = typeof map === 'function' ? map(stage.world) : map;
    const part = typeof level === 'function' ? level(stage.world) : (level ?? whole?.map);
    const art = whole && part && { map: part, images: whole.images };
    if (art?.map === drawn?.map && art?.images === drawn?.images) return;
    for (const view of views.splice(0)) view.destroy();
    views = art ? viewsOf(art) : [];
    drawn = art;
  }

  follow();
  stage.onLateFrame(({ time }) => {
    follow();
    for (const view of views) view.update(root.position, time);
  });
  return root;
}
