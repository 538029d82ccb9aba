import type { Vector } from '@playhead/core';
import { groundAtDepth, groundFrom, rotate } from './pose';
import type { Point3, ProjectedPoint, Projection } from './projection';

/** A perspective camera's settings. Change any of them at any time. */
export interface PerspectiveSettings {
  /** Where the eye is. */
  x: number;
  y: number;
  z: number;
  /** Radians to the right of looking towards negative y. */
  yaw: number;
  /** Radians below the horizon. */
  pitch: number;
  /** Radians that the camera leans to the right. */
  roll: number;
  /** Radians from the top of the view to the bottom. */
  fieldOfView: number;
  /** Whatever is nearer than this is cut away. */
  near: number;
  /** Curves the picture, not the world: what is `d` ahead is drawn `bend * d * d` to the right. */
  bend: number;
}

/** A camera in which far things are small. */
export type PerspectiveCamera = PerspectiveSettings &
  Omit<Projection, keyof PerspectiveSettings> & {
    /** Where the middle of the horizon is drawn. It is turned by `-roll`. */
    horizon(): Vector;
  };

/** An angle's cosine and sine, worked out only when it changes. */
class Angle {
  cos = 1;
  sin = 0;
  private radians = 0;

  at(radians: number): this {
    if (radians !== this.radians) {
      this.radians = radians;
      this.cos = Math.cos(radians);
      this.sin = Math.sin(radians);
    }
    return this;
  }
}

/** Makes a camera that looks towards negative y from 5 units up, unless told otherwise. */
export function createPerspectiveCamera(
  settings: Partial<PerspectiveSettings> = {},
): PerspectiveCamera {
  // Thousands of points are projected in a frame, all through the same four angles.
  const [yaw, pitch, roll, halfView] = [new Angle(), new Angle(), new Angle(), new Angle()];
  function focalLength(): number {
    const { cos, sin } = halfView.at(camera.fieldOfView / 2);
    return (camera.viewHeight / 2) * (cos / sin);
  }
  function aheadOf({ x, y }: Point3): number {
    const { cos, sin } = yaw.at(camera.yaw);
    return (x - camera.x) * sin - (y - camera.y) * cos;
  }
  const camera: PerspectiveCamera = {
    x: 0,
    y: 0,
    z: 5,
    yaw: 0,
    pitch: 0.25,
    roll: 0,
    fieldOfView: 1,
    near: 0.5,
    bend: 0,
    ...settings,
    viewHeight: 720,
    eye: () => camera,
    depthOf(point: Point3): number {
      const { cos, sin } = pitch.at(camera.pitch);
      return (camera.z - point.z) * sin + aheadOf(point) * cos;
    },
    groundAt: (depth) => groundAtDepth(camera, depth),
    horizon: () => rotate({ x: 0, y: -focalLength() * Math.tan(camera.pitch) }, -camera.roll),
    toView(point: Point3): ProjectedPoint {
      const ahead = aheadOf(point);
      const right = (point.x - camera.x) * yaw.cos + (point.y - camera.y) * yaw.sin;
      const below = camera.z - point.z;
      const { cos, sin } = pitch.at(camera.pitch);
      const scale = focalLength() / (below * sin + ahead * cos);
      const x = (right + camera.bend * ahead * ahead) * scale;
      const y = (below * cos - ahead * sin) * scale;
      roll.at(camera.roll);
      return { x: x * roll.cos + y * roll.sin, y: y * roll.cos - x * roll.sin, scale };
    },
    toGround(point: Vector): Vector | undefined {
      const { x, y } = rotate(point, camera.roll);
      const focal = focalLength();
      const slope = y / focal;
      const depth = camera.z / (Math.sin(camera.pitch) + slope * Math.cos(camera.pitch));
      if (!(depth > 0 && depth < Infinity)) return undefined;
      const ahead = depth * (Math.cos(camera.pitch) - slope * Math.sin(camera.pitch));
      const ground = groundFrom(camera, (x / focal) * depth - camera.bend * ahead * ahead, ahead);
      return { x: ground.x, y: ground.y };
    },
  };
  return camera;
}
