import { defineComponent } from '../../kernel/component/component';
import { f64 } from '../../kernel/component/field';
import type { Plugin } from '../../kernel/schedule/schedule';
import type { World } from '../../kernel/world/world';
import { approach, hypot, lerp } from '../../maths/geometry';
import { cos, sin } from '../../maths/portable';
import { Rotation, Velocity } from './movement';

/** An engine that drives an entity the way that its `Rotation` points. */
export const SpeedControl = defineComponent(
  'SpeedControl',
  {
    /** How hard the engine is pushed now, from 0 to 1. */
    throttle: f64(),
    /** Speed gained each second at full throttle. */
    thrust: f64(300),
    /** Speed lost each second with no throttle. */
    braking: f64(100),
    maxSpeed: f64(300),
    /** How much of the way the velocity swings to the heading each tick: 1 is on rails, 0 is on ice. */
    grip: f64(1),
  },
  { requires: [Velocity, Rotation] },
);

function controlSpeed(world: World): void {
  const { throttle, thrust, braking, maxSpeed, grip } = world.store(SpeedControl);
  const velocity = world.store(Velocity);
  const { angle } = world.store(Rotation);
  for (const entity of world.query(SpeedControl, Velocity, Rotation)) {
    const aheadX = cos(angle[entity]);
    const aheadY = sin(angle[entity]);
    const before = hypot(velocity.x[entity], velocity.y[entity]);
    let x = lerp(velocity.x[entity], aheadX * before, grip[entity]);
    let y = lerp(velocity.y[entity], aheadY * before, grip[entity]);
    const push = throttle[entity] * thrust[entity] * world.dt;
    x += aheadX * push;
    y += aheadY * push;
    const speed = hypot(x, y);
    const slowed = push === 0 ? approach(speed, 0, braking[entity] * world.dt) : speed;
    const scale = speed === 0 ? 0 : Math.min(slowed, maxSpeed[entity]) / speed;
    velocity.x[entity] = x * scale;
    velocity.y[entity] = y * scale;
  }
}

/** Applies each `SpeedControl` to its `Velocity`. List it before `movement()`. */
export function speedControl(): Plugin {
  return { name: 'speedControl', systems: { move: [controlSpeed] } };
}
