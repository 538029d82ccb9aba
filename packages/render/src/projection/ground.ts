import { lerp, type Vector } from '@playhead/core';
import { Container, Matrix, Sprite, type Texture } from 'pixi.js';
import type { Blend } from '../batch/sprite-batch';
import { FlatShapes } from './flat-shapes';
import { jointsOf } from './joints';
import { projectPolygon } from './polygon';
import type { Point3, Projection } from './projection';
import { Reused } from './reused';

/** A flat colour. */
export interface Fill {
  readonly color: number;
  readonly alpha?: number;
}

/** A band on the ground, such as a road or a line on one. */
export interface Strip extends Fill {
  readonly from: Vector;
  readonly to: Vector;
  readonly width: number;
  /** How many straight pieces may follow a camera's `bend`; 1 by default. */
  readonly pieces?: number;
}

/** A small picture that lies on the ground, such as a pool of light. */
export interface Decal extends Vector {
  readonly texture: Texture;
  /** Along x. */
  readonly width: number;
  /** Along y; as the width by default. */
  readonly depth?: number;
  readonly tint?: number;
  readonly alpha?: number;
  readonly blend?: Blend;
}

const ENDS = [0, 1];

/** Draws what lies flat: shapes in the order given, then decals over them. */
export class Ground {
  readonly view = new Container();
  private readonly shapes = this.view.addChild(new FlatShapes()).shapes;
  private readonly decals = new Reused(this.view, () => new Sprite({ anchor: 0.5 }));
  private readonly matrix = new Matrix();

  constructor(private readonly camera: Projection) {}

  begin(): void {
    this.shapes.length = 0;
  }

  patch(corners: readonly Vector[], fill: Fill): void {
    this.fill(corners.map(onGround), fill, false);
  }

  strip(strip: Strip): void {
    const { from, to, width, pieces = 1 } = strip;
    const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    if (length === 0) return;
    const x = ((to.y - from.y) / length) * (width / 2);
    const y = ((from.x - to.x) / length) * (width / 2);
    const corners: Point3[] = [];
    const joints = pieces > 1 ? jointsOf(this.camera, from, to, pieces) : ENDS;
    for (let corner = 0; corner < 2 * joints.length; corner++) {
      // Up one side, and back down the other.
      const side = corner < joints.length ? 1 : -1;
      const along = joints[side > 0 ? corner : 2 * joints.length - 1 - corner];
      corners.push({
        x: lerp(from.x, to.x, along) + side * x,
        y: lerp(from.y, to.y, along) + side * y,
        z: 0,
      });
    }
    this.fill(corners, strip, true);
  }

  decal({
    x,
    y,
    texture,
    width,
    depth = width,
    tint = 0xffffff,
    alpha = 1,
    blend = 'normal',
  }: Decal): void {
    const { camera } = this;
    const rim = [
      { x: x - width / 2, y, z: 0 },
      { x: x + width / 2, y, z: 0 },
      { x, y: y - depth / 2, z: 0 },
      { x, y: y + depth / 2, z: 0 },
    ];
    if (rim.some((point) => camera.depthOf(point) < camera.near)) return;
    const [west, east, north, south] = rim.map((point) => camera.toView(point));
    const sprite = this.decals.take();
    sprite.texture = texture;
    sprite.alpha = alpha;
    sprite.blendMode = blend;
    // Pixi parses a tint even when it is the same one.
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.setFromMatrix(
      this.matrix.set(
        (east.x - west.x) / texture.width,
        (east.y - west.y) / texture.width,
        (south.x - north.x) / texture.height,
        (south.y - north.y) / texture.height,
        (north.x + south.x) / 2,
        (north.y + south.y) / 2,
      ),
    );
  }

  finish(): void {
    this.decals.finish();
  }

  private fill(corners: readonly Point3[], { color, alpha = 1 }: Fill, isSimple: boolean): void {
    const points = projectPolygon(this.camera, corners);
    if (points.length > 2) this.shapes.push({ points, color, alpha, isSimple });
  }
}

function onGround({ x, y }: Vector): Point3 {
  return { x, y, z: 0 };
}
