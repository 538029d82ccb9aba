import {
  addScore,
  axis,
  type Bot,
  button,
  Collider,
  choice,
  collision,
  createSim,
  defineComponent,
  defineEvent,
  defineGame,
  definePrefab,
  defineResource,
  defineTuning,
  f64,
  movement,
  newContacts,
  option,
  Position,
  readReplay,
  Score,
  SystemError,
  Velocity,
  verifyReplay,
  type World,
} from '@playhead/core';

const Tuning = defineTuning({ cart: { speed: 60 }, prices: [1, 5] });
const options = { level: option({ min: 1, max: 3 }) };
export const actions = { move: axis(), honk: button() };
export const Cart = defineComponent('Cart', { fuel: f64(1) });
export const Coin = defineComponent('Coin', { metal: choice('tin', 'gold') });
export const Honked = defineEvent<{ times: number }>('Honked');
const Horn = defineResource('Horn', { times: 0 });
const CoinPrefab = definePrefab('Coin', [Coin, Collider({ radius: 4 })]);

function drive(world: World): void {
  const { speed } = world.tuning(Tuning).cart;
  for (const cart of world.query(Cart))
    world.store(Velocity).x[cart] = speed * world.input.axis(actions.move);
  if (world.input.pressed(actions.honk))
    world.emit(Honked, { times: ++world.resource(Horn).times });
}

function collect(world: World): void {
  for (const [, coin] of newContacts(world, Cart, Coin)) {
    addScore(world, world.tuning(Tuning).prices[world.get(coin, Coin).metal === 'gold' ? 1 : 0]);
    world.despawn(coin);
  }
}

/** The other programs play this game too. */
export const game = defineGame({
  id: 'cart',
  actions,
  options,
  tuning: Tuning,
  plugins: [movement(), collision()],
  setup(world) {
    world.spawn(Cart, Velocity, Collider({ width: 10, height: 10 }));
    world.spawn(CoinPrefab, Position({ x: 40 }));
    world.spawn(
      CoinPrefab,
      Coin({ metal: 'gold' }),
      Position({ x: 40 + 40 * world.option(options.level) }),
    );
  },
  systems: { control: [drive], react: [collect] },
  status: (world) => ({
    phase: world.first(Coin) ? 'playing' : 'won',
    score: world.resource(Score).points,
    honks: world.resource(Horn).times,
  }),
  invariants: { 'there is one cart': (world) => world.query(Cart).length === 1 },
});

export const createBot =
  (): Bot<typeof actions> =>
  ({ tick }) => ({ move: 1, honk: tick % 30 === 0 });

function failure(): unknown {
  const jam = (): void => {
    throw new Error('Jammed');
  };
  try {
    return createSim(defineGame({ id: 'jam', systems: { settle: [jam] } })).step();
  } catch (error) {
    return error instanceof SystemError && [error.system, error.tick];
  }
}

export function run(): object {
  const sim = createSim(game, {
    seed: 3,
    options: { level: 2 },
    tuning: { cart: { speed: 120 } },
    record: true,
  });
  const [start, hash, bot] = [sim.snapshot(), sim.hash(), createBot()];
  while (sim.status().phase === 'playing') sim.step(bot(sim));
  const [status, text] = [sim.status(), sim.replay()];
  const replay = readReplay(game, text);
  const again = createSim(game, replay.start);
  for (let tick = 1; tick <= replay.ticks; tick++) again.step(replay.inputAt(tick));
  const isReplayed = again.hash() === sim.hash() && verifyReplay(game, text).ok;
  sim.restore(start);
  const isRestored = sim.hash() === hash;
  sim.retune({ cart: { speed: 30 } });
  sim.step({ move: -1 });
  const { components } = sim.world.inspect.entity(sim.world.query(Cart)[0]);
  return {
    status,
    ticks: replay.ticks,
    isReplayed,
    isRestored,
    x: components.Position.x,
    failure: failure(),
  };
}
