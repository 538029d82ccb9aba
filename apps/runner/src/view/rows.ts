import { Collider, Elevation, type Entity, Position, type ReadonlyWorld } from '@playhead/core';
import type { BoxSize, Space } from '@playhead/render';
import { Obstacle, Orb } from '../sim/components';
import type { Stage } from './art/art';
import { obstacleMaterials, obstacleParts } from './obstacle-shapes';
import { palette } from './palette';

/** All that is needed to draw an obstacle, even after it is gone. */
export interface ObstacleLook extends BoxSize {
  readonly x: number;
  readonly y: number;
  readonly lanes: number;
}

/** The colour of each kind of orb. */
export const orbColors = { ability: palette.cyan, health: palette.health };

/** Reads an obstacle's look from the world. */
export function lookOf(world: ReadonlyWorld, obstacle: Entity): ObstacleLook {
  const { width, height: depth } = world.get(obstacle, Collider);
  const { height } = world.get(obstacle, Elevation);
  return {
    ...world.get(obstacle, Position),
    width,
    depth,
    height,
    lanes: world.get(obstacle, Obstacle).lanes,
  };
}

/** Draws an obstacle in its pool of light. */
export function drawObstacle(stage: Stage, space: Space, look: ObstacleLook): void {
  const { x, y, lanes, width } = look;
  const tint = palette.dangers[lanes - 1];
  space.decal({
    texture: stage.textures.glow,
    x,
    y: y + 0.6,
    width: width * 1.6,
    depth: 5,
    tint,
    alpha: 0.6,
  });
  for (const faces of obstacleParts(lanes, look)) {
    space.solid({ x, y, z: 0, faces, ...obstacleMaterials[lanes - 1] });
  }
}

/** Draws every obstacle and orb. */
export function drawRows(stage: Stage, space: Space, time: number): void {
  const { world, textures } = stage;
  for (const obstacle of world.query(Obstacle)) drawObstacle(stage, space, lookOf(world, obstacle));
  for (const orb of world.query(Orb)) {
    const { x, y } = world.get(orb, Position);
    const { gives } = world.get(orb, Orb);
    const tint = orbColors[gives];
    const beat = 4 * time + y;
    space.decal({ texture: textures.glow, x, y, width: 2.6, depth: 4, tint, alpha: 0.6 });
    space.decal({ texture: textures.ring, x, y, width: 1.7 + 0.15 * Math.sin(beat), tint });
    const picture = gives === 'health' ? textures.healthOrb : textures.abilityOrb;
    space.billboard({
      picture,
      x,
      y,
      z: 0.1 + 0.1 * Math.sin(beat),
      width: 2.1,
      angle: 0.12 * Math.cos(beat),
    });
  }
}
