import {
  clamp,
  type Entity,
  easeInOut,
  Position,
  type ReadonlyWorld,
  tween,
  type Vector,
} from '@playhead/core';
import { blendShots, directCamera, motion, type Shot } from '@playhead/render';
import { InFlight, Projectile } from '../sim/components';
import { Launched } from '../sim/events';
import { levelOf } from '../sim/levels/levels';
import { Round } from '../sim/round';
import { SLING_X, slingOf } from '../sim/sling';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { closeUpOf, horizonOf, isUpright } from './layout';

/** Seconds for which the camera stays at an impact, at least and at most. */
const LINGER = { least: 1.2, most: 3.2 };
const BLEND_SECONDS = { home: 0.9, survey: 0.7, tour: 0, flight: 0.7, impact: 0.7 };

/** A shot that keeps the ground at its usual height on the screen. */
function grounded({ size }: Stage, x: number, zoom: number): Required<Shot> {
  return { x, y: (size.height / 2 - horizonOf(size)) / zoom, zoom, angle: 0 };
}

function home(stage: Stage): Required<Shot> {
  return grounded(stage, isUpright(stage.size) ? 660 : 640, 1);
}

/** All of a wide level, with the sling's mouth at the same place on the screen as at home. */
function survey(stage: Stage, world: ReadonlyWorld): Shot {
  const lead = home(stage).x - SLING_X;
  const zoom = Math.min(1, (stage.size.width / 2 + lead) / (levelOf(world).width - SLING_X));
  const { y } = slingOf(world);
  return { x: SLING_X + lead / zoom, y: y + (home(stage).y - y) / zoom, zoom };
}

function closeOn(stage: Stage, world: ReadonlyWorld, x: number, zoom: number): Shot {
  const closeness = isUpright(stage.size) ? zoom * 1.55 : zoom;
  const half = stage.size.width / 2 / closeness;
  const least = Math.min(half + 50, home(stage).x);
  const most = Math.max(least, levelOf(world).width - half);
  return grounded(stage, clamp(x, least, most), closeness);
}

/** Visits each of the level's sights in turn, pausing at each. */
function tour(stage: Stage, world: ReadonlyWorld): Shot {
  const { tourTime, introTime } = world.tuning(Tuning).round;
  return (levelOf(world).tour ?? []).reduce<Shot>((shot, { x }, i) => {
    const delay = introTime / 2 + i * tourTime;
    const seconds = motion(stage, tourTime * 0.65);
    const progress = tween({ delay, seconds, ease: easeInOut }, world.time);
    return blendShots(shot, closeOn(stage, world, x, 1.2), progress);
  }, home(stage));
}

/** The pointer aims as if the camera were at home, so that its moves never disturb a pull. */
function mapPointer(stage: Stage): void {
  let isInCloseUp = false;
  stage.setPointerMapping((point): Vector => {
    const { world, size } = stage;
    const closeUp = closeUpOf(size);
    if (!world.resource(Round).loaded) isInCloseUp = isUpright(size) && point.y > closeUp.top;
    if (!isInCloseUp) {
      const { x, y } = home(stage);
      return { x: x + point.x - size.width / 2, y: y + point.y - size.height / 2 };
    }
    const { x, y, radius } = slingOf(world);
    const scale = radius / closeUp.radius;
    return { x: x + (point.x - closeUp.x) * scale, y: y + (point.y - closeUp.y) * scale };
  });
}

/** Tours and follows in a wide level, and goes in close on an upright screen. Else it stays home. */
export function workCamera(stage: Stage): void {
  /** Where the last shot first struck, and when. */
  let impact: { x: number; time: number } | undefined;
  let lastX = SLING_X;
  const flier = (world: ReadonlyWorld): Entity | undefined =>
    impact ? undefined : world.first(InFlight);

  stage.onReset(() => {
    impact = undefined;
  });
  stage.on(Launched, () => {
    impact = undefined;
  });
  stage.onTick((world) => {
    const star = flier(world);
    if (star !== undefined) lastX = world.get(star, Position).x;
    const isOver = star === undefined || world.get(star, Projectile).hasHit;
    const hasShot = world.resource(Round).ammo.length < world.tuning(Tuning).ammo.total;
    if (!impact && hasShot && isOver) impact = { x: lastX, time: world.time };
  });

  directCamera(stage, {
    shots: {
      home: () => home(stage),
      survey: (world) => survey(stage, world),
      tour: (world) => tour(stage, world),
      flight: (world) => {
        const star = flier(world);
        return closeOn(stage, world, (star ? stage.placeOf(star).x : lastX) + 160, 0.9);
      },
      impact: (world) => closeOn(stage, world, (impact?.x ?? lastX) + 90, 1.1),
    },
    choose(world): keyof typeof BLEND_SECONDS {
      const { stage: part, loaded, calm, ammo } = world.resource(Round);
      const isWide = levelOf(world).tour !== undefined;
      if (isWide && part === 'intro') return 'tour';
      if (stage.reducedMotion || loaded) return isWide ? 'survey' : 'home';
      if (!isWide && !isUpright(stage.size)) return 'home';
      if (flier(world) !== undefined) return 'flight';
      const since = impact ? world.time - impact.time : Infinity;
      const isBusy = since < LINGER.least || (calm === 0 && since < LINGER.most);
      return impact && (isBusy || part !== 'play' || ammo.length === 0) ? 'impact' : 'home';
    },
    blend: (_, to) => ({ seconds: BLEND_SECONDS[to] }),
  });
  mapPointer(stage);
}
