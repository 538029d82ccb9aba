import {
  type AnyComponent,
  clamp,
  type Entity,
  type ReadonlyWorld,
  type Rectangle,
  Teleported,
  type Vector,
  Velocity,
} from '@playhead/core';
import { damp } from '../animation/damp';
import type { Stage } from '../stage/stage';

/** How the camera follows. Lengths are world units. */
export interface FollowOptions {
  /** The first entity that has this component is followed. While there is none, the camera stays. */
  readonly target: AnyComponent;
  /** The part of the world that the view keeps inside. A view that is larger is centred on it. */
  readonly bounds?: Rectangle | ((world: ReadonlyWorld) => Rectangle);
  /** From the target to the middle of the view, at rest. */
  readonly offset?: Partial<Vector> | ((world: ReadonlyWorld) => Partial<Vector>);
  /** How far the target may stray, each way, before the camera moves. */
  readonly deadZone?: Partial<Vector>;
  /** How many seconds of the target's `Velocity` the camera leads by, in each direction. */
  readonly lookAhead?: { readonly across?: number; readonly up?: number; readonly down?: number };
  /** The seconds in which the camera makes up about two thirds of its lag; 0.12 by default. */
  readonly lag?: number;
  /** The same for the look-ahead, which is slower so that a turn doesn't whip; 0.5 by default. */
  readonly lookAheadLag?: number;
}

/** The share of the view, from its middle, that the target never leaves. */
const LEASH = 0.36;

function eased(from: number, to: number, dt: number, lag: number): number {
  return lag > 0 ? damp(from, to, 1 / lag, dt) : to;
}

function keptInside(centre: number, view: number, start: number, length: number): number {
  return view >= length
    ? start + length / 2
    : clamp(centre, start + view / 2, start + length - view / 2);
}

/** Makes the camera follow an entity. It cuts, instead of gliding, to a new or a teleported one. */
export function followCamera(stage: Stage, options: FollowOptions): void {
  const {
    target,
    bounds,
    offset,
    deadZone,
    lookAhead = {},
    lag = 0.12,
    lookAheadLag = 0.5,
  } = options;
  const axes = (['x', 'y'] as const).map((name) => ({ name, anchor: 0, lead: 0, centre: 0 }));
  let followed: number | undefined;

  function leadOf(entity: Entity, name: 'x' | 'y'): number {
    const { world } = stage;
    const speed = world.has(entity, Velocity) ? world.store(Velocity)[name][entity] : 0;
    return (
      speed * ((name === 'x' ? lookAhead.across : speed < 0 ? lookAhead.up : lookAhead.down) ?? 0)
    );
  }

  // A camera in motion rounds as its target does, or the target would shiver by a pixel against it.
  function snapped(centre: number, moved: number, place: number): number {
    const scale = stage.pixelScale * stage.camera.zoom;
    const base = Math.abs(moved) * scale >= 1 ? place : 0;
    return (Math.round(base * scale) + Math.round((centre - base) * scale)) / scale;
  }

  stage.onFrame(({ dt }) => {
    const { world, camera, size } = stage;
    const entity = world.first(target);
    if (entity === undefined) return;
    const isCut = followed !== world.ref(entity);
    followed = world.ref(entity);
    const place = stage.placeOf(entity);
    const area = typeof bounds === 'function' ? bounds(world) : bounds;
    const shift = typeof offset === 'function' ? offset(world) : offset;
    for (const axis of axes) {
      const { name, centre: before } = axis;
      const side = name === 'x' ? 'width' : 'height';
      const view = size[side] / camera.zoom;
      const slack = isCut ? 0 : (deadZone?.[name] ?? 0);
      axis.anchor = clamp(axis.anchor, place[name] - slack, place[name] + slack);
      axis.lead = isCut ? 0 : eased(axis.lead, leadOf(entity, name), dt, lookAheadLag);
      const goal = axis.anchor + axis.lead + (shift?.[name] ?? 0);
      const free = eased(before, goal, dt, isCut ? 0 : lag);
      axis.centre = clamp(free, place[name] - view * LEASH, place[name] + view * LEASH);
      if (area) axis.centre = keptInside(axis.centre, view, area[name], area[side]);
      // A paused picture holds still, to the pixel.
      if (dt === 0 && !isCut && Math.abs(axis.centre - before) < 1e-6) continue;
      camera[name] = stage.pixelArt
        ? snapped(axis.centre, axis.centre - before, place[name])
        : axis.centre;
    }
  });
  stage.on(Teleported, ({ entity }, world) => {
    if (world.ref(entity) === followed) followed = undefined;
  });
  stage.onReset(() => {
    followed = undefined;
  });
}
