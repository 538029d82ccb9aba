import {
  type Easing,
  easeInOut,
  lerp,
  type ReadonlyWorld,
  shortestWay,
  tween,
  type Vector,
} from '@playhead/core';
import type { Stage } from '../stage/stage';

/** A framing: the world point in the middle of the view, with a zoom (1) and an angle (0). */
export interface Shot extends Vector {
  readonly zoom?: number;
  readonly angle?: number;
}

/** How the camera gets from one shot to the next. */
export interface ShotBlend {
  /** 0 is a cut. */
  readonly seconds: number;
  /** `easeInOut` by default. */
  readonly ease?: Easing;
}

/** A scene's shots, and when to use each. */
export interface ShotOptions<Name extends string> {
  /** Each is asked on every frame that it shows, so it can follow something. */
  readonly shots: Readonly<Record<Name, (world: ReadonlyWorld) => Shot>>;
  /** Asked on every frame. When its answer changes, the camera blends. */
  readonly choose: (world: ReadonlyWorld) => NoInfer<Name>;
  /** One for every change, or a choice for each; 0.6 s by default. */
  readonly blend?: ShotBlend | ((from: NoInfer<Name>, to: NoInfer<Name>) => ShotBlend);
}

/** The shot that lies `fraction` of the way between two. A point that both show in one place stays there. */
export function blendShots(from: Shot, to: Shot, fraction: number): Required<Shot> {
  const { angle = 0 } = from;
  return {
    x: lerp(from.x, to.x, fraction),
    y: lerp(from.y, to.y, fraction),
    zoom: 1 / lerp(1 / (from.zoom ?? 1), 1 / (to.zoom ?? 1), fraction),
    angle: angle + shortestWay(angle, to.angle ?? 0) * fraction,
  };
}

/** Moves the camera between named shots. It cuts at a new run, after a seek, and under reduced motion. */
export function directCamera<Name extends string>(
  stage: Stage,
  { shots, choose, blend = { seconds: 0.6 } }: ShotOptions<Name>,
): void {
  const { camera } = stage;
  let current: Name | undefined;
  let start: Shot = camera;
  let timing: ShotBlend = { seconds: 0 };
  let elapsed = 0;

  stage.onReset(() => {
    current = undefined;
  });
  stage.onFrame(({ dt }) => {
    const name = choose(stage.world);
    if (name !== current) {
      // From where the camera is, not from the old shot, so that a blend can be interrupted.
      start = { x: camera.x, y: camera.y, zoom: camera.zoom, angle: camera.angle };
      if (current === undefined || stage.reducedMotion) timing = { seconds: 0 };
      else timing = typeof blend === 'function' ? blend(current, name) : blend;
      current = name;
      elapsed = 0;
    }
    elapsed += dt;
    const fraction = tween({ ease: easeInOut, ...timing }, elapsed);
    Object.assign(camera, blendShots(start, shots[name](stage.world), fraction));
  });
}
