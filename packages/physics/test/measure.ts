// Prints the figures in docs/physics.md. Each is the median of rounds in which the cases take turns.

import { createSim, defineGame, Position } from '@playhead/core';
import { createBin } from '../../../tools/bench/src/workloads/pile/bin';
import { Body, BoxShape, physics } from '../src';
import { judge } from './judge';

const ROUNDS = 31;
const TICKS = 20;

/** Milliseconds of processor time for one call. */
function timeOf(run) {
  const start = process.cpuUsage();
  for (let i = 0; i < TICKS; i++) run(i);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / TICKS;
}

function compare(title, cases) {
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(cases).map(timeOf));
  const median = (pick) => rounds.map(pick).sort((a, b) => a - b)[ROUNDS >> 1];
  console.log(title);
  for (const [i, name] of Object.keys(cases).entries()) {
    const [time, ratio] = [median((round) => round[i]), median((round) => round[i] / round[0])];
    console.log(`  ${name.padEnd(28)}${time.toFixed(2)} ms  ${ratio.toFixed(2)}×`);
  }
}

function partsOf(count) {
  const { walls, boxes } = createBin(count);
  return [...walls.map((wall) => ({ ...wall, kind: 'static' })), ...boxes];
}

function settledPile(count) {
  const plugins = [physics({ canRest: false, maxSubsteps: 4 })];
  const sim = createSim(defineGame({ id: 'pile', plugins }));
  for (const { kind, x, y, width, height } of partsOf(count)) {
    sim.world.spawn(Body({ kind }), BoxShape({ width, height }), Position({ x, y }));
  }
  while (sim.tick < 300) sim.step();
  return sim;
}

function settledInPlanck(count, substeps) {
  const scene = judge({ canRest: false, substeps });
  for (const part of partsOf(count)) scene.add(part);
  scene.step(300);
  return () => scene.step();
}

const large = settledPile(300);
compare('300 awake boxes', {
  'a tick': () => large.step(),
  'planck, one step a tick': settledInPlanck(300, 1),
  'planck, four steps a tick': settledInPlanck(300, 4),
});

const [small, other] = [settledPile(100), settledPile(100)];
const snapshots = [];
compare('100 awake boxes', {
  'a tick'(i) {
    small.step();
    snapshots[i] = small.snapshot();
  },
  'a snapshot': () => small.snapshot(),
  'a restore': (i) => other.restore(snapshots[i]),
  'a restore and the next tick'(i) {
    other.restore(snapshots[i]);
    other.step();
  },
});
console.log(`  A snapshot holds ${Math.round(snapshots[0].bytes / 1000)} kB`);
