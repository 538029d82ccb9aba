import {
  addScore,
  clamp,
  defineComponent,
  defineGame,
  hypot,
  lerp,
  Position,
  point,
  Score,
  type World,
} from '@playhead/core';

/** Lengths are world units, from the middle of the screen. */
export const REACH = 200;
const CATCH_DISTANCE = 34;
const SECONDS = 20;
/** The share of the way to the pointer that the player goes in a tick. */
const PULL = 0.1;

export const Player = defineComponent('Player', {}, { requires: [Position] });
export const Spark = defineComponent('Spark', {}, { requires: [Position] });
const actions = { aim: point() };

function spawnSpark(world: World): void {
  if (world.first(Spark)) return;
  const anywhere = (): number => world.random().range(-REACH, REACH);
  world.spawn(Spark, Position({ x: anywhere(), y: anywhere() }));
}

function steer(world: World): void {
  const aim = world.input.point(actions.aim);
  const { x, y } = world.store(Position);
  for (const player of world.query(Player)) {
    x[player] = lerp(x[player], clamp(aim.x, -REACH, REACH), PULL);
    y[player] = lerp(y[player], clamp(aim.y, -REACH, REACH), PULL);
  }
}

function catchSparks(world: World): void {
  const { x, y } = world.store(Position);
  const [player] = world.query(Player);
  for (const spark of world.query(Spark)) {
    if (hypot(x[spark] - x[player], y[spark] - y[player]) > CATCH_DISTANCE) continue;
    addScore(world, 1, world.get(spark, Position));
    world.despawn(spark);
  }
}

export const game = defineGame({
  id: 'blank',
  actions,
  setup: (world) => world.spawn(Player),
  systems: { prepare: [spawnSpark], control: [steer], react: [catchSparks] },
  status: (world) => ({
    phase: world.time < SECONDS ? 'playing' : 'lost',
    score: world.resource(Score).points,
    seconds: Math.ceil(SECONDS - world.time),
  }),
});
