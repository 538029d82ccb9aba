// Sumo for two. Nothing here knows of the network: reading each player's input is all that it takes.

import {
  button,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  defineTuning,
  f64,
  hypot,
  movement,
  Position,
  type ReadonlyWorld,
  ranged,
  teleport,
  type Vector,
  Velocity,
  vector,
  type World,
} from '@playhead/core';

export const actions = { steer: vector(), dash: button() };
export const Wrestler = defineComponent('Wrestler', { dashesAt: f64(), startsAt: f64() });
const Bouts = defineResource('Bouts', { won: [0, 0] });
export const Bumped = defineEvent<Vector & { speed: number }>('Bumped');
export const Fell = defineEvent<Vector & { player: number }>('Fell');

export const RING = 250;
export const RADIUS = 30;
const WINNING_SCORE = 3;
const Tuning = defineTuning({
  push: ranged(620, { min: 0, max: 3000 }),
  dash: ranged(330, { min: 0, max: 1500 }),
});

/** The ring shrinks as a bout goes on, so that every bout ends. */
export function ringOf(world: ReadonlyWorld): number {
  const [wrestler] = world.query(Wrestler);
  return Math.max(0, RING - 9 * Math.max(0, world.time - world.get(wrestler, Wrestler).startsAt));
}

function lineUp(world: World): void {
  for (const [player, wrestler] of world.query(Wrestler).entries()) {
    teleport(world, wrestler, { x: player === 0 ? -120 : 120, y: world.random().range(-60, 60) });
    world.add(wrestler, Velocity({ x: 0, y: 0 }), Wrestler({ startsAt: world.time + 1 }));
  }
}

function steer(world: World): void {
  const { push, dash } = world.tuning(Tuning);
  for (const [player, wrestler] of world.query(Wrestler).entries()) {
    const { dashesAt, startsAt } = world.get(wrestler, Wrestler);
    if (world.time < startsAt) continue;
    // Someone who plays alone gets a rival that only makes for the middle.
    const input = player < world.players ? world.inputOf(player) : undefined;
    const place = world.get(wrestler, Position);
    const way = input?.vector(actions.steer) ?? { x: -place.x / RING, y: -place.y / RING };
    const isDashing = input?.pressed(actions.dash) && world.time >= dashesAt;
    if (isDashing) world.add(wrestler, Wrestler({ dashesAt: world.time + 1.2 }));
    const gain = push * world.dt + (isDashing ? dash : 0);
    const { x, y } = world.get(wrestler, Velocity);
    world.add(wrestler, Velocity({ x: 0.975 * x + gain * way.x, y: 0.975 * y + gain * way.y }));
  }
}

function bump(world: World): void {
  const [a, b] = world.query(Wrestler);
  const { x, y } = world.store(Position);
  const velocity = world.store(Velocity);
  const gap = hypot(x[b] - x[a], y[b] - y[a]) || 1;
  const [across, down] = [(x[b] - x[a]) / gap, (y[b] - y[a]) / gap];
  const speed = (velocity.x[a] - velocity.x[b]) * across + (velocity.y[a] - velocity.y[b]) * down;
  if (gap >= 2 * RADIUS || speed <= 0) return;
  const shove = speed + 70;
  velocity.x[a] -= shove * across;
  velocity.y[a] -= shove * down;
  velocity.x[b] += shove * across;
  velocity.y[b] += shove * down;
  world.emit(Bumped, { x: (x[a] + x[b]) / 2, y: (y[a] + y[b]) / 2, speed });
}

function judge(world: World): void {
  const places = world.query(Wrestler).map((wrestler) => world.get(wrestler, Position));
  const [first, second] = places.map(({ x, y }) => hypot(x, y));
  if (Math.max(first, second) <= ringOf(world) || winnersOf(world).length > 0) return;
  const player = first > second ? 0 : 1;
  world.emit(Fell, { ...places[player], player });
  world.resource(Bouts).won[1 - player]++;
  lineUp(world);
}

function winnersOf(world: ReadonlyWorld): number[] {
  return [0, 1].filter((player) => world.resource(Bouts).won[player] >= WINNING_SCORE);
}

export const game = defineGame({
  id: 'online',
  players: { min: 1, max: 2 },
  actions,
  tuning: Tuning,
  plugins: [movement()],
  setup(world): void {
    world.spawn(Wrestler, Velocity);
    world.spawn(Wrestler, Velocity);
    lineUp(world);
  },
  systems: { control: [steer], react: [bump, judge] },
  status(world) {
    const winners = winnersOf(world);
    const won = [...world.resource(Bouts).won];
    // Between two people, "won" says that the match is decided.
    const result = winners[0] === 0 || world.players > 1 ? 'won' : 'lost';
    return { phase: winners.length === 0 ? 'playing' : result, score: won[0], won, winners };
  },
});
