import { expect, test } from 'vitest';
import { createSim, defineComponent, defineGame, f64, since, verifyReplay } from '../..';

function build(fields, parts = {}) {
  const Ball = defineComponent('Ball', { x: f64(), ...fields });
  const values = fields.spin ? { spin: 3 } : {};
  const game = defineGame({
    id: 'ball',
    setup: (world) => world.spawn(Ball(values)),
    systems: { move: [(world) => world.store(Ball).x[1]++] },
    ...parts,
  });
  return { game, Ball };
}

function played(game, start) {
  const sim = createSim(game, { record: true, ...start });
  while (sim.tick < 130) sim.step();
  return sim;
}

test('a new run takes the newest engine, unless the game pins one or the caller asks', () => {
  const engineOf = (definition, start) =>
    createSim(defineGame({ id: 'x', ...definition }), start).world.engine;
  expect([engineOf({}), engineOf({ engine: 1 }), engineOf({}, { engine: 1 })]).toEqual([2, 1, 1]);
  expect(() => engineOf({}, { engine: 3 })).toThrow('"engine" must be from 1 to 2, not 3');
});

test.each([{ engine: 2 }, { rules: 2 }])(
  'a field added in %j leaves older replays whole',
  (version) => {
    const replay = played(build({}).game, { engine: 1 }).replay();
    const { game, Ball } = build({ spin: since(version, f64(1)) }, { rules: 2 });
    expect(verifyReplay(game, replay)).toMatchObject({ ok: true, checkedHashes: 3 });
    expect(verifyReplay(build({ spin: f64(1) }).game, replay).divergedAt).toBe(60);

    const [older, newer] = [played(game, { engine: 1, rules: 1 }), played(game)];
    expect([older, newer].map(({ world }) => world.get(1, Ball).spin)).toEqual([1, 3]);
    const before = newer.hash();
    newer.world.store(Ball).spin[1] = 4;
    expect(newer.hash()).not.toBe(before);
  },
);

test('systems and plugins run from their version on, under their own names', () => {
  const log = [];
  const note = (word) => () => log.push(word);
  function crash() {
    throw new Error('no');
  }
  const plugin = { name: 'p', setup: note('setup'), systems: { move: [note('move')] } };
  const game = defineGame({
    id: 'x',
    rules: 3,
    plugins: [since({ rules: 2 }, { ...plugin, finish: note('finish') })],
    systems: { settle: [since({ rules: 3, engine: 2 }, crash)] },
  });
  createSim(game, { rules: 1 }).step();
  expect(log).toEqual([]);
  createSim(game, { engine: 1 }).step();
  expect(log).toEqual(['setup', 'finish', 'move', 'finish']);
  expect(() => createSim(game).step()).toThrow('crash failed on tick 1');
});
