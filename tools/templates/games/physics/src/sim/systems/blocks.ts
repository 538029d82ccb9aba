import { addScore, Position, type World } from '@playhead/core';
import { Body } from '@playhead/physics';
import { Block } from '../components';
import { BlockPrefab, IslandPrefab } from '../prefabs';
import { Tuning } from '../tuning';
import { ballsLeft } from './cannon';

export function buildPyramid(world: World): void {
  const { island, block } = world.tuning(Tuning);
  world.spawn(IslandPrefab);
  for (let row = 0; row < island.rows; row++) {
    const count = island.rows - row;
    for (let i = 0; i < count; i++) {
      const x = island.x + (i - (count - 1) / 2) * (block.size + 3);
      const y = island.y - island.height / 2 - (row + 0.5) * block.size;
      world.spawn(BlockPrefab, Block({ row }), Position({ x, y }));
    }
  }
}

/** A block is worth more while there are balls to spare. */
export function clearFallen(world: World): void {
  const { abyss, block } = world.tuning(Tuning);
  for (const body of world.query(Body)) {
    const at = world.get(body, Position);
    if (at.y < abyss) continue;
    if (world.has(body, Block)) addScore(world, block.points + 10 * ballsLeft(world), at);
    world.despawn(body);
  }
}
