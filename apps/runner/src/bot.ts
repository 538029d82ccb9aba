import type { Bot, Entity, ReadonlyWorld } from '@playhead/core';
import { actions } from './sim/actions';
import { Obstacle, Orb, Row } from './sim/components';
import { distanceOf, meetingOf, secondsTo } from './sim/course';
import type { RunnerStatus } from './sim/status';
import { LANES, Tuning } from './sim/tuning';

/** The ability points that make an obstacle worth jumping, by its width. */
const WORTH_JUMPING_WITH = [8, 3, 1];
/** With this many it can spare five for the special. */
const PLENTY = 12;
/** Metres past a row at which it is safe to turn. */
const CLEARANCE = 1.2;

function nextRow(world: ReadonlyWorld, distance: number): Entity | undefined {
  return world
    .query(Row)
    .filter((row) => distanceOf(world, row) > distance - CLEARANCE)
    .sort((one, other) => distanceOf(world, one) - distanceOf(world, other))[0];
}

function planFor(
  world: ReadonlyWorld,
  row: Entity,
  status: RunnerStatus,
): { lane: number; jumps: boolean } {
  if (world.has(row, Orb)) return { lane: world.get(row, Orb).lane, jumps: false };
  const { firstLane, lanes } = world.get(row, Obstacle);
  const { twist, otherLane } = world.get(row, Row);
  if (twist === 'overhead') return { lane: firstLane + 1, jumps: false };
  // If it has missed the spring, it jumps by itself.
  if (twist === 'spring') return { lane: otherLane, jumps: true };
  const jumps =
    twist !== 'tower' && (status.airborne || status.ability >= WORTH_JUMPING_WITH[lanes - 1]);
  const [lane = status.lane] = Array.from({ length: LANES }, (_, i) => i)
    .filter((i) => (i >= firstLane && i < firstLane + lanes) === jumps)
    .sort((one, other) => Math.abs(one - status.lane) - Math.abs(other - status.lane));
  return { lane, jumps };
}

/** A player that takes every orb, and spends its jumps on the widest obstacles. */
export function createBot(_player = 0): Bot<typeof actions, RunnerStatus> {
  return (sim) => {
    const { world } = sim;
    const status = sim.status();
    const row = nextRow(world, status.distance);
    if (row === undefined) return {};
    const { lane, jumps } = planFor(world, row, status);
    const seconds = secondsTo(world, meetingOf(world, row));
    const isClose = seconds > 0 && seconds < world.tuning(Tuning).jump.time / 2;
    // A button acts as it goes down, so each is let go between presses.
    const taps = (name: keyof typeof actions): boolean => !world.input.held(actions[name]);
    return {
      left: lane < status.lane && taps('left'),
      right: lane > status.lane && taps('right'),
      jump: jumps && isClose && !status.airborne && taps('jump'),
      special: status.ability >= PLENTY && taps('special'),
    };
  };
}
