import { clamp, cos, hypot, sin, TAU, type Vector } from '@playhead/core';
import { DRIVE, type Give, HOLD, type Row, type RowKind, type Rows, STOP } from '../engine/row';
import type { Solid } from '../engine/solid';
import type { Link } from './link';

// Where each row keeps its force. A weld's third hold takes the place of the motor that it can't have.
const FIRST = 0;
const SECOND = 1;
const MOTOR = 2;
const LOWER = 3;
const UPPER = 4;

/** A row that keeps less of its response than this, beside a joint's holds, would only repeat them. */
const LEAST_FREEDOM = 1e-9;
/** Faster swings than this in a second are as good as rigid. */
const HIGHEST_FREQUENCY = 1000;
/** An endless rope is this long, so that its gap is a number to work with. */
const LONGEST_ROPE = 1e12;

/** One way in which a joint's ends can part, and how far they have. */
interface Freedom extends Vector {
  readonly armA: number;
  readonly armB: number;
  readonly gap: number;
}

interface Site {
  readonly rows: Rows;
  readonly link: Link;
  /** From the second end to the first. */
  readonly offset: Vector;
}

function armOf({ centre, cos, sin }: Solid, x: number, y: number): Vector {
  return {
    x: (x - centre.x) * cos - (y - centre.y) * sin,
    y: (x - centre.x) * sin + (y - centre.y) * cos,
  };
}

/** Both bodies are pushed at the first end, so that a joint that has opened turns nothing by itself. */
function along({ link, offset }: Site, x: number, y: number): Freedom {
  const { a, b, armX, armY } = link;
  const armA = (a.x + armX - b.x) * y - (a.y + armY - b.y) * x;
  return { x, y, armA, armB: armX * y - armY * x, gap: offset.x * x + offset.y * y };
}

function turning({ link: { a, b, values } }: Site): Freedom {
  return { x: 0, y: 0, armA: 1, armB: 1, gap: a.angle - b.angle - values.angle };
}

/** A row whose gap is `sign` times how far a freedom is past `origin`. */
function addRow(
  site: Site,
  kind: RowKind,
  slot: number,
  freedom: Freedom,
  origin = 0,
  sign = 1,
): Row {
  const { rows } = site;
  const { coupling } = site.link;
  const { x, y, armA, armB, gap, mass } = rows;
  const row = rows.add(coupling, kind, slot);
  rows.point(
    coupling,
    row,
    sign * freedom.x,
    sign * freedom.y,
    sign * freedom.armA,
    sign * freedom.armB,
  );
  gap[row] = sign * (freedom.gap - origin);
  const freeMass = mass[row];
  // Taking out the part of a row that the joint's holds would undo solves the whole joint at once.
  for (let hold = coupling.start; hold < row; hold++) {
    if (rows.kind[hold] !== HOLD) continue;
    const share = rows.response(coupling, row, hold) * mass[hold];
    rows.point(
      coupling,
      row,
      x[row] - share * x[hold],
      y[row] - share * y[hold],
      armA[row] - share * armA[hold],
      armB[row] - share * armB[hold],
    );
    gap[row] -= share * gap[hold];
  }
  if (mass[row] === 0 || mass[row] * LEAST_FREEDOM > freeMass) mass[row] = rows.impulse[row] = 0;
  return row;
}

/** A motor eases off at a limit, since one of endless force would otherwise drive through it. */
function speedWithinLimits({ link: { values }, rows }: Site, { gap }: Freedom): number {
  const back = Math.min(0, (values.min - gap) / rows.seconds);
  const forth = Math.max(0, (values.max - gap) / rows.seconds);
  return clamp(values.speed, back, forth);
}

function addMotor(site: Site, freedom: Freedom): void {
  const { rows } = site;
  const { values, forces } = site.link;
  if (values.maxForce === 0) {
    forces[MOTOR] = 0;
    return;
  }
  const row = addRow(site, DRIVE, MOTOR, freedom);
  // A wheel's limits are those of its suspension.
  rows.target[row] = site.link.kind === 'wheel' ? values.speed : speedWithinLimits(site, freedom);
  rows.high[row] = values.maxForce * rows.seconds;
  rows.low[row] = -rows.high[row];
}

