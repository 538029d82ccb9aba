import type { Vector } from '@playhead/core';

/** In the order of the W3C's standard gamepad. */
const BUTTONS = [
  'a',
  'b',
  'x',
  'y',
  'leftBumper',
  'rightBumper',
  'leftTrigger',
  'rightTrigger',
  'select',
  'start',
  'leftStick',
  'rightStick',
  'up',
  'down',
  'left',
  'right',
] as const;

const LEANS = {
  stickLeft: { x: -1, y: 0 },
  stickRight: { x: 1, y: 0 },
  stickUp: { x: 0, y: -1 },
  stickDown: { x: 0, y: 1 },
} as const;

/** A gamepad's button, by its Xbox name. `up` is on the d-pad; `stickUp` is the left stick, leant. */
export type PadButton = (typeof BUTTONS)[number] | keyof typeof LEANS;

/** One of a gamepad's sticks. */
export type Stick = 'left' | 'right';

/** One axis of a stick. Right and down are positive. */
export type StickAxis = `${Stick}${'X' | 'Y'}`;

const DEAD_ZONE = 0.2;
/** Worn sticks never reach 1. */
const FULL_TILT = 0.95;
/** A lean ends nearer the centre than it begins, so a trembling thumb presses once. */
const LEAN_BEGINS = 0.55;
const LEAN_ENDS = 0.35;

export function stickOf(axis: Stick | StickAxis): Stick {
  return axis.startsWith('left') ? 'left' : 'right';
}

/** A tilt of 0 to 1, with the rest position's noise taken out. */
export function liveTilt(tilt: number): number {
  return Math.min(1, Math.max(0, tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE));
}

/** A stick's lean with the dead zone taken out. The zone is round, so that the angle is kept. */
export function liveLean({ x, y }: Vector): Vector | undefined {
  const length = Math.hypot(x, y);
  const tilt = liveTilt(length);
  return tilt > 0 ? { x: (x / length) * tilt, y: (y / length) * tilt } : undefined;
}

/** A pad's state, in the order of the standard layout. */
export interface PadReading {
  readonly axes: readonly number[];
  readonly pressed: readonly boolean[];
}

export function rawStick({ axes }: PadReading, stick: Stick): Vector {
  const [x = 0, y = 0] = axes.slice(stick === 'left' ? 0 : 2);
  return { x, y };
}

export function buttonsDown(pad: PadReading, before: ReadonlySet<PadButton>): Set<PadButton> {
  const down: PadButton[] = BUTTONS.filter((_, i) => pad.pressed[i]);
  const { x, y } = rawStick(pad, 'left');
  for (const [lean, way] of Object.entries(LEANS) as [PadButton, Vector][]) {
    if (x * way.x + y * way.y > (before.has(lean) ? LEAN_ENDS : LEAN_BEGINS)) down.push(lean);
  }
  return new Set(down);
}
