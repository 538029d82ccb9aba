import { expect, test } from 'vitest';
import {
  addScore,
  button,
  CostsLife,
  createSim,
  damage,
  defineGame,
  Health,
  health,
  LifeLost,
  Lives,
  livesOf,
  loadSim,
  OwnedBy,
  point,
  readReplay,
  Score,
  score,
  scoreOf,
  verifyReplay,
  Worth,
} from '../..';

const actions = { fire: button(), aim: point() };

function shoot(world) {
  for (let player = 0; player < world.players; player++) {
    const input = world.inputOf(player);
    if (input.pressed(actions.fire)) addScore(world, input.point(actions.aim).x, undefined, player);
  }
}

const duel = defineGame({
  id: 'duel',
  players: { min: 1, max: 3 },
  actions,
  plugins: [health({ lives: 2 }), score()],
  systems: { control: [shoot] },
});

const each = ({ world }, read) => Array.from({ length: world.players }, (_, i) => read(world, i));

test("each player has an input, and a lone input is player 0's", () => {
  const sim = createSim(duel, { players: 3 });
  sim.step([{ aim: { x: 1, y: 0 } }, { aim: { x: 20, y: 0 }, fire: true }]);
  sim.step([undefined, { fire: true }, { aim: { x: 300, y: 0 }, fire: true }]);
  sim.step({ fire: true });
  expect(each(sim, scoreOf)).toEqual([1, 20, 300]);
  expect(sim.world.resource(Score).points).toBe(321);
  expect(sim.world.input).toBe(sim.world.inputOf(0));
});

test('the hash tells whose input is whose', () => {
  const aim = { aim: { x: 1, y: 0 } };
  const hashes = [
    [aim, {}],
    [{}, aim],
    [{}, {}],
  ].map((inputs) => {
    const sim = createSim(duel, { players: 2 });
    sim.step(inputs);
    return sim.hash();
  });
  expect(new Set(hashes).size).toBe(3);
});

function play(sim, lastTick) {
  while (sim.tick < lastTick) {
    sim.step([3, 7].map((n) => ({ fire: sim.tick % n > 0, aim: { x: sim.tick % (5 * n), y: n } })));
  }
  return sim;
}

test("several players' inputs rewind, save and replay", () => {
  const sim = play(createSim(duel, { players: 2, record: true }), 75);
  const [snapshot, bytes] = [sim.snapshot(), sim.save()];
  const text = play(sim, 200).replay();
  expect(verifyReplay(duel, text)).toMatchObject({ ok: true, checkedHashes: 4 });
  expect(
    readReplay(duel, text)
      .inputsAt(4)
      .map(({ fire }) => fire),
  ).toEqual([false, true]);
  sim.restore(snapshot);
  for (const again of [sim, loadSim(duel, bytes)]) expect(play(again, 200).replay()).toBe(text);
  expect(() => createSim(duel).restore(snapshot)).toThrow('players 2');
  const file = JSON.parse(text);
  for (const inputs of [file.inputs[0], [file.inputs[0], 5], [file.inputs]]) {
    expect(() => readReplay(duel, JSON.stringify({ ...file, inputs }))).toThrow('each of its 2');
  }
});

test.each([1, 2])('with %i playing, kills and deaths count for their owners', (players) => {
  const player = players - 1;
  function fight(world) {
    const ship = world.spawn(Health, CostsLife, OwnedBy({ player }));
    damage(world, world.spawn(Health, Worth({ points: 50 })), 1, ship);
    damage(world, ship, 1);
  }
  const sim = createSim({ ...duel, systems: { react: [fight] } }, { players });
  sim.step();
  expect(sim.world.events(LifeLost)).toEqual([{ left: 1, player: player || undefined }]);
  sim.step();
  sim.step();
  expect(each(sim, scoreOf)).toEqual([0, 150].slice(-players));
  expect(each(sim, livesOf)).toEqual([2, 0].slice(-players));
  expect(sim.world.resource(Lives).count).toBe(2 * player);
});

test.each([
  [() => createSim(duel, { players: 4 }), '"players" must be from 1 to 3 in this game, not 4'],
  [() => createSim({ ...duel, players: { min: 1, max: 9 } }), 'from 1 to 8'],
  [() => createSim(duel).step([{}, {}]), 'There are 2 inputs, but this run\'s "players" is 1'],
  [() => createSim(duel, { players: 2 }).step([{}, null]), 'An input is an object'],
  [() => createSim(duel).world.inputOf(1), "There is no player 1: this run's are 0 to 0"],
])('a mistake about players is named, case %#', (call, message) => {
  expect(call).toThrow(message);
});

test('a game has one player unless it says otherwise, and a run has the fewest', () => {
  expect(defineGame({ id: 'solo' }).players).toEqual({ min: 1, max: 1 });
  expect(createSim({ ...duel, players: { min: 2, max: 4 } }).world.players).toBe(2);
});
