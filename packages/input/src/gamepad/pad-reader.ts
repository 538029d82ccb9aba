import { liveTilt, type PadReading } from './layout';

/** Reads one device on each poll. `now` is in milliseconds. */
export type PadReader = (pad: Gamepad, now: number) => PadReading;

/** The face buttons, the bumpers and Start: makers disagree about the rest. */
const AGREED_BUTTONS = [0, 1, 2, 3, 4, 5, 9];
/** Only the first stick, since later axes are often triggers. */
const AGREED_AXES = 2;
/** A pedal passes the centre faster than this, in milliseconds; a stick that is let go stays. */
const SETTLES_IN = 500;

/** A scripted pad that names no mapping counts as standard. */
export function isStandard({ mapping = 'standard' }: Gamepad): boolean {
  return mapping === 'standard';
}

function readStandard({ axes, buttons }: Gamepad): PadReading {
  return { axes, pressed: buttons.map(({ pressed }) => pressed) };
}

/** An axis reads 0 where it was first seen, until it proves to be a stick by resting centred. */
function axisReader(first: number): (value: number, now: number) => number {
  let rest = first;
  let offCentreAt: number | undefined;
  return (value, now) => {
    if (offCentreAt === undefined || liveTilt(Math.abs(value)) > 0) offCentreAt = now;
    else if (now - offCentreAt >= SETTLES_IN) rest = 0;
    return liveTilt(Math.abs(value - rest)) > 0 ? value : 0;
  };
}

/**
 * A device with no standard mapping may be a wheel, a throttle or a keyboard's volume knob, with
 * switches that are always on and axes that rest at one end. Only what has moved counts.
 */
export function createPadReader(first: Gamepad): PadReader {
  if (isStandard(first)) return readStandard;
  const axes = first.axes.slice(0, AGREED_AXES).map(axisReader);
  const hasBeenUp = new Set<number>();
  return (pad, now) => ({
    axes: axes.map((read, i) => read(pad.axes[i], now)),
    pressed: pad.buttons.map(({ pressed }, i) => {
      if (!pressed) hasBeenUp.add(i);
      return pressed && hasBeenUp.has(i) && AGREED_BUTTONS.includes(i);
    }),
  });
}
