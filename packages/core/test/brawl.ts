import fc from 'fast-check';
import {
  axis,
  button,
  Collider,
  choice,
  collision,
  damage,
  defineComponent,
  defineGame,
  definePrefab,
  defineResource,
  defineTuning,
  Health,
  health,
  Lifetime,
  lifetime,
  movement,
  newContacts,
  option,
  Position,
  point,
  pooling,
  ref,
  Score,
  Swept,
  score,
  timedSpawning,
  Velocity,
  Worth,
  Wraps,
  wrapAround,
} from '../src';

export const actions = { fire: button(), turn: axis(), aim: point() };
const options = { level: option({ min: 1, max: 5 }) };
export const Tuning = defineTuning({ shot: { speed: 300 }, goal: 1e9, sizes: [6, 14] });
export const Drone = defineComponent('Drone', { mood: choice('calm', 'angry'), rival: ref() });
export const Shot = defineComponent('Shot');
export const Diary = defineResource('Diary', { hits: [] });

const Bolt = definePrefab('Bolt', [
  Shot,
  Swept,
  Wraps,
  Velocity,
  Collider({ radius: 2 }),
  Lifetime({ seconds: 0.4 }),
]);
const Enemy = definePrefab('Enemy', [
  Drone,
  Wraps,
  Health({ current: 2, safeTime: 0.1 }),
  Worth({ points: 10 }),
]);

function spawnDrone(world) {
  const random = world.random('drones');
  world.spawn(
    Enemy,
    Collider({ radius: random.pick(world.tuning(Tuning).sizes) }),
    Position({ x: random.range(0, 200), y: random.range(0, 200) }),
    Velocity({ x: random.range(-50, 50) * world.option(options.level), y: 20 }),
  );
}

function shoot(world) {
  if (!world.input.pressed(actions.fire)) return;
  const { speed } = world.tuning(Tuning).shot;
  const velocity = Velocity({ x: speed, y: world.input.axis(actions.turn) * speed });
  world.spawn(Bolt, Position(world.input.point(actions.aim)), velocity);
}

function hit(world) {
  for (const [shot, drone] of newContacts(world, Shot, Drone)) {
    damage(world, drone, 1, shot);
    world.despawn(shot);
    world.add(drone, Drone({ mood: 'angry', rival: world.ref(shot) }));
    world.resource(Diary).hits.push(world.tick);
  }
}

/** A small game that uses every kind of state. */
export const brawl = defineGame({
  id: 'brawl',
  actions,
  options,
  tuning: Tuning,
  plugins: [
    pooling([[Bolt, 2]]),
    lifetime(),
    health(),
    timedSpawning({ name: 'drones', every: 0.1, spawn: spawnDrone }),
    movement(),
    wrapAround({ x: 0, y: 0, width: 200, height: 200 }),
    collision(),
    score(),
  ],
  systems: { control: [shoot], react: [hit] },
  status(world) {
    const { points } = world.resource(Score);
    return {
      phase: points >= world.tuning(Tuning).goal ? 'won' : 'playing',
      score: points,
      ticks: world.tick,
    };
  },
});

const coordinate = fc.double({ min: 0, max: 200, noNaN: true });

export const anyInputs = fc.array(
  fc.record(
    {
      fire: fc.boolean(),
      turn: fc.double({ min: -2, max: 2, noNaN: true }),
      aim: fc.record({ x: coordinate, y: coordinate }),
    },
    { requiredKeys: ['fire'] },
  ),
  { minLength: 130, maxLength: 200 },
);

export function play(sim, ticks) {
  for (let i = 0; i < ticks; i++) {
    sim.step({ fire: sim.tick % 4 === 0, turn: 0.5, aim: { x: sim.tick % 200, y: 50 } });
  }
  return sim;
}
