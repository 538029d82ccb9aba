import type { Space } from '@playhead/render';
import { type Gift, Obstacle, Orb } from '../sim/components';
import type { Stage } from './art/art';
import { drawObstacle, lookOf, presenceAt } from './obstacles/obstacle';
import { drawRoadSigns } from './obstacles/road-signs';
import { palette } from './palette';

/** The colour of each kind of orb. */
export const orbColors: Record<Gift, number> = {
  ability: palette.cyan,
  health: palette.health,
  shield: palette.shield,
  star: palette.pink,
};

/** Draws every obstacle and orb. */
export function drawRows(stage: Stage, space: Space, time: number): void {
  const { world, textures } = stage;
  for (const obstacle of world.query(Obstacle)) {
    const look = { ...lookOf(world, obstacle), ...space.placeOf(obstacle) };
    drawRoadSigns(stage, space, obstacle, look);
    drawObstacle(stage, space, look);
  }
  for (const orb of world.query(Orb)) {
    const { x, y } = space.placeOf(orb);
    const alpha = presenceAt(space, y);
    if (alpha === 0) continue;
    const { gives } = world.get(orb, Orb);
    const tint = orbColors[gives];
    const beat = 4 * time + y;
    space.decal({ texture: textures.glow, x, y, width: 2.6, depth: 4, tint, alpha: 0.6 * alpha });
    space.decal({ texture: textures.ring, x, y, width: 1.7 + 0.15 * Math.sin(beat), tint, alpha });
    const [z, angle] = [0.1 + 0.1 * Math.sin(beat), 0.12 * Math.cos(beat)];
    space.billboard({ picture: textures[`${gives}Orb`], x, y, z, width: 2.1, angle, alpha });
  }
}
