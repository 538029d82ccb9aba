import { expect, test } from 'vitest';
import {
  createSim,
  defineComponent,
  defineGame,
  f64,
  flag,
  i32,
  loadSim,
  verifyReplay,
} from '../../index';

const Grain = defineComponent('Grain', { heat: f64(), age: i32(), isLit: flag(), still: f64(3) });

/** A crowd that changes, dies and grows in every tick. */
const game = defineGame({
  id: 'embers',
  setup(world) {
    for (let i = 0; i < 600; i++) world.spawn(Grain);
  },
  systems: {
    control: [
      function burn(world) {
        const { heat, age, isLit } = world.store(Grain);
        const grains = world.query(Grain);
        for (const grain of grains) {
          heat[grain] = world.random().range(0, 1);
          age[grain]++;
          isLit[grain] = heat[grain] > 0.5;
        }
        world.despawn(world.random().pick(grains));
        for (let i = 0; i < 8; i++) world.spawn(Grain);
      },
    ],
  },
});

function play(sim, ticks, hashes = []) {
  for (let i = 0; i < ticks; i++) {
    sim.step();
    if (sim.tick % 60 === 0) hashes.push(sim.hash());
  }
  return hashes;
}

test.each([120, 121, 123, 179])(
  "a crowd's checkpoints are the hashes of their ticks, in a replay written at tick %i",
  (ticks) => {
    const sim = createSim(game, { record: true });
    const hashes = play(sim, ticks);
    expect(JSON.parse(sim.replay()).hashes).toEqual(hashes);
  },
);

test("a crowd's checkpoint outlives a rollback across it, a save, and a move to another sim", () => {
  const sim = createSim(game, { record: true });
  play(sim, 58);
  const before = sim.snapshot();
  play(sim, 2);
  const at = sim.snapshot();
  sim.restore(before);
  sim.world.spawn(Grain({ heat: 9 }));
  play(sim, 3);

  const other = createSim(game, { record: true });
  other.restore(at);
  const loaded = loadSim(game, other.save(), { record: true });
  for (const each of [other, loaded]) {
    play(each, 61);
    expect(verifyReplay(game, each.replay())).toMatchObject({ ok: true, checkedHashes: 3 });
  }
});
