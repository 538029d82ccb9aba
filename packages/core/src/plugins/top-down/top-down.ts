import type { Entity } from '../../kernel/entity/entity';
import type { Plugin } from '../../kernel/schedule/schedule';
import type { ReadonlyWorld, World } from '../../kernel/world/world';
import { Position, Velocity } from '../movement/movement';
import { Crowd } from './crowd';
import { Mover } from './mover';
import type { Shoving } from './shoving';
import { Slider, type TopDownTerrain } from './slider';
import { Solids } from './solids';

/** What movers walk among, beside each other and `Solid` entities. */
export interface TopDownOptions {
  /** Gives the walls as they are now. It is asked on every tick, so levels and tiles may change. */
  readonly terrain?: (world: ReadonlyWorld) => TopDownTerrain | undefined;
}

/** However many lean on a mover, they shove it no further in a tick than this share of its radius. */
const LONGEST_PUSH = 0.5;

function createCrowd(): Crowd {
  return new Crowd();
}

/** Checks every mover, and gives the largest radius. */
function checkMovers(world: World, entities: readonly Entity[]): number {
  const { radius, mass } = world.store(Mover);
  const position = world.store(Position);
  const velocity = world.store(Velocity);
  let largest = 0;
  for (let i = 0; i < entities.length; i++) {
    const entity = entities[i];
    if (!(radius[entity] > 0 && mass[entity] > 0 && radius[entity] + mass[entity] < Infinity)) {
      throw new Error(`Entity ${entity} needs a finite Mover radius and mass above 0`);
    }
    const sum = position.x[entity] + position.y[entity] + velocity.x[entity] + velocity.y[entity];
    if (!Number.isFinite(sum)) {
      throw new Error(`Entity ${entity} has a Position or Velocity that is not finite`);
    }
    if (radius[entity] > largest) largest = radius[entity];
  }
  return largest;
}

function slideAll(world: World, slider: Slider, shoving: Shoving, count: number): void {
  const { mask, wallX, wallY } = world.store(Mover);
  const { x, y } = world.store(Position);
  const { x: speedX, y: speedY } = world.store(Velocity);
  const { dt } = world;
  for (let i = 0; i < count; i++) {
    const entity = shoving.entities[i] as Entity;
    const pushX = shoving.pushX[i];
    const pushY = shoving.pushY[i];
    const longest = LONGEST_PUSH * shoving.radius[i];
    const squared = pushX * pushX + pushY * pushY;
    const kept = squared > longest * longest ? longest / Math.sqrt(squared) : 1;
    const seconds = shoving.blocked[i] < 1 ? dt * (1 - shoving.blocked[i]) : 0;
    slider.entity = entity;
    slider.mask = mask[entity];
    slider.radius = shoving.radius[i];
    slider.x = shoving.x[i];
    slider.y = shoving.y[i];
    slider.slide(speedX[entity] * seconds + pushX * kept, speedY[entity] * seconds + pushY * kept);
    x[entity] = slider.x;
    y[entity] = slider.y;
    wallX[entity] = slider.wallX;
    wallY[entity] = slider.wallY;
    const intoWall = speedX[entity] * slider.wallX + speedY[entity] * slider.wallY;
    if (intoWall >= 0) continue;
    speedX[entity] -= intoWall * slider.wallX;
    speedY[entity] -= intoWall * slider.wallY;
  }
}

/** Moves each `Mover`, in the `move` phase: along walls and `Solid` entities, and apart from others. */
export function topDownMovement({ terrain }: TopDownOptions = {}): Plugin {
  function moveMovers(world: World): void {
    const entities = world.query(Mover, Position, Velocity);
    if (entities.length === 0) return;
    const slider = new Slider(terrain?.(world), new Solids(world, checkMovers(world, entities)));
    const crowd = world.scratch(createCrowd);
    crowd.solve(world, entities);
    slideAll(world, slider, crowd.shoving, entities.length);
  }
  return { name: 'topDownMovement', systems: { move: [moveMovers] } };
}
