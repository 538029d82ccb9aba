import {
  addScore,
  button,
  chooser,
  chosen,
  type DataSchema,
  defineComponent,
  defineGame,
  defineTuning,
  health,
  i32,
  list,
  livesOf,
  loseLife,
  movement,
  OwnedBy,
  option,
  Position,
  point,
  score,
  scoreOf,
  text,
  Velocity,
  vector,
  type World,
} from '@playhead/core';

// A server's checker takes it from here.
export { scoreRun } from '@playhead/core';

const actions = { walk: vector(), eat: button(), aim: point(), order: chooser() };
const Tuning = defineTuning({ guest: { speed: 60 }, prices: [1, 5] });
const level = option({ min: 1, max: 3 });
const Guest = defineComponent('Guest', { dish: text(), orders: list(i32()) });
const Menu: DataSchema<{ dishes: string[] }> = {
  '~standard': { validate: (value) => ({ value: value ?? { dishes: ['bread'] } }) },
};

function serve(world: World): void {
  const { guest: pace, prices } = world.tuning(Tuning);
  const dishes = world.data(Menu)?.dishes ?? [];
  for (const guest of world.query(Guest)) {
    const { player } = world.get(guest, OwnedBy);
    const input = world.inputOf(player);
    const { x, y } = input.vector(actions.walk);
    world.add(guest, Velocity({ x: x * pace.speed, y: y * pace.speed }));
    if (input.pressed(actions.eat)) {
      const points = world.random().pick(prices) * world.option(level);
      addScore(world, points, input.point(actions.aim), player);
    }
    const order = chosen(world, actions.order, player);
    if (order === undefined) continue;
    if (order < 0 && livesOf(world, player) > 0) loseLife(world, player);
    const orders = [...world.get(guest, Guest).orders, order, scoreOf(world, player)];
    world.add(guest, Guest({ dish: dishes.at(order % dishes.length), orders }));
  }
}

/** A game of three seconds with all that a replay, a save, a match and a board can hold. */
export const game = defineGame({
  id: 'picnic',
  engine: 2,
  players: { min: 1, max: 3 },
  capacity: 16,
  actions,
  options: { level },
  tuning: Tuning,
  data: Menu,
  boards: { daily: true },
  plugins: [movement(), health({ lives: 9 }), score()],
  setup(world) {
    for (let player = 0; player < world.players; player++) {
      world.spawn(Guest, OwnedBy({ player }), Position({ y: player }), Velocity);
    }
  },
  systems: { control: [serve] },
  status: (world) => ({ phase: world.tick < 180 ? 'playing' : 'won', score: scoreOf(world, 0) }),
});
