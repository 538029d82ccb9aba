// Sequential impulses with soft constraints. Each substep solves twice: once with the speeds that
// close gaps, by which the bodies then move, and once without, so that closing a gap adds no energy.

import type { Island } from './islands';
import { type Coupling, DRIVE, type Give, NO_ROW, type Row, type Rows, STOP } from './row';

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

function aim(rows: Rows, { give, deepest }: Coupling, row: Row, isMending: boolean): void {
  const gap = Math.max(rows.gap[row], -deepest);
  const isClear = rows.kind[row] === STOP && gap > 0;
  rows.firmness[row] = isMending && !isClear ? give.firmness : 1;
  if (isClear) rows.target[row] = -gap / rows.seconds;
  else if (!isMending) rows.target[row] = 0;
  else rows.target[row] = Math.max(-MENDING_SPEED, Math.min(MENDING_SPEED, -gap * give.rate));
}

/**
 * Corrects each row once, and says whether that changed next to nothing. Most of the solver's time
 * goes here, so it spells out `clamp`, `rows.speed` and `rows.push`, and writes to two bodies once
 * for all the rows between them.
 */
function correct(rows: Rows, { couplings }: Island): boolean {
  const { x, y, armA, armB, firmness, impulse, mass, target, load, low, high } = rows;
  let isSettled = true;
  for (const { a, b, start, end } of couplings) {
    let { vx: aX, vy: aY, spin: aSpin } = a;
    let { vx: bX, vy: bY, spin: bSpin } = b;
    for (let row = start; row < end; row++) {
      const speed = (bX - aX) * x[row] + (bY - aY) * y[row] + bSpin * armB[row] - aSpin * armA[row];
      const wanted = firmness[row] * (impulse[row] + mass[row] * (target[row] - speed));
      const isFriction = load[row] !== NO_ROW;
      const most = isFriction ? high[row] * impulse[load[row]] : high[row];
      const least = isFriction ? -most : low[row];
      // biome-ignore lint/complexity/useMathMinMax: they test for NaN and -0, which is slower here
      const next = wanted > most ? most : wanted < least ? least : wanted;
      const change = next - impulse[row];
      if (change === 0) continue;
      aX -= x[row] * change * a.perMass;
      aY -= y[row] * change * a.perMass;
      aSpin -= armA[row] * change * a.perInertia;
      bX += x[row] * change * b.perMass;
      bY += y[row] * change * b.perMass;
      bSpin += armB[row] * change * b.perInertia;
      isSettled &&= Math.abs(change) <= SETTLED_SPEED * mass[row];
      impulse[row] = next;
    }
    a.vx = aX;
    a.vy = aY;
    a.spin = aSpin;
    b.vx = bX;
    b.vy = bY;
    b.spin = bSpin;
  }
  return isSettled;
}

/** Small islands get many rounds, which is what holds a heavy body on a light one or on a chain. */
export function solveIslands(rows: Rows, islands: readonly Island[]): void {
  for (const island of islands) {
    const rounds = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, WORK / island.rowCount));
    for (let round = 0; round < rounds; round++) if (correct(rows, island)) break;
  }
}

/** Gives the bodies the last substep's forces, and aims each row to mend its gap. */
export function startRows(rows: Rows, couplings: readonly Coupling[]): void {
  const { kind, impulse } = rows;
  for (const coupling of couplings) {
    for (let row = coupling.start; row < coupling.end; row++) {
      if (kind[row] !== DRIVE) aim(rows, coupling, row, true);
      if (impulse[row] !== 0) rows.push(coupling, row, impulse[row]);
    }
  }
}

/**
 * The speed at which an impact parts. A body's speed is half a substep of gravity behind its place,
 * and it falls further on its way to the surface. Leaving either out would cost each bounce height.
 */
function reboundOf(rows: Rows, { a, b, bounce }: Coupling, row: Row, fallen: number): number {
  const pull = (a.ax - b.ax) * rows.x[row] + (a.ay - b.ay) * rows.y[row];
  const lag = (pull * rows.seconds) / 2;
  const speed = rows.closing[row] + lag;
  return bounce * Math.sqrt(Math.max(0, speed * speed + 2 * pull * fallen)) + lag;
}

/**
 * Once the bodies have moved, aims each of an island's rows at the speed that they should leave
 * with. Says whether any is an impact that bounces.
 */
export function relaxRows(rows: Rows, { couplings }: Island): boolean {
  const { kind, gap, impulse, closing, rebound } = rows;
  let hasImpact = false;
  for (const coupling of couplings) {
    for (let row = coupling.start; row < coupling.end; row++) {
      if (kind[row] === DRIVE) continue;
      const opened = rows.speed(coupling, row) * rows.seconds;
      gap[row] += opened;
      aim(rows, coupling, row, false);
      // A meeting that is still to come is the next substep's, which must find it at its full speed.
      if (kind[row] === STOP && impulse[row] === 0 && gap[row] > -ROUNDING) rows.high[row] = 0;
      if (coupling.bounce > 0 && closing[row] > IMPACT_SPEED && impulse[row] > 0) {
        rows.target[row] = 0;
        rebound[row] = reboundOf(rows, coupling, row, -opened);
        hasImpact ||= rebound[row] > 0;
      }
    }
  }
  return hasImpact;
}

/**
 * Once an island's impacts have been stopped, aims each to part. An impact gives back no more than
 * its share of the impulse that stopped it, or a body that is hit in a tight corner would shoot out
 * faster than it came.
 */
export function startRebounds(rows: Rows, { couplings }: Island): void {
  const { rebound, impulse, closing, mass } = rows;
  for (const { start, end, bounce } of couplings) {
    for (let row = start; row < end; row++) {
      if (rebound[row] <= 0) continue;
      rows.target[row] = rebound[row];
      rows.high[row] =
        (1 + bounce) * impulse[row] + mass[row] * Math.max(0, rebound[row] - bounce * closing[row]);
    }
  }
}

export function keepForces(rows: Rows, couplings: readonly Coupling[]): void {
  const { slot, closing, impulse, seconds } = rows;
  for (const { start, end, forces } of couplings) {
    for (let row = start; row < end; row++) {
      // A steady load is the best first guess for the next substep; a blow is not.
      forces[slot[row]] = closing[row] > IMPACT_SPEED ? 0 : impulse[row] / seconds;
    }
  }
}
