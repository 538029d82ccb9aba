// Sequential impulses with soft constraints. Each substep solves twice: once with the speeds that
// close gaps, by which the bodies then move, and once without, so that closing a gap adds no energy.

import type { Give, Row, Rows } from './row';
import type { Solid } from './solid';

/** Slower meetings than this, in units per second, don't bounce, so that bodies come to rest. */
const IMPACT_SPEED = 40;
/** The fastest that an overlap or an open joint is mended, in units per second. */
export const MENDING_SPEED = 600;
/** How far a contact can give, in units. Anything deeper is an overlap, for Matter to separate. */
export const CONTACT_DEPTH = 0.5;
/** A round that changes no speed by more than this, in units per second, is the last. */
const SETTLED_SPEED = 0.02;
/** An island gets as many rounds as this many rows' work allows, within the two limits. */
const WORK = 2048;
const FEWEST_ROUNDS = 2;
const MOST_ROUNDS = 64;
const ROUNDING = 1e-6;

/**
 * The give of a spring that swings at `stiffness` radians a second, and is damped so that it closes
 * `rate` of its gap in a second.
 */
export function giveOf(stiffness: number, rate: number, seconds: number): Give {
  const pull = seconds * stiffness * stiffness;
  return { rate, firmness: pull / (pull + rate) };
}

/** The body that stands for all the dynamic ones that are touching or joined in this substep. */
export function islandOf(solid: Solid): Solid {
  let root = solid;
  while (root.island !== root) root = root.island = root.island.island;
  return root;
}

/** Deals the rows out to their islands, and gives the lists that have any. */
export function gatherIslands(active: readonly Solid[], { all, count }: Rows): Row[][] {
  for (const solid of active) {
    solid.island = solid;
    solid.rows.length = 0;
  }
  for (let i = 0; i < count; i++) {
    const { a, b } = all[i];
    if (a.isDynamic && b.isDynamic) islandOf(b).island = islandOf(a);
  }
  const islands: Row[][] = [];
  for (let i = 0; i < count; i++) {
    const row = all[i];
    const { rows } = islandOf(row.a.isDynamic ? row.a : row.b);
    if (rows.push(row) === 1) islands.push(rows);
  }
  return islands;
}

function aim(row: Row, seconds: number, isMending: boolean): void {
  const { give } = row;
  const gap = Math.max(row.gap, -row.deepest);
  const isClear = row.kind === 'stop' && gap > 0;
  row.firmness = isMending && !isClear ? give.firmness : 1;
  if (isClear) row.target = -gap / seconds;
  else
    row.target = isMending
      ? Math.max(-MENDING_SPEED, Math.min(MENDING_SPEED, -gap * give.rate))
      : 0;
}

/** Corrects each row once, and says whether that changed next to nothing. */
function correct(rows: readonly Row[]): boolean {
  let isSettled = true;
  for (const row of rows) {
    const { impulse, load, mass } = row;
    const wanted = row.firmness * (impulse + mass * (row.target - row.speed()));
    const high = load ? row.high * load.impulse : row.high;
    const low = load ? -high : row.low;
    const next = Math.max(low, Math.min(wanted, high));
    const change = next - impulse;
    if (change === 0) continue;
    row.impulse = next;
    row.push(change);
    if (Math.abs(change) > SETTLED_SPEED * mass) isSettled = false;
  }
  return isSettled;
}

/** Small islands get many rounds, which is what holds a heavy body on a light one or on a chain. */
export function solveIslands(islands: readonly Row[][]): void {
  for (const rows of islands) {
    const rounds = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, WORK / rows.length));
    for (let round = 0; round < rounds; round++) if (correct(rows)) break;
  }
}

/** Gives the bodies the last substep's forces, and aims each row to mend its gap. */
export function startRows({ all, count, seconds }: Rows): void {
  for (let i = 0; i < count; i++) {
    const row = all[i];
    if (row.kind !== 'drive') aim(row, seconds, true);
    if (row.impulse !== 0) row.push(row.impulse);
  }
}

/**
 * The speed at which an impact parts. A body's speed is half a substep of gravity behind its place,
 * and it falls further on its way to the surface. Leaving either out would cost each bounce height.
 */
function reboundOf(row: Row, fallen: number, seconds: number): number {
  const { a, b } = row;
  const pull = (a.ax - b.ax) * row.x + (a.ay - b.ay) * row.y;
  const lag = (pull * seconds) / 2;
  const speed = row.closing + lag;
  return row.bounce * Math.sqrt(Math.max(0, speed * speed + 2 * pull * fallen)) + lag;
}

/** Once the bodies have moved, aims each row at the speed that they should leave with. */
export function relaxRows({ all, count, seconds }: Rows): void {
  for (let i = 0; i < count; i++) {
    const row = all[i];
    if (row.kind === 'drive') continue;
    const opened = row.speed() * seconds;
    row.gap += opened;
    aim(row, seconds, false);
    // A meeting that is still to come is the next substep's, which must find it at its full speed.
    if (row.kind === 'stop' && row.impulse === 0 && row.gap > -ROUNDING) row.high = 0;
    if (row.bounce > 0 && row.closing > IMPACT_SPEED && row.impulse > 0) {
      row.target = 0;
      row.rebound = reboundOf(row, -opened, seconds);
    }
  }
}

/**
 * Once the impacts have been stopped, aims each to part, and gives the islands that have any. An
 * impact gives back no more than its share of the impulse that stopped it, or a body that is hit in
 * a tight corner would shoot out faster than it came.
 */
export function startRebounds(islands: readonly Row[][]): Row[][] {
  return islands.filter((rows) => {
    let hasImpact = false;
    for (const row of rows) {
      const { rebound, bounce, impulse, closing, mass } = row;
      if (rebound <= 0) continue;
      row.target = rebound;
      row.high = (1 + bounce) * impulse + mass * Math.max(0, rebound - bounce * closing);
      hasImpact = true;
    }
    return hasImpact;
  });
}

export function keepForces({ all, count, seconds }: Rows): void {
  for (let i = 0; i < count; i++) {
    const row = all[i];
    // A steady load is the best first guess for the next substep; a blow is not.
    const isBlow = (row.load ?? row).closing > IMPACT_SPEED;
    row.forces[row.slot] = isBlow ? 0 : row.impulse / seconds;
  }
}
