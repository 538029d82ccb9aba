import {
  axis,
  button,
  createRandom,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineTuning,
  f64,
  i32,
  Lifetime,
  lifetime,
  movement,
  option,
  Position,
  point,
  Velocity,
} from '@playhead/core';

const actions = { move: axis(), fire: button(), aim: point() };
export const Fired = defineEvent('Fired');
export const Duellist = defineComponent('Duellist', { player: i32(), shots: i32(), aimed: f64() });
export const Tally = defineResource('Tally', { luck: 0 });
const seconds = option({ min: 1, max: 600 });

/** A game in which every input leaves a mark. It is won after its `seconds`. */
export function duel({ speed = 60, extra = () => {} } = {}) {
  const tuning = defineTuning({ speed });
  function control(world) {
    for (const entity of world.query(Duellist)) {
      const { player, shots, aimed } = world.get(entity, Duellist);
      const input = world.inputOf(player);
      world.add(entity, Velocity({ x: world.tuning(tuning).speed * input.axis(actions.move) }));
      world.store(Duellist).aimed[entity] = aimed / 2 + input.point(actions.aim).x;
      if (!input.pressed(actions.fire)) continue;
      world.store(Duellist).shots[entity] = shots + 1;
      world.resource(Tally).luck += world.random().integer(0, 9);
      const place = world.get(entity, Position);
      const shot = world.spawn(Position(place), Lifetime({ seconds: 1 }));
      world.emit(Fired, { shot, player, x: place.x, count: shots + 1 });
    }
  }
  return defineGame({
    id: 'duel',
    players: { min: 1, max: 4 },
    capacity: 256,
    actions,
    tuning,
    options: { seconds },
    plugins: [movement(), lifetime()],
    setup(world) {
      world.resource(Tally);
      for (let player = 0; player < world.players; player++) {
        world.spawn(Duellist({ player }), Position({ y: player }), Velocity);
      }
    },
    systems: { control: [control, extra] },
    status: (world) => ({
      phase: world.tick >= 60 * world.option(seconds) ? 'won' : 'playing',
      score: world.resource(Tally).luck,
    }),
  });
}

export const duellist = ({ world }, player) => world.get(world.query(Duellist)[player], Duellist);

/** Changes its input several times a second, as a busy player does. */
export function masher(seed) {
  const random = createRandom(seed);
  let input = {};
  return () => {
    if (random.chance(0.1)) input = { ...input, fire: !input.fire };
    if (random.chance(0.05)) input = { ...input, move: random.range(-1, 1) };
    if (random.chance(0.1)) input = { ...input, aim: { x: random.range(0, 900), y: 5 } };
    return input;
  };
}
