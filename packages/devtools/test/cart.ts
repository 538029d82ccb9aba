import {
  button,
  createSim,
  defineGame,
  defineResource,
  defineTuning,
  movement,
  Velocity,
} from '@playhead/core';
import { createTimeline } from '@playhead/timeline';

const actions = { honk: button() };
const Tuning = defineTuning({ speed: 60, fuel: 5, horn: { volume: 1, notes: [1, 2] } });
const Cart = defineResource('Cart', { fuel: 0, noise: 0 });

function drive(world) {
  const { speed, horn } = world.tuning(Tuning);
  if (speed < 0 && world.tick % 60 === 0) throw new Error('no reverse gear');
  world.store(Velocity).x[world.first(Velocity)] = speed;
  if (world.input.held(actions.honk)) world.resource(Cart).noise += horn.volume;
}

/** `speed` is read on every tick, `fuel` in setup, and `horn.volume` on a press. */
export const game = defineGame({
  id: 'cart',
  actions,
  tuning: Tuning,
  plugins: [movement()],
  setup(world) {
    world.spawn(Velocity());
    world.resource(Cart).fuel = world.tuning(Tuning).fuel;
  },
  systems: { control: [drive] },
});

export const runOn = (timeline) => ({ sim: timeline.sim, tape: timeline, playhead: timeline });

/** A run of 200 ticks, with a honk on tick 150. */
export function playedRun() {
  const timeline = createTimeline(createSim(game, { record: true }));
  while (timeline.end < 200) timeline.record({ honk: timeline.end === 149 });
  return runOn(timeline);
}

export function finish(steps) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
