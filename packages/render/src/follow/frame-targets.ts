import { clamp, type ReadonlyWorld, type Rectangle } from '@playhead/core';
import type { Stage } from '../stage/stage';
import { matching, type Terms } from '../view/terms';
import { allowedCentres, eased, turned } from './framing';

/** How the camera keeps several entities in view. Lengths are world units. */
export interface FrameTargetsOptions {
  /** While nothing matches, the camera stays. */
  readonly targets: Terms;
  /** The room to leave round the outermost targets; 48 by default. */
  readonly margin?: number;
  /** How far the camera may zoom out; 0.25 by default. Past it, targets leave the view. */
  readonly minZoom?: number;
  /** How far the camera may zoom in; 1 by default. */
  readonly maxZoom?: number;
  /** The part of the world that the view keeps inside. A view that is larger is centred on it. */
  readonly bounds?: Rectangle | ((world: ReadonlyWorld) => Rectangle);
  /** The seconds in which the camera makes up about two thirds of its lag; 0.25 by default. */
  readonly lag?: number;
}

/** Moves and zooms the camera to show all its targets. It cuts at a new run and after a seek. */
export function frameTargets(stage: Stage, options: FrameTargetsOptions): void {
  const { targets, bounds, margin = 48, maxZoom = 1, lag = 0.25 } = options;
  const { minZoom = Math.min(0.25, maxZoom) } = options;
  if (!(minZoom > 0 && minZoom <= maxZoom)) {
    throw new Error(`"minZoom" must be above 0 and at most "maxZoom" (${maxZoom}), not ${minZoom}`);
  }
  let isCut = true;

  stage.onReset(() => {
    isCut = true;
  });
  stage.onFrame(({ dt }) => {
    const { world, camera, size } = stage;
    const entities = matching(world, targets);
    if (entities.length === 0) return;
    // The box round the targets is upright in the view, however the camera is turned.
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const entity of entities) {
      const { x, y } = turned(stage.placeOf(entity), -camera.angle);
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
    const middle = turned({ x: (left + right) / 2, y: (top + bottom) / 2 }, camera.angle);
    const fitting = Math.min(
      size.width / (right - left + 2 * margin),
      size.height / (bottom - top + 2 * margin),
    );
    const seconds = isCut ? 0 : lag;
    isCut = false;
    camera.zoom = 1 / eased(1 / camera.zoom, 1 / clamp(fitting, minZoom, maxZoom), dt, seconds);
    const allowed = allowedCentres(stage, bounds);
    camera.x = clamp(eased(camera.x, middle.x, dt, seconds), ...allowed.x);
    camera.y = clamp(eased(camera.y, middle.y, dt, seconds), ...allowed.y);
  });
}
