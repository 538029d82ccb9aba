import type { Action, ActionValues } from '../../kernel/input/action';
import { widthOf } from '../../kernel/input/input-state';
import { describe } from '../../kernel/state/plain-data';
import { malformed } from './parse-replay';

/** An action's value on a tick, counted from 1 at the replay's start. */
type Track = (tick: number) => ActionValues[keyof ActionValues];

export function readTrack(
  name: string,
  action: Action,
  runs: readonly number[],
  ticks: number,
): Track {
  const stride = 1 + widthOf(action);
  const fault = (reason: string): Error => malformed(`the input "${name}" ${reason}`);
  if (!Array.isArray(runs)) throw fault(`can't be ${describe(runs)}`);
  if (runs.length % stride !== 0) throw fault('stops in the middle of a run');
  if (!runs.every(Number.isFinite)) throw fault("has a value that isn't a finite number");
  const ends: number[] = [];
  let total = 0;
  for (let at = 0; at < runs.length; at += stride) {
    if (!Number.isInteger(runs[at]) || runs[at] < 1) throw fault(`has a run of ${runs[at]} ticks`);
    if (action.kind === 'button' && runs[at + 1] !== 0 && runs[at + 1] !== 1) {
      throw fault(`is a button, so it can't be ${runs[at + 1]}`);
    }
    total += runs[at];
    ends.push(total);
  }
  if (total !== ticks) throw fault(`covers ${total} ticks, not ${ticks}`);

  return (tick) => {
    let low = 0;
    for (let high = ends.length - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      if (ends[middle] < tick) low = middle + 1;
      else high = middle;
    }
    const at = low * stride + 1;
    if (widthOf(action) === 2) return { x: runs[at], y: runs[at + 1] };
    return action.kind === 'axis' ? runs[at] : runs[at] === 1;
  };
}
