import { type Entity, type ReadonlyWorld, Teleported } from '@playhead/core';
import type { Container } from 'pixi.js';
import { FlatShapes, fillOf } from '../projection/flat-shapes';
import type { Stage } from '../stage/stage';
import { bindView } from '../view/bind-view';
import type { Terms } from '../view/terms';
import { extendTrack, ribbonOutline, type Track } from './ribbon';

/** How a trail looks. */
export interface TrailStyle {
  /** At its head, in world units. */
  readonly width: number;
  /** How far back in time it reaches. */
  readonly seconds: number;
  /** A CSS colour or 0xRRGGBB; white by default. */
  readonly color?: number | string;
  readonly alpha?: number;
}

/** Where trails are drawn, and how. */
export interface TrailOptions<Layer extends string = string> {
  readonly layer: Layer | Container;
  /** One for all, or chosen once for each entity. */
  readonly style: TrailStyle | ((entity: Entity, world: ReadonlyWorld) => TrailStyle);
}

class Ribbon extends FlatShapes {
  track: Track = [];
  look: TrailStyle = { width: 0, seconds: 0 };
  fill = { color: 0, alpha: 1 };
}

/** Draws a tapering ribbon behind each matching entity. It starts afresh after a teleport. */
export function bindTrail<Layer extends string>(
  stage: Stage<unknown, Layer>,
  terms: Terms,
  { layer, style }: TrailOptions<NoInfer<Layer>>,
): void {
  const ribbons = bindView(stage, terms, {
    layer,
    follow: false,
    create: () => new Ribbon(),
    attach(ribbon, entity, world): void {
      ribbon.track = [];
      ribbon.look = typeof style === 'function' ? style(entity, world) : style;
      ribbon.fill = fillOf(ribbon.look.color ?? 0xffffff, ribbon.look.alpha);
    },
    update(ribbon, entity, _, { time }): void {
      const { width, seconds } = ribbon.look;
      extendTrack(ribbon.track, stage.placeOf(entity), time, seconds);
      const points = ribbonOutline(ribbon.track, width);
      ribbon.shapes.length = 0;
      if (points.length > 0) ribbon.shapes.push({ points, ...ribbon.fill, isSimple: true });
    },
  });
  stage.on(Teleported, ({ entity }) => ribbons.viewOf(entity)?.track.splice(0));
}
