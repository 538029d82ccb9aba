import { Health, type Part, Position, Rotation, type World } from '@playhead/core';
import { BoxShape, CircleShape, polygonShape, rope } from '@playhead/physics';
import { Barrier, Block, Rolls } from '../components';
import { BARRIER_THICKNESS, type BlockPlan, roofCorners } from '../levels/level';
import { landOf, levelOf } from '../levels/levels';
import { Bumper, blocks, Ground, Grump } from '../prefabs';
import { Tuning } from '../tuning';

/** How far the ground goes beyond a level's sides, and down. */
const MARGIN = 600;

function shapeOf({ form, width, height }: BlockPlan): Part[] {
  if (form === 'ball') return [CircleShape({ radius: width / 2 }), Rolls];
  return [form === 'box' ? BoxShape({ width, height }) : polygonShape(roofCorners(width, height))];
}

function spawnBlock(world: World, plan: BlockPlan): void {
  const { material, form, x, base, width, height, hangsFrom } = plan;
  const y = -base - height / 2;
  const parts = [Block({ form, width, height }), Position({ x, y }), ...shapeOf(plan)];
  const entity = world.spawn(blocks[material], ...parts);
  if (hangsFrom === undefined) return;
  for (const end of [x - width / 2 + 4, x + width / 2 - 4]) {
    rope(world, { entity, at: { x: end, y } }, { x: end, y: -hangsFrom });
  }
}

export function buildLevel(world: World): void {
  const level = levelOf(world);
  const { radius } = world.tuning(Tuning).enemy;
  world.spawn(
    Ground,
    BoxShape({ width: level.width + 2 * MARGIN, height: MARGIN }),
    Position({ x: level.width / 2, y: MARGIN / 2 }),
  );
  for (const land of landOf(level)) world.spawn(Ground, polygonShape(land));
  for (const plan of level.blocks) spawnBlock(world, plan);
  for (const { x, base, shield = 0 } of level.enemies) {
    const health = Health({ current: shield + 1, max: shield + 1 });
    world.spawn(Grump, Position({ x, y: -base - radius }), health);
  }
  for (const [index, { length, angle, points }] of (level.barriers ?? []).entries()) {
    const shape = BoxShape({ width: length, height: BARRIER_THICKNESS });
    world.spawn(Bumper, Barrier({ index }), shape, Position(points[0]), Rotation({ angle }));
  }
}
