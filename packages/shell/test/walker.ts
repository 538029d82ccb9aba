import {
  axis,
  defineComponent,
  defineEvent,
  defineGame,
  defineTuning,
  f64,
  movement,
  Position,
  Velocity,
} from '@playhead/core';
import { Run } from '../src/session/run';

const actions = { move: axis() };
const Tuning = defineTuning({ speed: 60, cliff: 1e9, goal: 1e9 });
const Mood = defineComponent('Mood', { value: f64() });
export const Stepped = defineEvent('Stepped');

function walk(world) {
  const walker = world.first(Mood);
  const { speed, cliff } = world.tuning(Tuning);
  world.store(Velocity).x[walker] = world.input.axis(actions.move) * speed;
  world.store(Mood).value[walker] = world.random().range(0, 1);
  world.emit(Stepped, {});
  if (world.get(walker, Position).x > cliff) throw new Error('fell off');
}

/** Walks a unit a tick, wins at `goal`, and crashes past `cliff`. */
export const walker = defineGame({
  id: 'walker',
  actions,
  tuning: Tuning,
  plugins: [movement()],
  setup: (world) => world.spawn(Mood(), Position(), Velocity()),
  systems: { control: [walk] },
  status(world) {
    const { x } = world.get(world.first(Mood), Position);
    return { phase: x >= world.tuning(Tuning).goal ? 'won' : 'playing', score: Math.round(x) };
  },
});

/** A run whose player's input depends on the tick alone. `seen` lists the ticks that were shown. */
export function startRun({
  tuning,
  replay,
  input = (tick) => ({ move: tick % 70 < 50 ? 1 : -1 }),
} = {}) {
  const seen = [];
  const callbacks = {
    input: (sim) => input(sim.tick),
    onTick: (sim) => seen.push(sim.tick),
    onJump() {},
  };
  const run = Run.start(walker, replay?.start ?? { seed: 5, tuning }, callbacks, replay);
  const play = (ticks) => {
    for (let i = 0; i < ticks; i++) run.step();
  };
  const finishSeek = () => {
    while (run.target !== undefined) run.advance(0, () => run.step());
  };
  const seek = (tick) => {
    run.seek(tick);
    finishSeek();
  };
  return { run, seen, play, seek, finishSeek };
}
