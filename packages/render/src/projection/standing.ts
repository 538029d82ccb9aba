import type { Vector } from '@playhead/core';
import { Container, Sprite, type Texture } from 'pixi.js';
import type { Blend } from '../batch/sprite-batch';
import { inDrawingOrder, type Sortable } from './depth-order';
import { type FlatShape, FlatShapes } from './flat-shapes';
import { type Haze, hazeAt, mixColors } from './haze';
import { isClockwise, projectPolygon } from './polygon';
import type { Point3, Projection } from './projection';
import { Reused } from './reused';
import { brightnessOf, type Face } from './solid';

/** How a solid is coloured. */
export interface Material {
  /** Of a face in full light. */
  readonly color: number;
  /** Of a face turned from the light; by default a third as bright. */
  readonly shade?: number;
  readonly alpha?: number;
  /** A line round each lit face, its width in world units. */
  readonly edge?: { readonly color: number; readonly width: number };
}

/** A convex shape at a place. Faces are drawn in the order given, so markings go last. */
export interface Polyhedron extends Point3, Material {
  readonly faces: readonly Face[];
}

/** A picture that always faces the camera. `z` is its underside. */
export interface Billboard extends Point3 {
  /** A texture, or a container drawn round its origin in world units. The space adopts the container. */
  readonly picture: Texture | Container;
  readonly width: number;
  /** By default, what keeps a texture's shape; for a container, the width. */
  readonly height?: number;
  readonly angle?: number;
  readonly tint?: number;
  readonly alpha?: number;
  readonly blend?: Blend;
}

/** Past this much haze a solid fades too, or its top would appear suddenly against the sky. */
const FADE_FROM = 0.7;

/** Draws what stands up from the ground, back to front. */
export class Standing {
  readonly view = new Container({ sortableChildren: true });
  private readonly solids = new Reused(this.view, () => new FlatShapes());
  private readonly sprites = new Reused(this.view, () => new Sprite({ anchor: 0.5 }));
  private readonly things: (Sortable & { view: Container | FlatShape[] })[] = [];
  /** The containers that were shown as billboards. */
  private readonly adopted: Container[] = [];

  constructor(
    private readonly camera: Projection,
    private readonly light: Point3,
    private readonly haze: Haze | undefined,
  ) {}

  begin(): void {
    for (const view of this.adopted.splice(0)) view.visible = false;
    this.things.length = 0;
  }

  solid(solid: Polyhedron): void {
    const { camera } = this;
    const { min, max } = boundsOf(solid);
    const middle = { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, z: (min.z + max.z) / 2 };
    const depth = camera.depthOf(middle);
    const hidden = hazeAt(this.haze, depth);
    if (hidden === 1) return;
    const { color, shade = mixColors(color, 0, 2 / 3), edge } = solid;
    const alpha = Math.min(1, (solid.alpha ?? 1) * this.fadeAt(depth));
    const air = this.haze?.color ?? 0;
    const line = edge && {
      color: mixColors(edge.color, air, hidden),
      width: edge.width * camera.toView(camera.groundAt(Math.max(depth, camera.near))).scale,
    };
    const shapes: FlatShape[] = [];
    for (const face of solid.faces) {
      const points = projectPolygon(camera, face.corners, solid);
      if (!isClockwise(points)) continue;
      const lit = face.glow ?? mixColors(shade, color, brightnessOf(face, this.light));
      shapes.push({
        points,
        color: mixColors(lit, air, hidden),
        alpha,
        isSimple: true,
        edge: face.glow === undefined ? line : undefined,
      });
    }
    if (shapes.length === 0) return;
    const { left, right, top, bottom } = extentOf(shapes);
    this.things.push({ view: shapes, min, max, depth, left, right, top, bottom });
  }

  billboard(billboard: Billboard): void {
    const { camera } = this;
    const {
      x,
      y,
      z,
      picture,
      width,
      angle = 0,
      tint = 0xffffff,
      alpha = 1,
      blend = 'inherit',
    } = billboard;
    const isTexture = !(picture instanceof Container);
    const height =
      billboard.height ?? (isTexture ? (width * picture.height) / picture.width : width);
    const depth = camera.depthOf({ x, y, z: z + height / 2 });
    const fade = this.fadeAt(depth);
    if (Math.min(depth, camera.depthOf(billboard)) < camera.near || fade === 0) return;

    // It is pinned by its foot, since a camera that looks down shortens heights but not pictures.
    const foot = camera.toView(billboard);
    const { scale } = camera.toView({ x, y, z: z + height / 2 });
    const [across, up] = [(width * scale) / 2, (height * scale) / 2];
    const view = isTexture ? this.sprites.take() : picture;
    if (isTexture) (view as Sprite).texture = picture;
    else this.adopted.push(view);
    if (view.parent !== this.view) this.view.addChild(view);
    if (isTexture) view.scale.set((2 * across) / picture.width, (2 * up) / picture.height);
    else view.scale.set(scale);
    view.position.set(foot.x - up * Math.sin(camera.roll), foot.y - up * Math.cos(camera.roll));
    view.rotation = angle - camera.roll;
    view.alpha = alpha * fade;
    view.blendMode = blend;
    view.visible = true;
    if (view.tint !== tint) view.tint = tint;
    const half = Math.abs(width) / 2;
    this.things.push({
      view,
      min: { x: x - half, y: y - half, z },
      max: { x: x + half, y: y + half, z: z + height },
      depth,
      left: view.x - Math.abs(across),
      right: view.x + Math.abs(across),
      top: view.y - Math.abs(up),
      bottom: view.y + Math.abs(up),
    });
  }

  finish(): void {
    // Solids with no picture between them are drawn as one, which in WebGL is one call.
    let run: FlatShapes | undefined;
    let zIndex = 0;
    for (const { view } of inDrawingOrder(this.things, this.camera.eye())) {
      if (view instanceof Container) {
        view.zIndex = zIndex++;
        run = undefined;
        continue;
      }
      if (!run) {
        run = this.solids.take();
        run.shapes.length = 0;
        run.zIndex = zIndex++;
      }
      for (const shape of view) run.shapes.push(shape);
    }
    this.solids.finish();
    this.sprites.finish();
  }

  private fadeAt(depth: number): number {
    return Math.min(1, (1 - hazeAt(this.haze, depth)) / (1 - FADE_FROM));
  }
}

function extentOf(
  polygons: readonly { readonly points: readonly Vector[] }[],
): Pick<Sortable, 'left' | 'right' | 'top' | 'bottom'> {
  const extent = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity };
  for (const { points } of polygons) {
    for (const { x, y } of points) {
      extent.left = Math.min(extent.left, x);
      extent.right = Math.max(extent.right, x);
      extent.top = Math.min(extent.top, y);
      extent.bottom = Math.max(extent.bottom, y);
    }
  }
  return extent;
}

function boundsOf(solid: Polyhedron): Pick<Sortable, 'min' | 'max'> {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const { corners } of solid.faces) {
    for (const { x, y, z } of corners) {
      min.x = Math.min(min.x, solid.x + x);
      min.y = Math.min(min.y, solid.y + y);
      min.z = Math.min(min.z, solid.z + z);
      max.x = Math.max(max.x, solid.x + x);
      max.y = Math.max(max.y, solid.y + y);
      max.z = Math.max(max.z, solid.z + z);
    }
  }
  return { min, max };
}
