import type { Entity, Vector } from '@playhead/core';
import type { Fill, Space } from '@playhead/render';
import { Row } from '../../sim/components';
import { lanesOf, laneX, springOf } from '../../sim/course';
import { LANES, Tuning } from '../../sim/tuning';
import type { Stage } from '../art/art';
import { palette } from '../palette';
import { prism } from '../shapes';
import { type ObstacleLook, presenceAt } from './obstacle';

/** The road before an obstacle is lit by so many bars, so many metres apart. */
const CARPET = { bars: 5, spacing: 2.4 };

function drawCarpet(
  space: Space,
  { x, y, width }: ObstacleLook,
  color: number,
  alpha: number,
): void {
  for (let bar = 0; bar < CARPET.bars; bar++) {
    const strength = 1 - bar / CARPET.bars;
    const from = { x, y: y + (bar + 0.5) * CARPET.spacing };
    const to = { x, y: from.y + 0.1 + 0.9 * strength * strength };
    space.strip({ from, to, width, color, alpha: (0.35 + 0.55 * strength) * alpha });
  }
}

/** An arrowhead on the road that points onwards. */
function chevron(space: Space, { x, y }: Vector, fill: Fill): void {
  for (const wing of [-0.8, 0.8]) {
    const corners = [
      { x, y: y - 1.6 },
      { x: x + wing, y },
      { x: x + wing, y: y + 1 },
      { x, y: y - 0.6 },
    ];
    space.patch(corners, fill);
  }
}

/** An arrow in the air above an obstacle, which points the way that it is about to slide. */
function indicator(space: Space, look: ObstacleLook, way: number, alpha: number): void {
  const head = [
    [0, 1.1],
    [0.9 * way, 0.55],
    [0, 0],
  ];
  const shaft = [
    [-0.8 * way, 0.76],
    [0, 0.76],
    [0, 0.34],
    [-0.8 * way, 0.34],
  ];
  const faces = [head, shaft].flatMap((outline) =>
    prism(way > 0 ? outline : outline.toReversed(), 0.01).map((face) => ({
      ...face,
      glow: palette.white,
    })),
  );
  space.solid({ x: look.x, y: look.y, z: look.height + 0.5, faces, color: palette.white, alpha });
}

function drawSpring(stage: Stage, space: Space, obstacle: Entity): void {
  const { world } = stage;
  const x = laneX(world, world.get(obstacle, Row).otherLane);
  const y = -springOf(world, obstacle);
  const alpha = presenceAt(space, y);
  space.decal({
    texture: stage.textures.pool,
    x,
    y,
    width: 3.6,
    depth: 9,
    tint: palette.health,
    alpha: 0.35 * alpha,
  });
  space.strip({
    from: { x, y: y + 2.6 },
    to: { x, y: y - 2.6 },
    width: 2,
    color: palette.health,
    alpha,
  });
  for (const ahead of [1.3, -0.7])
    chevron(space, { x, y: y + ahead }, { color: palette.night, alpha });
  space.billboard({
    picture: stage.textures.glow,
    x,
    y: y - 2,
    z: -0.6,
    width: 2.6,
    tint: palette.health,
    alpha: 0.6 * alpha,
  });
}

/** Marks the road before an obstacle: the lanes that it blocks, and what it is about to do. */
export function drawRoadSigns(
  stage: Stage,
  space: Space,
  obstacle: Entity,
  look: ObstacleLook,
): void {
  const { world, textures } = stage;
  const { x, y, z, width, lanes, twist } = look;
  const alpha = presenceAt(space, y);
  if (alpha === 0) return;
  const color = palette.dangers[lanes - 1];
  const { firstLane } = lanesOf(world, obstacle);
  if (twist === 'overhead') {
    for (let lane = firstLane; lane < firstLane + lanes; lane++) {
      for (const before of [0, 4, 8]) {
        chevron(
          space,
          { x: laneX(world, lane), y: y + before },
          { color: palette.cyan, alpha: 0.7 * alpha },
        );
      }
    }
    return;
  }
  drawCarpet(space, look, color, alpha);
  const toGo = laneX(world, firstLane + (lanes - 1) / 2) - x;
  if (twist === 'slider' && Math.abs(toGo) > 0.1) indicator(space, look, Math.sign(toGo), alpha);
  if (twist === 'spring') drawSpring(stage, space, obstacle);
  if (twist === 'sweeper') {
    const half = (LANES * world.tuning(Tuning).road.laneWidth) / 2;
    space.strip({
      from: { x: -half, y },
      to: { x: half, y },
      width: 1.4,
      color,
      alpha: 0.6 * alpha,
    });
    indicator(space, look, Math.sign(laneX(world, firstLane)), alpha);
  }
  if (twist === 'faller' && z > 0) {
    space.decal({ texture: textures.ring, x, y, width: width + 0.6, depth: 6, tint: color, alpha });
    const beam = [
      [-width / 2, z],
      [width / 2, z],
      [width / 2, 0],
      [-width / 2, 0],
    ];
    space.solid({ x, y, z: 0, faces: prism(beam, 0.01), color, shade: color, alpha: 0.16 * alpha });
  }
  if (twist === 'charger') {
    for (const side of [-0.32, 0.32]) {
      const lamp = { x: x + side * width, y: y + 1.6 };
      space.billboard({ ...lamp, picture: textures.sparkle, z: -0.3, width: 1.7, alpha });
      space.decal({
        ...lamp,
        texture: textures.glow,
        y: y + 5,
        width: 1.6,
        depth: 12,
        alpha: 0.7 * alpha,
      });
    }
  }
}
