import { defineComponent } from '../../kernel/component/component';
import type { Entity, Ref } from '../../kernel/entity/entity';
import type { Plugin } from '../../kernel/schedule/schedule';
import { resolveTunable, type Tunable } from '../../kernel/settings/tunable';
import { defineResource } from '../../kernel/state/resource';
import type { ReadonlyWorld, World } from '../../kernel/world/world';
import { Position } from '../movement/movement';

/** Tags an entity that is asleep, and so in no query, while everything that `KeepsAwake` is far. */
export const SleepsWhenFar = defineComponent('SleepsWhenFar', {}, { requires: [Position] });

/** Tags an entity, such as the player, round which others stay awake. */
export const KeepsAwake = defineComponent('KeepsAwake', {}, { requires: [Position] });

/**
 * Sleepers by the square of the world that they lie in, so that waking looks only nearby. Its name in
 * the world is part of stored runs' hashes, and can't change.
 */
const Sleepers = defineResource('Beds', { size: 0, squares: {} as Record<string, Ref[]> });

/** How many squares on each side of a waker's own are awake. */
const REACH = 3;

/** Every entity that is asleep for being far, in ascending order: to count or despawn them. */
export function farSleepers(world: ReadonlyWorld): Entity[] {
  const entities: Entity[] = [];
  for (const square of Object.values(world.resource(Sleepers).squares)) {
    for (const ref of square) {
      const entity = world.deref(ref);
      if (entity !== undefined) entities.push(entity);
    }
  }
  return entities.sort((a, b) => a - b);
}

/**
 * Keeps each `SleepsWhenFar` entity awake within `distance`, on both axes, of one that `KeepsAwake`,
 * and asleep from a third further. Its cost depends on the awake entities alone.
 */
export function sleepWhenFar({ distance }: { distance: Tunable<number> }): Plugin {
  function sleepAndWake(world: World): void {
    const sleepers = world.resource(Sleepers);
    const squares: Record<string, Ref[]> = sleepers.squares;
    const { x, y } = world.store(Position);
    const size = resolveTunable(distance, world) / REACH;
    if (!(size > 0)) throw new Error(`"distance" must be above 0, not ${size * REACH}`);
    const squareOf = (entity: Entity): number[] => [
      Math.floor(x[entity] / size),
      Math.floor(y[entity] / size),
    ];
    function wake(key: string | number): void {
      if (!squares[key]) return;
      for (const ref of squares[key]) {
        const entity = world.deref(ref);
        if (entity !== undefined) world.setAsleep(entity, false);
      }
      delete squares[key];
    }
    // After a retune the squares are different ones.
    if (size !== sleepers.size) Object.keys(squares).forEach(wake);
    sleepers.size = size;
    const centres = world.query(KeepsAwake).map(squareOf);
    for (const [column, row] of centres) {
      for (let i = -REACH; i <= REACH; i++) {
        for (let j = -REACH; j <= REACH; j++) wake(keyOf(column + i, row + j));
      }
    }
    for (const entity of world.query(SleepsWhenFar)) {
      const [column, row] = squareOf(entity);
      if (centres.some(([i, j]) => Math.abs(i - column) <= REACH && Math.abs(j - row) <= REACH)) {
        continue;
      }
      squares[keyOf(column, row)] ??= [];
      squares[keyOf(column, row)].push(world.ref(entity));
      world.setAsleep(entity, true);
    }
  }
  return { name: 'sleepWhenFar', systems: { prepare: [sleepAndWake] } };
}

/** A small whole number, which is a quick key. Squares that share one merely wake and sleep again. */
function keyOf(column: number, row: number): number {
  return ((column & 0x7fff) << 15) | (row & 0x7fff);
}
