import type { Container, Texture } from 'pixi.js';
import { SpriteBatch } from '../batch/sprite-batch';
import { extentOf } from '../camera/camera';
import { CanvasSprite } from '../stage/canvas-sprite';
import type { Stage } from '../stage/stage';
import { LightField, type LightShape, type TexelBlock } from './light-field';
import { LightMap, texelsOver } from './light-map';
import type { Walls } from './walls';

/** A light as it is in this frame. */
export interface Shining extends LightShape {
  /** Stays the same from frame to frame. */
  readonly id: unknown;
  readonly color: number;
  readonly intensity: number;
  readonly glow: number;
}

/** The light map has between half this many texels and all of them along the view's longer side. */
const MOST_TEXELS = 300;
/** Past this many in view, those furthest from the camera stay dark. */
const MOST_LIGHTS = 128;
/** A halo's radius, as a share of its light's. */
const HALO_REACH = 0.45;
const HALO_RADIUS = 32;

function bakeHalo(stage: Stage): Texture {
  const side = 2 * HALO_RADIUS;
  const halo = stage.bake({ width: side, height: side, resolution: 2 }, (context) => {
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, HALO_RADIUS);
    for (let stop = 0; stop <= 1; stop += 1 / 16) {
      gradient.addColorStop(stop, `rgb(255 255 255 / ${(1 - stop) ** 3})`);
    }
    context.fillStyle = gradient;
    context.fillRect(-HALO_RADIUS, -HALO_RADIUS, side, side);
  });
  halo.source.scaleMode = 'linear';
  return halo;
}

/**
 * Draws lights as a small picture that is stretched over the view and multiplied in. The processor
 * works it out, so it is the same in WebGL and in Canvas 2D.
 */
export class LightPainter {
  private readonly map = new LightMap();
  private readonly shade = new CanvasSprite('linear');
  private readonly halos: SpriteBatch;
  private fields = new Map<unknown, LightField>();

  constructor(
    private readonly stage: Stage,
    parent: Container,
  ) {
    this.halos = new SpriteBatch(bakeHalo(stage));
    this.shade.blendMode = 'multiply';
    this.halos.blendMode = 'add';
    parent.addChild(this.shade, this.halos);
  }

  paint(all: readonly Shining[], ambient: number, walls: Walls | undefined): void {
    const { camera, size, quality } = this.stage;
    const area = camera.visibleArea();
    // At zoom 0 the visible area has no end.
    const isSeen = area.width > 0 && Number.isFinite(area.width * area.height);
    const lights = isSeen ? this.inView(all) : [];
    this.halos.quads.count = 0;
    for (const { x, y, radius, color, glow } of lights) {
      if (glow > 0) this.halos.quads.add(x, y, 0, (radius * HALO_REACH) / HALO_RADIUS, color, glow);
    }
    this.shade.visible = isSeen && ambient !== 0xffffff;
    if (!this.shade.visible) return;
    const { width, height } = extentOf(size, camera);
    const most = MOST_TEXELS * Math.max(0.5, quality);
    this.paintShade(
      texelsOver(area, Math.max(width, height), most, walls?.grid),
      lights,
      ambient,
      walls,
    );
  }

  private inView(lights: readonly Shining[]): Shining[] {
    const { camera } = this.stage;
    const { width, height } = camera.visibleArea();
    const seen = lights.filter(
      ({ x, y, radius }) =>
        Math.abs(x - camera.x) < width / 2 + radius && Math.abs(y - camera.y) < height / 2 + radius,
    );
    if (seen.length <= MOST_LIGHTS) return seen;
    const away = ({ x, y }: Shining): number => Math.hypot(x - camera.x, y - camera.y);
    return seen.sort((one, other) => away(one) - away(other)).slice(0, MOST_LIGHTS);
  }

  private paintShade(
    view: TexelBlock,
    lights: readonly Shining[],
    ambient: number,
    walls: Walls | undefined,
  ): void {
    const { map, shade, fields: known } = this;
    this.fields = new Map();
    map.clear(view, ambient);
    for (const light of lights) {
      const field = known.get(light.id) ?? new LightField();
      this.fields.set(light.id, field);
      field.update(light, view, walls);
      map.add(view, field, light.color, light.intensity);
    }
    const { origin, texel, left, top, columns, rows } = view;
    shade.paintPixels(columns, rows, (pixels) => map.write(pixels));
    shade.position.set(origin.x + left * texel, origin.y + top * texel);
    shade.scale.set(texel);
  }
}
