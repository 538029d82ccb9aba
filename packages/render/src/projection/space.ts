import { Elevation, type Entity, type Vector } from '@playhead/core';
import type { Container, Texture } from 'pixi.js';
import { type Frame, layerOf, type Stage } from '../stage/stage';
import { type Decal, type Fill, Ground, type Strip } from './ground';
import { type Haze, Veil } from './haze';
import type { Point3, Projection } from './projection';
import { type BoxSize, boxFaces } from './solid';
import { type Billboard, type Material, type Polyhedron, Standing } from './standing';

/** The settings for a {@link Space}. */
export interface SpaceOptions<Layer extends string = string> {
  readonly layer: Layer | Container;
  readonly camera: Projection;
  readonly haze?: Haze;
  /** The direction in which the light lies; by default overhead, and a little towards positive y. */
  readonly light?: Point3;
}

/**
 * Draws a 2.5D world. Everything is drawn anew in each frame, from an `onDraw` listener: what lies
 * flat in the order of the calls, and then what stands, from back to front.
 */
export interface Space {
  readonly camera: Projection;
  /** Adds a listener that draws, and returns a function that removes it. Move the camera first. */
  onDraw(listener: (frame: Frame) => void): () => void;
  /** Where an entity's underside is in this frame, blended between ticks. */
  placeOf(entity: Entity): Point3;
  /** Fills a polygon on the ground. */
  patch(corners: readonly Vector[], fill: Fill): void;
  /** Fills a band on the ground. */
  strip(strip: Strip): void;
  /** Lays a picture on the ground. */
  decal(decal: Decal): void;
  /** Darkens the ground under a thing. The higher it is, the smaller and fainter its shadow. */
  shadow(caster: Point3 & { readonly radius: number }): void;
  /** Draws a shaded box, placed by the middle of its underside. */
  box(box: Point3 & BoxSize & Material): void;
  /** Draws any convex shape. */
  solid(solid: Polyhedron): void;
  /** Draws a picture that faces the camera. */
  billboard(billboard: Billboard): void;
}

/** The height, in its own radii, at which a thing's shadow is half as wide. */
const SHADOW_HALVES_AT = 8;
/** How deep a pointer on the sky is taken to point. */
const SKY_DEPTH = 1e6;

function bakeShadow(stage: Stage): Texture {
  return stage.bake({ width: 64, height: 64 }, (context) => {
    const gradient = context.createRadialGradient(0, 0, 16, 0, 0, 32);
    gradient.addColorStop(0, '#000');
    gradient.addColorStop(1, '#0000');
    context.fillStyle = gradient;
    context.fillRect(-32, -32, 64, 64);
  });
}

/** Gives a stage a third dimension. From then on the pointer names places on the ground. */
export function createSpace<Layer extends string>(
  stage: Stage<unknown, Layer>,
  { layer, camera, haze, light = { x: 0.15, y: 0.55, z: 1 } }: SpaceOptions<NoInfer<Layer>>,
): Space {
  if (haze && !(haze.from < haze.to && haze.to > camera.near && haze.to < Infinity)) {
    throw new Error(
      `The haze's "to" must be a depth past its "from" (${haze.from}) and the camera's "near", not ${haze.to}`,
    );
  }
  const ground = new Ground(camera);
  const standing = new Standing(camera, light, haze);
  const veil = haze && new Veil(stage, haze);
  layerOf(stage, layer).addChild(
    ground.view,
    ...(veil ? [veil.ramp, veil.beyond] : []),
    standing.view,
  );
  const elevationOf = stage.track(Elevation, 'z');
  const shadow = bakeShadow(stage);
  const listeners = new Set<(frame: Frame) => void>();

  stage.onResize(({ height }) => {
    camera.viewHeight = height;
  });
  stage.setPointerMapping(
    (point) => camera.toGround(stage.camera.toWorld(point)) ?? camera.groundAt(SKY_DEPTH),
    ({ x, y }) => {
      const point = { x, y, z: 0 };
      const isBehind = camera.depthOf(point) < camera.near;
      return isBehind ? undefined : stage.camera.toView(camera.toView(point));
    },
  );
  stage.onFrame((frame) => {
    ground.begin();
    standing.begin();
    for (const listener of listeners) listener(frame);
    ground.finish();
    standing.finish();
    veil?.update(camera, Math.hypot(stage.size.width, stage.size.height));
  });

  return {
    camera,
    onDraw(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    placeOf(entity): Point3 {
      const { x, y } = stage.placeOf(entity);
      return { x, y, z: stage.world.has(entity, Elevation) ? elevationOf(entity) : 0 };
    },
    patch: (corners, fill) => ground.patch(corners, fill),
    strip: (strip) => ground.strip(strip),
    decal: (decal) => ground.decal(decal),
    shadow({ x, y, z, radius }): void {
      const nearness = 1 / (1 + z / (SHADOW_HALVES_AT * radius));
      ground.decal({
        texture: shadow,
        x,
        y,
        width: 2.4 * radius * nearness,
        alpha: 0.3 + 0.45 * nearness,
      });
    },
    box: (box) => standing.solid({ ...box, faces: boxFaces(box) }),
    solid: (solid) => standing.solid(solid),
    billboard: (billboard) => standing.billboard(billboard),
  };
}
