import {
  clamp,
  type Entity,
  easeInOut,
  lerp,
  Position,
  type ReadonlyWorld,
  tween,
  type Vector,
} from '@playhead/core';
import { blendShots, directCamera, motion, type Shot } from '@playhead/render';
import { InFlight, Projectile } from '../sim/components';
import { Launched } from '../sim/events';
import { WIDTH } from '../sim/format/level';
import { levelOf } from '../sim/levels/levels';
import { Round, shotsTaken } from '../sim/round';
import { SLING_X, slingOf } from '../sim/sling';
import { Tuning } from '../sim/tuning';
import type { Stage } from './art/art';
import { heightOf, targetFrame } from './framing';
import { closeUpOf, horizonOf, isUpright } from './layout';

/** Seconds for which the camera stays at an impact, at least and at most. */
const LINGER = { least: 1.2, most: 3.2 };
/** In view units, on the smallest phones, where it covers the most. */
const HUD_HEIGHT = { wide: 140, upright: 330 };
/** How fast the frame round the targets follows them and the aim, per second. */
const PAN_RATE = 4;
const BLEND_SECONDS = { home: 0.9, survey: 0.7, targets: 0.8, tour: 0, flight: 0.7, impact: 0.7 };

/** A shot that keeps the ground at its usual height on the screen. */
function grounded({ size }: Stage, x: number, zoom: number): Required<Shot> {
  return { x, y: (size.height / 2 - horizonOf(size)) / zoom, zoom, angle: 0 };
}

/** The sling and one screen of the level. It stands back from a level that would reach the HUD. */
function home(stage: Stage): Required<Shot> {
  const { size, world } = stage;
  if (isUpright(size)) return grounded(stage, 660, 1);
  const room = (horizonOf(size) - HUD_HEIGHT.wide) / heightOf(levelOf(world));
  return grounded(stage, 640, clamp(room, 0.8, 1));
}

/** All of a wide level, with the sling's mouth at the same place on the screen as at home. */
function survey(stage: Stage, world: ReadonlyWorld): Shot {
  const usual = home(stage);
  const lead = (usual.x - SLING_X) * usual.zoom;
  const zoom = Math.min(
    usual.zoom,
    (stage.size.width / 2 + lead) / (levelOf(world).width - SLING_X),
  );
  const { y } = slingOf(world);
  return { x: SLING_X + lead / zoom, y: y + ((usual.y - y) * usual.zoom) / zoom, zoom };
}

function closeOn(stage: Stage, world: ReadonlyWorld, x: number, zoom: number): Shot {
  const closeness = isUpright(stage.size) ? zoom * 1.7 : zoom;
  const half = stage.size.width / 2 / closeness;
  const least = Math.min(half + 50, home(stage).x);
  const most = Math.max(least, levelOf(world).width - half);
  return grounded(stage, clamp(x, least, most), closeness);
}

/** For an upright screen: the targets alone, as large as will fit under the HUD. */
function targets(stage: Stage): (world: ReadonlyWorld) => Shot {
  let shown: { x: number; zoom: number } | undefined;
  let step = 0;
  stage.onReset(() => {
    shown = undefined;
  });
  stage.onFrame(({ dt }) => {
    step = dt;
  });
  return (world) => {
    const { size, reducedMotion } = stage;
    const { x, width } = targetFrame(world);
    const zoom = Math.max(
      1,
      Math.min(
        size.width / width,
        (horizonOf(size) - HUD_HEIGHT.upright) / heightOf(levelOf(world)),
      ),
    );
    const share = reducedMotion ? 1 : 1 - Math.exp(-PAN_RATE * step);
    shown ??= { x, zoom };
    shown = { x: lerp(shown.x, x, share), zoom: lerp(shown.zoom, zoom, share) };
    return grounded(stage, shown.x, shown.zoom);
  };
}

/** Visits each of the level's sights in turn, pausing at each. */
function tour(stage: Stage, world: ReadonlyWorld): Shot {
  const { tourTime, introTime } = world.tuning(Tuning).round;
  return (levelOf(world).tour ?? []).reduce<Shot>((shot, { x }, i) => {
    const delay = introTime / 2 + i * tourTime;
    const seconds = motion(stage, tourTime * 0.65);
    const progress = tween({ delay, seconds, ease: easeInOut }, world.time);
    return blendShots(shot, closeOn(stage, world, x, 1.05), progress);
  }, home(stage));
}

/**
 * The pointer aims as if the camera were at home, so that its moves never disturb a pull. On an
 * upright screen it works the close-up.
 */
function mapPointer(stage: Stage): void {
  stage.setPointerMapping((point): Vector => {
    const { world, size } = stage;
    const closeUp = closeUpOf(size);
    if (!isUpright(size)) {
      const { x, y, zoom } = home(stage);
      return {
        x: x + (point.x - size.width / 2) / zoom,
        y: y + (point.y - size.height / 2) / zoom,
      };
    }
    const { x, y, radius } = slingOf(world);
    const scale = radius / closeUp.radius;
    return { x: x + (point.x - closeUp.x) * scale, y: y + (point.y - closeUp.y) * scale };
  });
}

/** Tours and follows in a wide level, and stays close on the targets on an upright screen. Else it stays home. */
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
    const hasShot = shotsTaken(world) > 0;
    if (!impact && hasShot && isOver) impact = { x: lastX, time: world.time };
  });

  directCamera(stage, {
    shots: {
      home: () => home(stage),
      survey: (world) => survey(stage, world),
      targets: targets(stage),
      tour: (world) => tour(stage, world),
      flight: (world) => {
        const star = flier(world);
        return closeOn(stage, world, (star ? stage.placeOf(star).x : lastX) + 160, 0.9);
      },
      impact: (world) => closeOn(stage, world, (impact?.x ?? lastX) + 90, 1.1),
    },
    choose(world): keyof typeof BLEND_SECONDS {
      const { stage: part, loaded, calm, ammo } = world.resource(Round);
      const { width, tour: sights } = levelOf(world);
      const isWide = width > WIDTH.usual;
      const whole = isWide ? 'survey' : 'home';
      const aiming = isUpright(stage.size) ? 'targets' : whole;
      if (part === 'intro') return sights ? 'tour' : whole;
      if (stage.reducedMotion || loaded || !isWide) return aiming;
      if (flier(world) !== undefined) return 'flight';
      const since = impact ? world.time - impact.time : Infinity;
      const isBusy = since < LINGER.least || (calm === 0 && since < LINGER.most);
      if (impact && (isBusy || part !== 'play' || ammo.length === 0)) return 'impact';
      return isUpright(stage.size) ? 'targets' : 'home';
    },
    blend: (_, to) => ({ seconds: BLEND_SECONDS[to] }),
  });
  mapPointer(stage);
}
