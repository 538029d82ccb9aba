import {
  axis,
  button,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineTuning,
  f64,
  movement,
  option,
  Position,
  point,
  ranged,
  Velocity,
} from '@playhead/core';

export const actions = { move: axis(), fire: button(), aim: point() };
export const options = { level: option({ min: 1, max: 7 }) };
export const Cart = defineComponent('Cart', { fuel: f64(100) });
export const Shots = defineResource('Shots', { count: 0 });
export const Fired = defineEvent<{ count: number }>('Fired');

function drive(world) {
  for (const cart of world.query(Cart))
    world.store(Velocity).x[cart] = 60 * world.input.axis(actions.move);
}

function fire(world) {
  if (world.input.pressed(actions.fire))
    world.emit(Fired, { count: ++world.resource(Shots).count });
}

/** A sound little game: a cart that drives and fires. A bug is planted as a system, or as changes. */
export function cartGame(bug = undefined, changes = {}) {
  return defineGame({
    id: 'cart',
    actions,
    options,
    capacity: 256,
    plugins: [movement()],
    setup: (world) => void world.spawn(Cart, Position, Velocity),
    systems: { control: [drive, fire], react: bug ? [bug] : [] },
    status: (world) => ({ phase: 'playing', score: world.resource(Shots).count }),
    invariants: { 'fuel is never negative': (world) => world.store(Cart).fuel[1] >= 0 },
    ...changes,
  });
}

/** From tick 150, fuel depends on a count that all runs share. */
export function withHiddenState() {
  let calls = 0;
  return cartGame(function leakFuel(world) {
    if (world.tick >= 150) world.store(Cart).fuel[1] = ++calls;
  });
}

/** Firing while standing still divides 0 by 0. */
export function withNaN() {
  return cartGame(function recoil(world) {
    const { x } = world.store(Velocity);
    if (world.events(Fired).length > 0) x[1] -= x[1] / Math.abs(x[1]);
  });
}

/** Only on the last level, and only for a ninth shot fired in reverse. */
export function withRareCrash() {
  return cartGame(function reload(world) {
    const isNinth = world.events(Fired).some(({ count }) => count % 9 === 0);
    const isReversing = world.input.axis(actions.move) < 0;
    if (world.option(options.level) === 7 && isNinth && isReversing) throw new Error('Jammed');
  });
}

/** A crash on level 2, a NaN on levels 3, 5 and 7, and a broken invariant on level 6. */
export function withThreeBugs() {
  return cartGame(function spoil(world) {
    const level = world.option(options.level);
    if (level === 2 && world.tick === 50) throw new Error('Stalled');
    if (level % 2 === 1 && level > 1) world.store(Velocity).y[1] = Number.NaN;
    if (level === 6) world.store(Cart).fuel[1] = -1;
  });
}

/** Remembers the furthest tick that it has seen, which only a rollback makes wrong. */
export function withStaleCache() {
  const furthest = new WeakMap();
  return cartGame(function remember(world) {
    furthest.set(world, Math.max(furthest.get(world) ?? 0, world.tick));
    world.store(Cart).fuel[1] = furthest.get(world);
  });
}

class Odometer {
  constructor(public ticks = 0) {}
}

/** Counts ticks in an instance of a class, which is saved as `saving` says. */
export function withOdometer(saving = {}) {
  const Distance = {
    name: 'Distance',
    create: () => new Odometer(),
    copy: ({ ticks }) => new Odometer(ticks),
    hash: ({ ticks }, hasher) => hasher.number(ticks),
    ...saving,
  };
  return cartGame((world) => void world.resource(Distance).ticks++);
}

const Tuning = defineTuning({
  tank: { size: ranged(50, { min: 0, max: 100 }), leak: ranged(0, { min: 0, max: 9, step: 1 }) },
  gears: ranged([1, 2], { min: 1, max: 5, minLength: 1, maxLength: 4 }),
});

/** An empty tank that doesn't leak divides 0 by 0, and a leak breaks the invariant. */
export function withFragileTuning() {
  function gauge(world) {
    const { size, leak } = world.tuning(Tuning).tank;
    world.store(Cart).fuel[1] -= leak / size;
  }
  return cartGame(gauge, { tuning: Tuning });
}

/** The third shot is never reloaded. */
export function withEndlessLoop(meanwhile = () => {}) {
  return cartGame(function reload(world) {
    while (world.resource(Shots).count === 3) meanwhile();
  });
}

export function withEndlessHoard() {
  const hoard = [];
  return withEndlessLoop(() => hoard.push(Array(100_000).fill(0.5)));
}
