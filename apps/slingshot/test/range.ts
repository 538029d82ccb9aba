import { createSim, Health, Position, Velocity } from '@playhead/core';
import { BoxShape } from '@playhead/physics';
import { despawnAll, stepFor, stepUntil } from '@playhead/testing';
import { game } from '../src';
import { Barrier, Block, Enemy, Terrain } from '../src/sim/components';
import { blocks, Grump, stars } from '../src/sim/prefabs';
import { aimFor } from '../src/sim/sling';

/** A level, just after its intro. */
export function ready(level = 1, options = {}) {
  const sim = createSim(game, { options: { level }, ...options });
  stepUntil(sim, () => sim.status().canShoot);
  return sim;
}

/** A level of a player's own, with these pieces. */
function levelWith(pieces, more = {}) {
  const ammo = ['basic', 'basic', 'basic'];
  return { title: 'Test', world: 'valley', knoll: 70, width: 1280, ammo, pieces, ...more };
}

/** A run of it, with one more grump out of harm's way so that it goes on. */
export function built(pieces, more = {}) {
  return ready(1, { data: levelWith([...pieces, { kind: 'grump', x: 20, y: -70 }], more) });
}

/** Bare flat ground, and one enemy far behind the sling so that the level goes on. */
export function range(level = 1, { tuning, ...options } = {}) {
  const sim = ready(level, { ...options, tuning: { round: { introTime: 0 }, ...tuning } });
  const { world } = sim;
  despawnAll(world, Block, Enemy, Barrier);
  for (const land of world.query(Terrain)) if (!world.has(land, BoxShape)) world.despawn(land);
  const bystander = enemy(sim, -40, 0, 99);
  return Object.assign(sim, { bystander });
}

/** Both give a `Ref`, for `lives`. */
export function enemy({ world }, x, base = 0, shield = 0) {
  const health = Health({ current: shield + 1, max: shield + 1 });
  return world.ref(world.spawn(Grump, Position({ x, y: -base - 24 }), health));
}

export function block({ world }, material, x, base = 0, size = 44) {
  const shape = { width: size, height: size };
  const place = Position({ x, y: -base - size / 2 });
  return world.ref(world.spawn(blocks[material], Block(shape), BoxShape(shape), place));
}

export function lives({ world }, ref) {
  return world.deref(ref) !== undefined;
}

export function placeOf({ world }, ref) {
  return world.get(world.deref(ref), Position);
}

/** Puts a star in mid-flight. */
export function hurl({ world }, kind, x, height, velocity = {}) {
  return world.spawn(stars[kind], Position({ x, y: -height }), Velocity(velocity));
}

export function shoot(sim, degrees, power = 1) {
  stepFor(sim, 1, { aim: aimFor(sim.world, (degrees * Math.PI) / 180, power), pull: true });
  sim.step();
}
