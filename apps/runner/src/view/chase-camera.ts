import { clamp, lerp } from '@playhead/core';
import type { PerspectiveCamera, Point3, Projection } from '@playhead/render';
import { damp, motion } from '@playhead/render';
import { paceAt } from '../sim/course';
import { Blasted } from '../sim/events';
import type { Stage } from './art/art';

/**
 * How the picture is framed: metres behind the sphere, the focal length, how much of a lane change
 * the camera follows, and how far down the view the horizon and the sphere's foot are.
 */
const WIDE = { behind: 8.8, focal: 730, follow: 0.5, horizon: 0.36, foot: 0.85 };
const TALL = { behind: 9, focal: 930, follow: 0.45, horizon: 0.31, foot: 0.78 };
/** How much of its focal length the camera gives up at full speed. */
const WIDENING = 0.17;

/** How far the road curves at a distance, from -1 to 1. It starts straight. */
export function curveAt(distance: number): number {
  return 0.65 * Math.sin(distance / 130) + 0.35 * Math.sin(distance / 310);
}

/**
 * The angle for scenery that needn't lean with the camera. Canvas 2D takes twice as long over a
 * picture that is turned at all, and nobody misses a degree or two in a palm.
 */
export function uprightAngle(stage: Stage, camera: Projection): number {
  return stage.rendererKind === 'canvas' ? camera.roll : 0;
}

/** Returns what keeps the camera behind the sphere: leaning into turns, and wider with speed. */
export function createChase(
  stage: Stage,
  camera: PerspectiveCamera,
): (sphere: Point3, dt: number) => void {
  const eased = { x: 0, z: 0, lean: 0, kick: 0 };
  let sinceBlast = Infinity;
  stage.on(Blasted, () => {
    sinceBlast = 0;
  });
  stage.onReset(() => {
    Object.assign(eased, { x: 0, z: 0, lean: 0, kick: 0 });
    sinceBlast = Infinity;
  });

  return (sphere, dt) => {
    const { width, height } = stage.size;
    const tallness = clamp((height / width - 0.6) / 1.3, 0, 1);
    const rig = (name: keyof typeof WIDE): number => lerp(WIDE[name], TALL[name], tallness);
    const towards = (name: keyof typeof eased, target: number, rate: number): void => {
      eased[name] = damp(eased[name], target, rate, dt);
    };
    sinceBlast += dt;
    towards('x', sphere.x, 7);
    towards('z', sphere.z, 6);
    towards('lean', sphere.x - eased.x, 12);
    towards('kick', sinceBlast < 0.3 ? 1 : 0, sinceBlast < 0.3 ? 14 : 3);

    const swing = motion(stage, 1);
    const curve = curveAt(-sphere.y);
    const pace = paceAt(stage.world, -sphere.y);
    const focal = rig('focal') * (1 - WIDENING * pace - 0.12 * swing * eased.kick);
    const behind = rig('behind') * (1 - 0.8 * WIDENING * pace);
    const angleOf = (down: number): number => Math.atan(((down - 0.5) * height) / focal);
    camera.fieldOfView = 2 * angleOf(1);
    camera.pitch = -angleOf(rig('horizon'));
    camera.x = eased.x * rig('follow');
    camera.y = sphere.y + behind;
    camera.z = behind * Math.tan(camera.pitch + angleOf(rig('foot'))) + 0.25 * eased.z;
    camera.roll = swing * (0.036 * eased.lean + 0.02 * curve);
    camera.bend = 0.0017 * curve;
  };
}
