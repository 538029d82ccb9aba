import { createRandom, createSim } from '@playhead/core';
import { seconds, stepFor } from '@playhead/testing';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { game } from '../src';
import { TOOLS } from '../src/editor/board/catalogue';
import { Workbench } from '../src/editor/board/workbench';
import { Drafts, STARTER } from '../src/editor/drafts';
import { Editing } from '../src/editor/editing';
import { Rope } from '../src/sim/components';
import { DraftSchema, MOST } from '../src/sim/format/level';
import { grump } from '../src/sim/levels/kit';

const PROOF = { engine: 2, rules: 2, wonAt: 100, shots: [], splits: [] };

function open(level = STARTER, proof = undefined) {
  const [saved, refusals] = [[], []];
  const editing = new Editing({ id: 'a', level, proof }, (draft) => saved.push(draft));
  const bench = new Workbench(editing, ({ reason }) => refusals.push(reason));
  function tap(tool, x, y) {
    bench.tool = tool;
    bench.press({ x, y }, 8).tap?.();
  }
  function drag(tool, from, to) {
    bench.tool = tool;
    bench.press(from, 8).drag?.(to);
    editing.commit();
  }
  return { bench, editing, saved, refusals, tap, drag, last: () => editing.level.pieces.at(-1) };
}

test('with Snap, pieces land on the grid and on one another, and the stack stands', () => {
  const { tap, last, editing } = open();
  tap('crate', 603, -31);
  expect(last()).toMatchObject({ x: 600, y: -22 });
  tap('grump', 598, -80);
  expect(last()).toMatchObject({ x: 600, y: -44 });
  const sim = createSim(game, { data: editing.level });
  stepFor(sim, seconds(2));
  expect(sim.status()).toMatchObject({ enemies: 2, score: 0 });
});

test('without Snap, a piece goes where it is put, but never near the sling', () => {
  const { bench, tap, drag, last } = open();
  bench.snaps = false;
  tap('crate', 603, -31);
  expect(last()).toMatchObject({ x: 603, y: -31 });
  drag(undefined, { x: 603, y: -31 }, { x: 0, y: 500 });
  expect(last()).toMatchObject({ x: 382, y: -22 });
});

test('placing, turning and deleting are each saved, undone and redone', () => {
  const { bench, editing, saved, tap, last } = open();
  tap('beam', 600, -300);
  bench.turn(1);
  expect(last().angle).toBeCloseTo(Math.PI / 12);
  bench.remove();
  const steps = saved.map(({ level }) => level);
  expect(steps.map(({ pieces }) => pieces.length - STARTER.pieces.length)).toEqual([1, 1, 0]);
  for (const level of [steps[1], steps[0], STARTER, STARTER]) {
    bench.undo();
    expect(editing.level).toEqual(level);
  }
  bench.undo('redo');
  expect(saved.at(-1).level).toEqual(steps[0]);
});

test('a rope that is drawn from a block holds it in the game', () => {
  const { tap, drag, editing } = open();
  tap('crate', 600, -300);
  drag('rope', { x: 600, y: -300 }, { x: 600, y: -500 });
  expect(createSim(game, { data: editing.level }).world.query(Rope)).toHaveLength(1);
});

test('a change costs the proof, a new title does not, and Undo brings it back', () => {
  const { bench, editing } = open(STARTER, PROOF);
  editing.rename('Mine');
  expect(editing.draft.proof).toBe(PROOF);
  bench.change({ ammo: ['bomb'] });
  expect(editing.draft.proof).toBeUndefined();
  bench.undo();
  expect(editing.draft).toMatchObject({ proof: PROOF, level: { title: 'Mine' } });
});

test('a piece past the limit is refused, and nothing changes', () => {
  const { tap, refusals, saved } = open({
    ...STARTER,
    pieces: Array.from({ length: MOST.pieces }, (_, i) => grump(700 + 50 * (i % 10), 5 * i)),
  });
  tap('crate', 600, -30);
  expect([refusals, saved]).toEqual([['tooManyPieces'], []]);
});

test.each([2, 3])('random work leaves a level that is valid and runs (seed %i)', (seed) => {
  const { bench, editing, tap, drag } = open();
  const random = createRandom(seed);
  const spot = () => ({ x: random.range(-100, 1500), y: random.range(-1000, 100) });
  const tool = () => random.pick([undefined, ...Object.keys(TOOLS)]);
  const way = () => random.pick([1, -1]);
  const moves = [
    () => tap(tool(), spot().x, spot().y),
    () => drag(tool(), spot(), spot()),
    () => bench.turn(way()),
    () => bench.resize(way()),
    () => bench.nudge({ x: way(), y: way() }),
    () => bench[random.pick(['restyle', 'copy', 'remove', 'undo'])](),
  ];
  for (let i = 0; i < 200; i++) random.pick(moves)();
  const { pieces } = v.parse(DraftSchema, editing.level);
  expect(pieces.length).toBeGreaterThan(15);
  const data = { ...editing.level, pieces: [...pieces, grump(20, 100)] };
  const sim = createSim(game, { data });
  stepFor(sim, 60);
  for (const holds of Object.values(game.invariants)) expect(holds(sim.world)).toBe(true);
});

test('drafts are listed latest first, and a full shelf refuses a new one and drops none', () => {
  let kept = [];
  const store = () => ({ read: () => kept, update: (change) => (kept = change(kept)) });
  const drafts = new Drafts({ store });
  for (let i = 0; i < 50; i++) drafts.save(drafts.create({ ...STARTER, title: `${i}` }));
  expect(() => drafts.create(STARTER)).toThrow('There is room for 50 drafts');
  drafts.save(drafts.list()[49]);
  expect(drafts.list()).toHaveLength(50);
  expect(
    drafts
      .list()
      .slice(0, 2)
      .map(({ level }) => level.title),
  ).toEqual(['0', '49']);
});
