import { createSim, defineGame, readReplay } from '@playhead/core';
import { expect, test } from 'vitest';
import { dataIn, obedient } from '../../test/open-session';
import { canRace } from './course';
import { Ghost } from './ghost';
import { withRun } from './kept-runs';
import { Race } from './race';

/** Collects a coin on each tick, and then loses. */
function finish(sim, coins) {
  for (let i = 0; i < coins; i++) sim.step({ coin: true });
  sim.step({ lose: true });
  return sim.replay();
}

const recorded = (coins, start, game = obedient) =>
  finish(createSim(game, { ...start, record: true }), coins);

/** As much of a shell as a race uses. */
function openRace(saved = dataIn()) {
  const shell = {
    game: obedient,
    options: {},
    store: saved.own,
    play(start) {
      shell.sim = createSim(obedient, { ...start, record: true });
      shell.start = shell.sim.start;
      race.meet();
    },
    end(coins, isFair = true) {
      race.keep({ replay: finish(shell.sim, coins), status: shell.sim.status(), isFair });
    },
  };
  const race = new Race(shell);
  return { shell, race, rivalScore: () => race.current?.replay.status.score };
}

test('a ghost follows the run forwards and back, and stops where its replay does', () => {
  const ghost = new Ghost(obedient, readReplay(obedient, recorded(200)));
  for (const [tick, score] of [
    [1, 10],
    [150, 1500],
    [20, 200],
    [999, 2000],
  ]) {
    expect([ghost.follow(tick), ghost.sim.status().score]).toEqual([true, score]);
  }
});

test('a ghost that is far behind catches up over several calls', () => {
  const ghost = new Ghost(obedient, readReplay(obedient, recorded(200)));
  expect([1, 2, 3].map(() => ghost.follow(3, () => true))).toEqual([false, false, true]);
});

test.each([
  ['plays differently', () => {}],
  ['throws', () => JSON.parse('{')],
])('a ghost is lost when the game now %s', (_, system) => {
  const changed = defineGame({ ...obedient, systems: { control: [system] } });
  const ghost = new Ghost(changed, readReplay(changed, recorded(200)));
  expect([ghost.follow(100), ghost.isLost]).toEqual([false, true]);
});

test('only a lone run of the present rules can be raced', () => {
  const newer = defineGame({ ...obedient, rules: 2 });
  const races = (game, start) => canRace(game, readReplay(game, recorded(1, start)));
  expect([races(obedient), races(newer), races(obedient, { players: 2 })]).toEqual([
    true,
    false,
    false,
  ]);
});

test('the best fair run can be raced after a reload, on its own seed and level', () => {
  const saved = dataIn();
  const { shell } = openRace(saved);
  for (const [seed, coins, isFair] of [
    [1, 5],
    [2, 9],
    [3, 50, false],
    [4, 2],
  ]) {
    shell.play({ seed, options: { level: 2 } });
    shell.end(coins, isFair);
  }
  const later = openRace(saved);
  later.race.againstOwn(later.race.best);
  expect(later.shell.start).toMatchObject({ seed: 2, options: { level: 2 } });
  for (let i = 0; i < 4; i++) later.shell.sim.step();
  later.race.keepUp();
  expect([later.rivalScore(), later.shell.ghost.tick]).toEqual([90, 4]);
});

test('a second try at a seed meets the better of the earlier ones, unless that is turned off', () => {
  const { shell, race, rivalScore } = openRace();
  const met = [3, 1, 7, 2].map((coins) => {
    shell.play({ seed: 5 });
    shell.end(coins);
    return rivalScore();
  });
  expect(met).toEqual([undefined, 30, 30, 70]);
  race.showsOwn.update(() => false);
  shell.play({ seed: 5 });
  expect(rivalScore()).toBeUndefined();
});

test('a friend’s ghost stays for another try, and is gone on another seed', () => {
  const { shell, race, rivalScore } = openRace();
  race.against(readReplay(obedient, recorded(4, { seed: 8 })), 'Ana');
  shell.end(9);
  shell.play({ seed: 8 });
  expect([rivalScore(), race.rival.name]).toEqual([40, 'Ana']);
  shell.play({ seed: 9 });
  expect([rivalScore(), race.rival]).toEqual([undefined, undefined]);
});

test('the best run and the latest four are kept, within their room', () => {
  const keep = (size) =>
    [9, 1, 2, 3, 4, 5, 6]
      .map((score) => ({ course: `${score}`, version: '1.2', score, replay: 'x'.repeat(size) }))
      .reduce(withRun, [])
      .map(({ score }) => score);
  expect([keep(10), keep(200_000), keep(500_001)]).toEqual([[6, 5, 4, 3, 9], [6, 9], []]);
});
