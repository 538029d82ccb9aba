import { createRandom, Position } from '@playhead/core';
import { Orb, Row } from '../src/sim/components';
import { lanesOf, meetingOf, secondsTo } from '../src/sim/course';

/** Seconds to react, the spread of a jump's timing, and the chance of misreading a row. */
export const PEOPLE = {
  beginner: { reaction: 0.4, spread: 0.11, lapses: 0.06 },
  regular: { reaction: 0.3, spread: 0.08, lapses: 0.025 },
  expert: { reaction: 0.22, spread: 0.055, lapses: 0.008 },
};

const TICKS_BETWEEN_TAPS = 8;

/**
 * A bot with a person's limits. It attends to one row at a time, sees where that row was a moment
 * ago and not where it will end up, mistimes its jumps, and now and then misreads a row.
 */
export function createPerson({ reaction, spread, lapses }, seed) {
  const random = createRandom(seed);
  const sights = [];
  let [attended, tappedAt] = [undefined, 0];

  function look(world, ability) {
    const [row] = world
      .query(Row)
      .filter((each) => secondsTo(world, meetingOf(world, each)) > 0)
      .sort((one, other) => meetingOf(world, one) - meetingOf(world, other));
    const distance = meetingOf(world, row);
    if (attended?.distance !== distance) {
      const error =
        2 * spread * (random.range(0, 1) + random.range(0, 1) + random.range(0, 1) - 1.5);
      attended = { distance, error, isLapse: random.chance(lapses), hasJumped: false };
    }
    const { lanes } = lanesOf(world, row);
    const { twist, otherLane } = world.get(row, Row);
    const first = Math.round(world.get(row, Position).x / 2.4 + 1 - (lanes - 1) / 2);
    const covered = [0, 1, 2].filter((lane) => lane >= first && lane < first + lanes);
    const seen = { attended, lanes: covered, jumps: false };
    if (attended.isLapse) return { ...seen, lanes: [0, 1, 2], jumps: twist === 'overhead' };
    if (world.has(row, Orb) || twist === 'overhead') return seen;
    if (twist === 'spring') return { ...seen, lanes: [otherLane], jumps: true };
    if (twist !== 'tower' && ability >= [8, 4, 0][lanes - 1]) return { ...seen, jumps: true };
    return { ...seen, lanes: [0, 1, 2].filter((lane) => !covered.includes(lane)) };
  }

  return (sim) => {
    const { lane, ability } = sim.status();
    const latest = sights.at(-1);
    const sight = look(sim.world, ability);
    // Paying for a jump doesn't change the plan that it was part of.
    sights.push(sight.attended.hasJumped ? latest : sight);
    if (sights.length < 60 * reaction) return {};
    const { attended: row, lanes, jumps } = sights.shift();
    const seconds = secondsTo(sim.world, row.distance);
    const jump = jumps && !row.hasJumped && seconds < 0.32 + row.error;
    row.hasJumped ||= jump;
    const [goal] = lanes.toSorted((one, other) => Math.abs(one - lane) - Math.abs(other - lane));
    if (goal === lane || seconds < 0 || sim.tick < tappedAt + TICKS_BETWEEN_TAPS) return { jump };
    tappedAt = sim.tick;
    return { jump, left: goal < lane, right: goal > lane };
  };
}
