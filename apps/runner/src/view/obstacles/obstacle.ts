import {
  Collider,
  clamp,
  Elevation,
  type Entity,
  Position,
  type ReadonlyWorld,
  type Values,
} from '@playhead/core';
import type { BoxSize, Face, Material, Point3, Space } from '@playhead/render';
import { Obstacle, Row } from '../../sim/components';
import { meetingOf } from '../../sim/course';
import { type District, districtOf, legAt } from '../../sim/legs';
import type { Stage } from '../art/art';
import { SIGHT } from '../marks';
import { palette } from '../palette';
import { DISTRICT_MODELS, gantry, tower } from './models';

/** All that is needed to draw an obstacle, even after it is gone. */
export interface ObstacleLook extends BoxSize, Point3 {
  readonly lanes: number;
  readonly twist: Values<typeof Row.schema>['twist'];
  readonly district: District;
}

/** By how many lanes an obstacle blocks. They are the same in every district. */
const MATERIALS: Material[] = [
  { color: 0xfff06a, shade: 0xd86a0c, edge: { color: 0xfffbd0, width: 0.05 } },
  { color: 0xffa63d, shade: 0xc8380f, edge: { color: 0xffe0b0, width: 0.05 } },
  { color: 0xff4d68, shade: 0xa80830, edge: { color: 0xffc2cc, width: 0.05 } },
];

/** Reads an obstacle's look from the world. */
export function lookOf(world: ReadonlyWorld, obstacle: Entity): ObstacleLook {
  const { width, height: depth } = world.get(obstacle, Collider);
  return {
    ...world.get(obstacle, Position),
    ...world.get(obstacle, Elevation),
    width,
    depth,
    lanes: world.get(obstacle, Obstacle).lanes,
    twist: world.get(obstacle, Row).twist,
    district: districtOf(legAt(world, meetingOf(world, obstacle))),
  };
}

function buildParts(look: ObstacleLook): Face[][] {
  if (look.twist === 'tower') return tower(look);
  if (look.twist === 'overhead') return gantry(look, look.z);
  return DISTRICT_MODELS[look.district][look.lanes - 1](look);
}

const SHAPING = ['width', 'depth', 'height', 'z', 'lanes', 'twist', 'district'] as const;
const MOST_KEPT = 24;
/** The latest models. Few kinds are in sight at once, and each is drawn for seconds on end. */
const kept: { look: ObstacleLook; parts: Face[][] }[] = [];

function partsOf(look: ObstacleLook): Face[][] {
  const known = kept.find((each) => SHAPING.every((field) => each.look[field] === look[field]));
  if (known) return known.parts;
  const parts = buildParts(look);
  if (kept.unshift({ look, parts }) > MOST_KEPT) kept.pop();
  return parts;
}

/** How solid a thing on the road is: it fades in far off, and out before it can hide the sphere. */
export function presenceAt(space: Space, y: number): number {
  const depth = space.camera.eye().y - y;
  return clamp(Math.min((SIGHT - depth) / 25, (depth - 5) / 2.5), 0, 1);
}

/** Draws an obstacle, in a halo that grows with distance so that it is seen from far off. */
export function drawObstacle(stage: Stage, space: Space, look: ObstacleLook): void {
  const { x, y, z, lanes, width, height } = look;
  const alpha = presenceAt(space, y);
  if (alpha === 0) return;
  const halo = clamp((space.camera.eye().y - y) / 30, 0.6, 3);
  space.billboard({
    picture: stage.textures.pool,
    x,
    y: y - width,
    z: z - halo / 2,
    width: 1.3 * width + halo,
    height: height + 1.4 * halo,
    tint: palette.dangers[lanes - 1],
    alpha: 0.14 * halo * alpha,
  });
  for (const faces of partsOf(look))
    space.solid({ x, y, z, faces, alpha, ...MATERIALS[lanes - 1] });
}
