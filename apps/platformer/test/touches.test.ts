import { Health, Position, Velocity } from '@playhead/core';
import { PlatformerState } from '@playhead/physics';
import { collectEvents, playScript, seconds, stepFor, stepUntil } from '@playhead/testing';
import { expect, test } from 'vitest';
import { beagleOf, Dropped, Heart, Treasure } from '../src/sim/components';
import { Collected, EnemyKilled } from '../src/sim/events';
import { HeartPrefab, TreasurePrefab } from '../src/sim/prefabs';
import { addEnemy, beagle, FLOOR_ROW, hall, put } from './scenes';

const dropping = (heartChance, treasureChance) => ({
  tuning: { enemies: { heartChance, treasureChance } },
});
const setHearts = ({ world }, current) => world.add(beagleOf(world), Health({ current }));

test.each([-1, 1])('a touch knocks the beagle up and away from the enemy (%i)', (side) => {
  const sim = hall();
  addEnemy(sim, 10 + side / 2);
  stepUntil(sim, () => sim.status().hearts < 3);
  expect(beagle(sim).speedX).toBe(-110 * side);
  expect(beagle(sim).speedY).toBeLessThan(0);
});

test('a safe beagle walks through an enemy, and is not knocked back again', () => {
  const sim = hall();
  addEnemy(sim, 11);
  stepUntil(sim, () => sim.status().hearts < 3, { player: { move: 1 } });
  stepFor(sim, seconds(1.2), { move: 1 });
  expect(beagle(sim).x).toBeGreaterThan(13 * 16);
  expect(sim.status()).toMatchObject({ phase: 'playing', hearts: 2, enemies: 1 });
});

test("rising with its feet above an enemy's middle, the beagle neither kills nor is hurt", () => {
  const sim = hall();
  addEnemy(sim, 20);
  put(sim, { x: 20, y: FLOOR_ROW - 0.4 });
  sim.world.add(beagleOf(sim.world), Velocity({ y: -60 }), PlatformerState({ isGrounded: false }));
  stepFor(sim, 2);
  expect(sim.status()).toMatchObject({ hearts: 3, enemies: 1 });
});

test('a stomp gives the air moves back', () => {
  const sim = hall();
  const kills = collectEvents(sim, EnemyKilled);
  const enemy = addEnemy(sim, 20);
  put(sim, { x: 20, y: FLOOR_ROW - 3 });
  sim.step();
  sim.world.add(beagleOf(sim.world), PlatformerState({ airJumpsLeft: 0, airDashesLeft: 0 }));
  stepUntil(sim, () => kills.length > 0);
  expect(kills).toEqual([{ enemy, by: 'stomp', player: 0 }]);
  expect(beagle(sim)).toMatchObject({ airJumpsLeft: 1, airDashesLeft: 1 });
});

test.each([
  [11, { hearts: 3, enemies: 0 }],
  [16, { hearts: 2, enemies: 1 }],
])('a dash kills for a moment after it ends, and no longer (%i ticks on)', (ticks, after) => {
  const sim = hall();
  playScript(sim, [[1, { move: 1, dash: true }], [ticks]]);
  addEnemy(sim, beagle(sim).x / 16 - 0.5);
  sim.step();
  expect(sim.status()).toMatchObject(after);
});

test('a kill by a dash gives no bounce', () => {
  const sim = hall();
  const kills = collectEvents(sim, EnemyKilled);
  const enemy = addEnemy(sim, 12);
  stepUntil(sim, () => kills.length > 0, { player: { move: 1, dash: true } });
  expect(kills).toEqual([{ enemy, by: 'dash', player: 0 }]);
  expect(beagle(sim).speedY).toBe(0);
});

test.each([
  [1, 0, [1, 0]],
  [0, 1, [0, 1]],
  [0, 0, [0, 0]],
])(
  'with a heart chance of %i and a treasure chance of %i, a kill drops %j',
  (heart, treasure, drops) => {
    const sim = hall(dropping(heart, treasure));
    addEnemy(sim, 12);
    playScript(sim, [[1, { move: 1, dash: true }], [10]]);
    expect([Heart, Treasure].map((kind) => sim.world.query(Dropped, kind).length)).toEqual(drops);
  },
);

test('dropped treasure is of several kinds', () => {
  const sim = hall(dropping(0, 1));
  for (let count = 0; count < 10; count++) addEnemy(sim, 12);
  playScript(sim, [[1, { move: 1, dash: true }], [10]]);
  const kinds = sim.world.query(Treasure).map((drop) => sim.world.get(drop, Treasure).kind);
  expect(new Set(kinds).size).toBeGreaterThan(1);
});

test("a drop hops up, and can't be taken for its first 0.3 seconds", () => {
  const sim = hall(dropping(1, 0));
  const taken = collectEvents(sim, Collected);
  setHearts(sim, 1);
  addEnemy(sim, 12);
  stepUntil(sim, () => sim.status().enemies === 0, { player: { move: 1, dash: true } });
  const heart = sim.world.first(Heart);
  const from = sim.world.get(heart, Position);
  const follow = () => sim.world.add(beagleOf(sim.world), Position(sim.world.get(heart, Position)));
  stepFor(sim, 6);
  const ticks = stepUntil(sim, () => taken.length > 0, { player: () => follow() ?? {} });
  expect((6 + ticks) / 60).toBeCloseTo(0.3, 1);
  expect(taken).toMatchObject([{ kind: 'heart', at: { x: from.x } }]);
  expect(taken[0].at.y).toBeLessThan(from.y - 8);
});

test.each([
  [14, 1],
  [16, 0],
])('treasure %i units from the beagle gives %i', (away, score) => {
  const sim = hall();
  const at = { x: beagle(sim).x + away, y: beagle(sim).y };
  sim.world.spawn(TreasurePrefab, Treasure({ kind: 'biscuit' }), Position(at));
  sim.step();
  expect(sim.status().score).toBe(score);
  expect(sim.world.events(Collected)).toEqual(score ? [{ kind: 'biscuit', at, player: 0 }] : []);
});

test('a fainted beagle takes nothing, kills nothing and obeys no key, until the game ends 1.1 seconds on', () => {
  const sim = hall();
  setHearts(sim, 1);
  addEnemy(sim, 10);
  stepUntil(sim, () => sim.status().hearts === 0);
  stepFor(sim, 40);
  const { x, y } = beagle(sim);
  for (const pickup of [TreasurePrefab, HeartPrefab]) sim.world.spawn(pickup, Position({ x, y }));
  addEnemy(sim, x / 16 - 0.5);
  const player = { move: 1, jump: true, dash: true };
  expect(40 + stepUntil(sim, () => sim.status().phase === 'lost', { player })).toBe(seconds(1.1));
  expect(sim.status()).toMatchObject({ score: 0, hearts: 0, enemies: 2, player: { x, y } });
});
