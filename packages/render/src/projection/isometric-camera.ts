import type { Vector } from '@playhead/core';
import { groundAtDepth, groundFrom, seenFrom } from './pose';
import type { Point3, ProjectedPoint, Projection } from './projection';

/** An isometric camera's settings. Change any of them at any time. */
export interface IsometricSettings {
  /** The point in the middle of the view. Depths are measured from it. */
  x: number;
  y: number;
  z: number;
  /** Radians to the right of looking towards negative y. */
  yaw: number;
  /** Radians below the horizon. */
  pitch: number;
  /** View units for each world unit. */
  zoom: number;
}

/** A camera in which far things are as large as near ones. */
export type IsometricCamera = IsometricSettings & Projection;

/** Far enough back that every line of sight is as good as parallel. */
const EYE_DISTANCE = 1e9;

/** Makes a camera that by default draws squares as 2:1 diamonds, x down to the right and y to the left. */
export function createIsometricCamera(settings: Partial<IsometricSettings> = {}): IsometricCamera {
  const camera: IsometricCamera = {
    x: 0,
    y: 0,
    z: 0,
    yaw: -Math.PI / 4,
    pitch: Math.PI / 6,
    zoom: 1,
    ...settings,
    viewHeight: 720,
    near: -Infinity,
    roll: 0,
    eye: () => ({
      ...groundFrom(camera, 0, -EYE_DISTANCE * Math.cos(camera.pitch)),
      z: EYE_DISTANCE * Math.sin(camera.pitch),
    }),
    depthOf: (point) => seenFrom(camera, point).depth,
    groundAt: (depth) => groundAtDepth(camera, depth),
    toView(point: Point3): ProjectedPoint {
      const { right, down } = seenFrom(camera, point);
      return { x: right * camera.zoom, y: down * camera.zoom, scale: camera.zoom };
    },
    toGround({ x, y }: Vector): Vector {
      const ahead = (camera.z * Math.cos(camera.pitch) - y / camera.zoom) / Math.sin(camera.pitch);
      const ground = groundFrom(camera, x / camera.zoom, ahead);
      return { x: ground.x, y: ground.y };
    },
  };
  return camera;
}
