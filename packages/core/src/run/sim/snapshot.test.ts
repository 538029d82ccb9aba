import { expect, test } from 'vitest';
import { brawl, play } from '../../../test/brawl';
import {
  choice,
  createSim,
  defineComponent,
  defineEvent,
  defineGame,
  definePrefab,
  defineResource,
  f64,
  flag,
  i32,
  loadSim,
  Position,
  readReplay,
  shared,
  verifyReplay,
} from '../..';

const Crew = defineComponent('Crew', {
  age: f64(20),
  isAwake: flag(true),
  rank: choice('cadet', 'captain'),
});
const emptySim = (capacity = 100) => createSim(defineGame({ id: 'empty', capacity }));

test('a snapshot of another run is refused', () => {
  const sim = createSim(brawl);
  expect(() => sim.restore(createSim(brawl, { seed: 2 }).snapshot())).toThrow('brawl, seed 2');
  expect(() => sim.restore({ tick: 0 })).toThrow('not a snapshot');
  expect(() => sim.restore()).toThrow('not a snapshot');
});

test('snapshots point to shared data, copy the rest, and refuse what is not plain', () => {
  const Level = defineResource('Level', {
    tiles: shared(new Uint8Array(9)),
    seen: new Uint8Array(9),
  });
  const sim = createSim(brawl);
  const { tiles, seen } = sim.world.resource(Level);
  sim.restore(sim.snapshot());
  expect(sim.world.resource(Level).tiles).toBe(tiles);
  expect(sim.world.resource(Level).seen).not.toBe(seen);
  sim.world.resource(Level).seen = new Set();
  expect(() => sim.snapshot()).toThrow('A Set is not plain data');
});

test('a snapshot carries over into newer code by name, and new fields get their defaults', () => {
  const version = (fields, stats) => ({
    Tank: defineComponent('Tank', fields),
    Stats: defineResource('Stats', stats),
    sim: createSim(defineGame({ id: 'tanks' })),
  });
  const old = version({ fuel: f64(), rust: f64() }, { kills: 0 });
  const tank = old.sim.world.spawn(old.Tank({ fuel: 7 }));
  old.sim.world.resource(old.Stats).kills = 3;
  const { sim, Tank, Stats } = version(
    { armour: f64(2), fuel: f64(), isNew: flag(true) },
    { kills: 0, shots: 9 },
  );
  sim.restore(old.sim.snapshot());
  expect(sim.world.query(Tank)).toEqual([tank]);
  expect(sim.world.get(tank, Tank)).toEqual({ armour: 2, fuel: 7, isNew: true });
  expect(sim.world.resource(Stats)).toEqual({ kills: 3, shots: 9 });
});

test('a field that newer code stores in another way gets its default, unless both are numbers', () => {
  const Old = defineComponent('Tank', { a: f64(5), b: flag(true), c: flag(true), d: f64(5) });
  const New = defineComponent('Tank', { a: flag(), b: f64(2), c: choice('low', 'high'), d: i32() });
  const [old, sim] = [emptySim(), emptySim()];
  const tank = old.world.spawn(Old);
  for (let round = 0; round < 2; round++) {
    sim.restore(old.snapshot());
    expect(sim.world.get(tank, New)).toEqual({ a: false, b: 2, c: 'low', d: 5 });
  }
});

test('once newer code has claimed a name from a snapshot, a second claim is refused', () => {
  const [old, sim] = [emptySim(), emptySim()];
  const Stats = () => defineResource('Stats', {});
  old.world.spawn(Crew);
  old.world.resource(Stats());
  sim.restore(old.snapshot());
  sim.world.store(Crew);
  sim.world.resource(Stats());
  expect(() => sim.world.store(defineComponent('Crew'))).toThrow('Two components');
  expect(() => sim.world.resource(Stats())).toThrow('Two resources are called Stats');
});

test('a resource that is a list carries over into newer code as a list', () => {
  const [old, sim] = [emptySim(), emptySim()];
  old.world.resource(defineResource('Log', [])).push('tea');
  sim.restore(old.snapshot());
  expect(sim.world.resource(defineResource('Log', []))).toEqual(['tea']);
});