function addLimits(site: Site, freedom: Freedom): void {
  const { values, forces } = site.link;
  if (values.min > -Infinity) addRow(site, STOP, LOWER, freedom, values.min);
  else forces[LOWER] = 0;
  if (values.max < Infinity) addRow(site, STOP, UPPER, freedom, values.max, -1);
  else forces[UPPER] = 0;
}

function addPin(site: Site): void {
  addRow(site, HOLD, FIRST, along(site, 1, 0));
  addRow(site, HOLD, SECOND, along(site, 0, 1));
  if (site.link.kind === 'weld') {
    addRow(site, HOLD, MOTOR, turning(site));
    return;
  }
  addMotor(site, turning(site));
  addLimits(site, turning(site));
}

/** A spring that is as stiff as would swing the whole of what the wheel carries at its frequency. */
function addSuspension(site: Site, travel: Freedom): void {
  const { rows } = site;
  const { a, b, values } = site.link;
  const { seconds } = rows;
  const row = addRow(site, DRIVE, SECOND, travel);
  const mass = 1 / (b.perMass || a.perMass);
  const swing = TAU * Math.min(values.frequency, HIGHEST_FREQUENCY);
  const stiffness = mass * swing * swing;
  const resistance =
    2 * mass * Math.min(values.damping, HIGHEST_FREQUENCY) * swing + seconds * stiffness;
  rows.target[row] = swing > 0 ? (-rows.gap[row] * stiffness) / resistance : 0;
  rows.firmness[row] =
    swing > 0 ? (seconds * resistance) / (seconds * resistance + rows.mass[row]) : 0;
}

function addSlider(site: Site): void {
  const { b, values, kind } = site.link;
  const x = cos(b.angle + values.axis);
  const y = sin(b.angle + values.axis);
  const travel = along(site, x, y);
  addRow(site, HOLD, FIRST, along(site, -y, x));
  if (kind === 'wheel') addSuspension(site, travel);
  else addRow(site, HOLD, SECOND, turning(site));
  addMotor(site, kind === 'wheel' ? turning(site) : travel);
  addLimits(site, travel);
}

/** A force worked out beforehand, which unlike a soft row loses no energy when it has no damping. */
function addSpring(site: Site, stretch: Freedom): void {
  const { rows } = site;
  const { a, b, values, coupling } = site.link;
  const { seconds } = rows;
  const row = addRow(site, DRIVE, FIRST, stretch, values.length);
  // Both are limited to what one substep can follow without blowing up.
  const mass = 1 / (a.perMass + b.perMass);
  const most = 0.5 / seconds;
  const swing = Math.min(TAU * values.frequency, most);
  const braking = swing > 0 ? Math.min(2 * values.damping * swing, most) : 0;
  const pull = mass * (swing * swing * rows.gap[row] + braking * rows.speed(coupling, row));
  rows.impulse[row] = rows.low[row] = rows.high[row] = -pull * seconds;
}

function addLine(site: Site): void {
  const { link, offset } = site;
  const distance = hypot(offset.x, offset.y);
  const stretch =
    distance > 0 ? along(site, offset.x / distance, offset.y / distance) : along(site, 0, 0);
  if (link.kind === 'spring') addSpring(site, stretch);
  else addRow(site, STOP, FIRST, stretch, Math.min(link.values.length, LONGEST_ROPE), -1);
}

const BUILDERS = {
  pin: addPin,
  weld: addPin,
  slider: addSlider,
  wheel: addSlider,
  spring: addLine,
  rope: addLine,
};

export function addJointRows(rows: Rows, links: readonly Link[], give: Give): void {
  for (const link of links) {
    link.coupling.open(give);
    if (link.isBroken) continue;
    const { a, b, values } = link;
    const first = armOf(a, values.ax, values.ay);
    const second = armOf(b, values.bx, values.by);
    link.armX = first.x;
    link.armY = first.y;
    const offset = { x: a.x + first.x - b.x - second.x, y: a.y + first.y - b.y - second.y };
    BUILDERS[link.kind]({ rows, link, offset });
  }
}
