import { type AnyComponent, defineComponent } from '../../kernel/component/component';
import { f64 } from '../../kernel/component/field';
import type { Plugin } from '../../kernel/schedule/schedule';
import { defineResource } from '../../kernel/state/resource';
import type { ReadonlyWorld, World } from '../../kernel/world/world';
import { hypot, type Vector } from '../../maths/geometry';
import { createFlowField, flowDirection, updateFlowField } from '../../maths/navigation/flow-field';
import { Position, Velocity } from '../movement/movement';
import type { TopDownTerrain } from './slider';

/** Something that finds its way round walls to the nearest target of the `chasing` plugin. */
export const Chaser = defineComponent(
  'Chaser',
  {
    /** In world units a second. */
    speed: f64(60),
    /** It stands still unless a target is within this distance, in a straight line through any walls. */
    range: f64(Infinity),
  },
  { requires: [Velocity] },
);

/** What chasers go after, and among which walls. */
export interface ChasingOptions {
  /** Each entity with this component and a `Position` is a target. */
  readonly target: AnyComponent;
  /** Gives the walls as they are now, as for `topDownMovement`. */
  readonly terrain: (world: ReadonlyWorld) => TopDownTerrain;
  /** The most cells of the flow field to work on in a tick; 500 by default. */
  readonly budget?: number;
}

const ChaseField = defineResource('ChaseField', createFlowField());

function isWithin(range: number, goals: readonly Vector[], x: number, y: number): boolean {
  return goals.some((goal) => hypot(goal.x - x, goal.y - y) <= range);
}

/** Sets the `Velocity` of each `Chaser`, in the `control` phase, from one flow field that all share. */
export function chasing({ target, terrain, budget = 500 }: ChasingOptions): Plugin {
  function steerChasers(world: World): void {
    const goals = world.query(target, Position).map((each) => world.get(each, Position));
    const { grid, isSolid } = terrain(world);
    const isOpen = isSolid && ((tile: number): boolean => !isSolid(tile));
    const field = world.resource(ChaseField);
    updateFlowField(field, grid, goals, { isOpen, diagonal: true, budget });

    const { x, y } = world.store(Position);
    const { speed, range } = world.store(Chaser);
    const velocity = world.store(Velocity);
    for (const chaser of world.query(Chaser, Position, Velocity)) {
      const isKeen = isWithin(range[chaser], goals, x[chaser], y[chaser]);
      const way = flowDirection(field, x[chaser], y[chaser]);
      velocity.x[chaser] = isKeen ? speed[chaser] * way.x : 0;
      velocity.y[chaser] = isKeen ? speed[chaser] * way.y : 0;
    }
  }
  return { name: 'chasing', systems: { control: [steerChasers] } };
}