test('a restore brings back every kind of field, in the same arrays', () => {
  const sim = emptySim();
  const values = { age: 50, isAwake: false, rank: 'captain' };
  const captain = sim.world.spawn(Crew(values));
  const store = sim.world.store(Crew);
  const snapshot = sim.snapshot();
  sim.world.add(captain, Crew({ age: 1, isAwake: true, rank: 'cadet' }));
  sim.restore(snapshot);
  expect(sim.world.get(captain, Crew)).toEqual(values);
  expect(sim.world.store(Crew)).toBe(store);
});

test.each([0, 1])('a restore to %i entities leaves no trace of later ones', (count) => {
  const sim = emptySim();
  const { world } = sim;
  const early = Array.from({ length: count }, () => world.spawn(Crew));
  const snapshot = sim.snapshot();
  const late = Array.from({ length: 40 }, () => world.spawn(Crew({ rank: 'captain' })));
  const refs = late.map((entity) => world.ref(entity));
  sim.restore(snapshot);
  const { age, rank } = world.store(Crew);
  expect([world.query(Crew), sim.snapshot().bytes]).toEqual([early, snapshot.bytes]);
  expect(late.filter((id) => world.isAlive(id) || age[id] || rank[id])).toEqual([]);
  expect(late.map(() => world.ref(world.spawn(Position)))).toEqual(refs);
  expect([world.query(Crew), world.query(Position)]).toEqual([early, late]);
});

test('a restore brings back who is asleep, who is dead, and which ids come next', () => {
  const Cadet = definePrefab('Cadet', [Crew]);
  const sim = emptySim();
  const { world } = sim;
  const [awake, asleep, free, gone] = [1, 2, 3, 4].map(() => world.spawn(Cadet));
  world.setAsleep(asleep, true);
  world.despawn(free);
  sim.step();
  world.despawn(gone);
  const snapshot = sim.snapshot();
  for (let round = 0; round < 3; round++) {
    expect([world.query(Crew), world.inspect.entity(awake).prefab]).toEqual([[awake], 'Cadet']);
    world.setAsleep(asleep, false);
    world.despawn(awake);
    sim.step();
    expect([1, 2, 3].map(() => world.spawn(Position))).toEqual([gone, awake, free]);
    sim.restore(snapshot);
  }
});

test('a restore takes away a component that was added since', () => {
  const sim = emptySim();
  const cadet = sim.world.spawn(Crew);
  const snapshot = sim.snapshot();
  sim.world.add(cadet, Position);
  sim.restore(snapshot);
  expect(sim.world.query(Position)).toEqual([]);
});

test('a crowd restored into an empty world keeps its components and its references', () => {
  const [sim, other] = [emptySim(), emptySim()];
  const crew = Array.from({ length: 70 }, () => sim.world.spawn(Crew));
  other.restore(sim.snapshot());
  expect(other.world.query(Crew)).toEqual(crew);
  expect(crew.map((entity) => other.world.deref(sim.world.ref(entity)))).toEqual(crew);
});

test('a restore refills a pool, each time', () => {
  const Cadet = definePrefab('Cadet', [Crew]);
  const sim = emptySim();
  sim.world.reserve(Cadet, 2);
  const snapshot = sim.snapshot();
  for (let round = 0; round < 2; round++) {
    sim.world.spawn(Cadet);
    sim.restore(snapshot);
    expect(sim.world.pooled(Cadet)).toBe(2);
  }
});

test('an id that is reused after a restore has the components of its prefab alone', () => {
  const [Cadet, Buoy] = [definePrefab('Cadet', [Crew]), definePrefab('Buoy', [Position])];
  const sim = emptySim();
  sim.world.despawn(sim.world.spawn(Cadet));
  sim.step();
  const snapshot = sim.snapshot();
  sim.world.spawn(Buoy);
  sim.restore(snapshot);
  const buoy = sim.world.spawn(Buoy);
  expect(sim.world.inspect.entity(buoy).components).toEqual({ Position: { x: 0, y: 0 } });
});

test('a restore drops events, and keeps scratch memory', () => {
  const Rang = defineEvent('Rang');
  const create = (world) => ({ store: world.store(Position) });
  const sim = emptySim();
  const memory = sim.world.scratch(create);
  sim.world.emit(Rang, {});
  sim.restore(sim.snapshot());
  expect(sim.world.events(Rang)).toEqual([]);
  expect(sim.world.scratch(create)).toBe(memory);
});

