import {
  type AnyComponent,
  clamp,
  type Entity,
  ownerOf,
  type ReadonlyWorld,
  type Rectangle,
  Teleported,
  type Vector,
  Velocity,
} from '@playhead/core';
import type { Stage } from '../stage/stage';
import { allowedCentres, eased, turned } from './framing';
import { PixelFollower } from './pixel-follower';

/** How the camera follows. Lengths are world units. */
export interface FollowOptions {
  /** The first entity that has this component is followed. While there is none, the camera stays. */
  readonly target: AnyComponent;
  /** Follows the first that is also `OwnedBy` this player. One with no owner counts as player 0's. */
  readonly player?: number | (() => number);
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

/** The share of the view, from its middle, that the target never leaves by lag or look-ahead. */
const LEASH = 0.36;

const AXES = ['x', 'y'] as const;

/** Cuts the way from the target to the camera down to the leash, or to what `rest` and `slack` ask for. */
function leashed({ camera, size }: Stage, way: Vector, rest: Vector, slack: Vector): Vector {
  // The leash is a share of the view, so it turns with the camera.
  const [seen, atRest, stray] = [way, rest, slack].map((each) => turned(each, -camera.angle));
  const [x, y] = AXES.map((name) => {
    const length = (LEASH * (name === 'x' ? size.width : size.height)) / camera.zoom;
    const room = Math.abs(stray[name]);
    return clamp(
      seen[name],
      Math.min(-length, atRest[name] - room),
      Math.max(length, atRest[name] + room),
    );
  });
  return x === seen.x && y === seen.y ? way : turned({ x, y }, camera.angle);
}

/** Makes the camera follow an entity. It cuts, instead of gliding, to a new or a teleported one. */
export function followCamera(stage: Stage, options: FollowOptions): void {
  const { target, player, bounds, offset, lookAhead = {} } = options;
  const { lag = 0.12, lookAheadLag = 0.5 } = options;
  const deadZone = { x: options.deadZone?.x ?? 0, y: options.deadZone?.y ?? 0 };
  const [anchor, lead, centre, way] = Array.from({ length: 4 }, () => ({ x: 0, y: 0 }));
  const pixels = { x: new PixelFollower(), y: new PixelFollower() };
  let followed: number | undefined;

  function findTarget(world: ReadonlyWorld): Entity | undefined {
    if (player === undefined) return world.first(target);
    const wanted = typeof player === 'function' ? player() : player;
    return world.query(target).find((entity) => (ownerOf(world, entity) ?? 0) === wanted);
  }

  function leadOf(entity: Entity, name: 'x' | 'y'): number {
    const { world } = stage;
    const speed = world.has(entity, Velocity) ? world.store(Velocity)[name][entity] : 0;
    return (
      speed * ((name === 'x' ? lookAhead.across : speed < 0 ? lookAhead.up : lookAhead.down) ?? 0)
    );
  }

  stage.onFrame(({ dt }) => {
    const { world, camera } = stage;
    const entity = findTarget(world);
    if (entity === undefined) return;
    const isCut = followed !== world.ref(entity);
    followed = world.ref(entity);
    const place = stage.placeOf(entity);
    const shift = typeof offset === 'function' ? offset(world) : offset;
    const rest = { x: shift?.x ?? 0, y: shift?.y ?? 0 };
    for (const name of AXES) {
      const slack = isCut ? 0 : deadZone[name];
      anchor[name] = clamp(anchor[name], place[name] - slack, place[name] + slack);
      lead[name] = isCut ? 0 : eased(lead[name], leadOf(entity, name), dt, lookAheadLag);
      const goal = anchor[name] + lead[name] + rest[name];
      way[name] = eased(centre[name], goal, dt, isCut ? 0 : lag) - place[name];
    }
    const held = leashed(stage, way, rest, deadZone);
    const allowed = allowedCentres(stage, bounds);
    const scale = stage.pixelScale * camera.zoom;
    for (const name of AXES) {
      const before = centre[name];
      centre[name] = clamp(place[name] + held[name], ...allowed[name]);
      // A paused picture holds still, to the pixel.
      if (dt === 0 && !isCut && Math.abs(centre[name] - before) < 1e-6) continue;
      if (isCut) pixels[name].forget();
      camera[name] = stage.pixelArt
        ? pixels[name].follow(centre[name], place[name], allowed[name], scale)
        : centre[name];
    }
  });
  stage.on(Teleported, ({ entity }, world) => {
    if (world.ref(entity) === followed) followed = undefined;
  });
  stage.onReset(() => {
    followed = undefined;
  });
}
