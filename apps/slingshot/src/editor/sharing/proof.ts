// A run depends on nothing but when and where each star was let go, and when Split was pressed. So a
// win fits in a few numbers, and whoever opens a level plays it again to see that it is true.

import { createSim, type Input, readReplay, TICKS_PER_SECOND } from '@playhead/core';
import * as v from 'valibot';
import { actions } from '../../sim/actions';
import { Launched, Split } from '../../sim/events';
import { type CustomLevel, MOST } from '../../sim/format/level';
import { game } from '../../sim/game';
import { customLevelOf } from '../../sim/levels/levels';
import { Round } from '../../sim/round';
import { Refusal } from './refusal';

const MOST_MINUTES = 3;
const MOST_TICKS = MOST_MINUTES * 60 * TICKS_PER_SECOND;
/** In milliseconds: the longest that the page is held up at a time. */
const SLICE = 30;

const tick = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_TICKS));
const version = v.pipe(v.number(), v.integer(), v.minValue(2));
const coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));

export const ProofSchema = v.object({
  engine: version,
  rules: version,
  /** The tick on which the last grump went. */
  wonAt: tick,
  shots: v.pipe(v.array(v.object({ tick, x: coordinate, y: coordinate })), v.maxLength(MOST.ammo)),
  splits: v.pipe(v.array(tick), v.maxLength(MOST.ammo)),
});

export type Proof = v.InferOutput<typeof ProofSchema>;

/** Repeats a step until it gives false, and lets the page breathe meanwhile. */
async function inSlices(step: () => boolean, signal?: AbortSignal): Promise<void> {
  for (let began = performance.now(); step(); ) {
    if (performance.now() - began < SLICE) continue;
    await new Promise((done) => setTimeout(done));
    signal?.throwIfAborted();
    began = performance.now();
  }
}

function inputAt({ shots, splits }: Proof, now: number): Input<typeof actions> {
  const shot = shots.find((each) => each.tick === now || each.tick === now + 1);
  const special = splits.includes(now);
  return shot ? { aim: { x: shot.x, y: shot.y }, pull: shot.tick > now, special } : { special };
}

/** Plays a proof with the game's own tuning. It gives the replay of the win, or refuses. */
export async function checkProof(
  level: CustomLevel,
  proof: Proof,
  signal?: AbortSignal,
): Promise<string> {
  const { engine, rules, wonAt } = proof;
  const newest = createSim(game).world;
  if (engine > newest.engine || rules > newest.rules) throw new Refusal('newer');
  const sim = createSim(game, { engine, rules, data: level, record: true });
  await inSlices(() => {
    sim.step(inputAt(proof, sim.tick + 1));
    const isCheering = sim.world.resource(Round).stage === 'cheer';
    return sim.status().phase === 'playing' && (isCheering || sim.tick < wonAt);
  }, signal);
  if (sim.status().phase !== 'won') throw new Refusal('notWon');
  return sim.replay();
}

/** The level of a won run, and its proof. A win that needed boulders or other tuning is refused. */
export async function proveWin(text: string): Promise<{ level: CustomLevel; proof: Proof }> {
  const replay = readReplay(game, text);
  const sim = createSim(game, replay.start);
  const { world } = sim;
  const proof: Proof = {
    engine: world.engine,
    rules: world.rules,
    wonAt: 0,
    shots: [],
    splits: [],
  };
  await inSlices(() => {
    sim.step(replay.inputsAt(sim.tick + 1));
    proof.wonAt = sim.tick;
    if (sim.tick > MOST_TICKS) throw new Refusal('slowWin', { count: MOST_MINUTES });
    if (world.events(Launched).length > 0) {
      proof.shots.push({ tick: sim.tick, ...world.input.point(actions.aim) });
    }
    if (world.events(Split).length > 0) proof.splits.push(sim.tick);
    return world.resource(Round).stage !== 'cheer' && sim.tick < replay.ticks;
  });
  const level = customLevelOf(world);
  if (!level) throw new Refusal('notWon');
  await checkProof(level, proof);
  return { level, proof };
}