test('scratch memory that was made from state is made anew after a restore', () => {
  const Purse = defineResource('Purse', { coins: 1 });
  const holdPurse = (world) => world.resource(Purse);
  const listCrew = (world) => world.query(Crew);
  const sim = emptySim();
  const before = sim.snapshot();
  sim.world.spawn(Crew);
  sim.world.scratch(holdPurse).coins = 9;
  expect(sim.world.scratch(listCrew)).toHaveLength(1);
  sim.restore(before);
  expect(sim.world.scratch(holdPurse)).toBe(sim.world.resource(Purse));
  expect(sim.world.scratch(listCrew)).toEqual([]);
});

test('an object that stands in two places is still one object after a restore', () => {
  const Army = defineResource('Army', { units: [], selected: undefined });
  const Focus = defineResource('Focus', {});
  const sim = emptySim();
  const level = shared({ rooms: [{ size: 1 }] });
  const cells = new Int32Array(8);
  const unit = { hp: 5 };
  Object.assign(sim.world.resource(Army), { units: [unit], selected: unit, level, cells });
  Object.assign(sim.world.resource(Focus), { unit, room: level.rooms[0], row: cells.subarray(4) });
  const snapshot = sim.snapshot();
  const loaded = loadSim(sim.game, sim.save());
  for (const each of [sim, loaded, sim]) {
    if (each === sim) sim.restore(snapshot);
    const [army, focus] = [each.world.resource(Army), each.world.resource(Focus)];
    army.selected.hp--;
    focus.row[0] += 7;
    expect([army.units[0].hp, focus.unit.hp, army.cells[4]]).toEqual([4, 4, 7]);
    expect(army.level.rooms.indexOf(focus.room)).toBe(0);
  }
});

test('a snapshot restores into any world with room for it', () => {
  const sim = emptySim();
  const crew = [1, 2, 3].map(() => sim.world.spawn(Crew));
  const snug = emptySim(3);
  snug.restore(sim.snapshot());
  expect(snug.world.query(Crew)).toEqual(crew);
  expect(() => emptySim(2).restore(sim.snapshot())).toThrow('"capacity" of 2');
});

test("a snapshot's size counts the ids and fields in use, not those that were only read", () => {
  const sim = emptySim(1000);
  for (let i = 0; i < 1000; i++) sim.world.spawn(Crew);
  const { bytes } = sim.snapshot();
  expect(bytes / 1000).toBeGreaterThan(30);
  expect(bytes / 1000).toBeLessThan(50);
  sim.world.store(Position);
  expect(sim.snapshot().bytes).toBe(bytes);
});

test("a snapshot's size counts resources and shared data, and tells what another holds too", () => {
  const Maps = defineResource('Maps', {});
  const sim = emptySim();
  const maps = { dug: new Uint8Array(1e6), bedrock: shared({ tiles: new Uint8Array(3e6) }) };
  Object.assign(sim.world.resource(Maps), maps);
  const [first, second] = [sim.snapshot(), sim.snapshot()];
  expect(second.bytes / 1e6).toBeCloseTo(4, 1);
  expect(second.bytesBeyond(first) / 1e6).toBeCloseTo(1, 1);
});

test("a snapshot's size counts the recording once", () => {
  const sim = play(createSim(brawl, { record: true }), 2000);
  const [first, second] = [sim.snapshot(), sim.snapshot()];
  const unrecorded = play(createSim(brawl), 2000).snapshot();
  expect(first.bytes - unrecorded.bytes).toBeGreaterThan(2000 * 5 * 8);
  expect(second.bytesBeyond(first)).toBeLessThanOrEqual(unrecorded.bytes);
});

test('a restore from a run that kept no inputs gives a replay that starts there', () => {
  const [kept, unkept] = [true, false].map((record) => play(createSim(brawl, { record }), 2));
  const snapshots = [kept.snapshot(), unkept.snapshot()];
  unkept.restore(snapshots[0]);
  kept.restore(snapshots[1]);
  expect(() => unkept.replay()).toThrow('"record: true"');
  expect(readReplay(brawl, play(kept, 70).replay()).firstTick).toBe(2);
  expect(verifyReplay(brawl, kept.replay())).toMatchObject({ ok: true, checkedHashes: 2 });
});
