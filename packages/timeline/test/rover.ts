import {
  axis,
  button,
  createSim,
  defineEvent,
  defineGame,
  defineResource,
  defineTuning,
  point,
} from '@playhead/core';
import { createTimeline } from '../src/index';

const actions = { move: axis(), dig: button(), aim: point(), crash: button() };
const Tuning = defineTuning({ speed: 1, reach: 1 });
const Rover = defineResource('Rover', { x: 0, ore: 0 });
export const Moved = defineEvent('Moved');

function rove(world) {
  const rover = world.resource(Rover);
  const { speed, reach } = world.tuning(Tuning);
  const aim = world.input.point(actions.aim);
  rover.x += world.input.axis(actions.move) * speed;
  if (world.input.pressed(actions.dig)) rover.ore += world.random().range(0, reach);
  rover.ore += (aim.x - 2 * aim.y) / 1000;
  world.emit(Moved, {});
  if (world.input.held(actions.crash)) throw new Error('fell off');
}

/** Its state depends on every input and every tuning that it has had. */
export const rover = defineGame({
  id: 'rover',
  actions,
  tuning: Tuning,
  systems: { control: [rove] },
  status: (world) => ({ phase: 'playing', score: world.resource(Rover).x }),
});

export function startTimeline(options, game = rover) {
  return createTimeline(createSim(game, { seed: 5, record: true }), options);
}

/** Records some ticks. `input` is an input, or a function from the tick to one. */
export function play(timeline, ticks, input = { move: 1 }) {
  for (let i = 0; i < ticks; i++) {
    timeline.record(typeof input === 'function' ? input(timeline.sim.tick + 1) : input);
  }
  return timeline;
}

export function scoreAt(timeline, tick) {
  timeline.seek(tick);
  return timeline.sim.status().score;
}

/** How many ticks the sim runs during some work. */
export function countTicks({ sim }, work) {
  let ticks = 0;
  sim.probe = (system, _, run) => {
    if (system === rove) ticks++;
    run();
  };
  work();
  sim.probe = undefined;
  return ticks;
}
