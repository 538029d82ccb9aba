// Each of valibot's functions adds to every game's download, so the leaves are all `custom`.

import * as v from 'valibot';
import type { Status } from '../sim/game';
import type { ReplayFile } from './format';

const count = v.custom<number>((value) => Number.isSafeInteger(value) && (value as number) >= 0);
const number = v.custom<number>((value) => typeof value === 'number');
const text = v.custom<string>((value) => typeof value === 'string');

export const header = v.object({ format: count, game: text });

export const replayFile: v.GenericSchema<ReplayFile> = v.object({
  ...header.entries,
  engine: count,
  hashVersion: count,
  rules: count,
  seed: number,
  options: v.record(text, number),
  tuning: v.record(
    text,
    v.custom(() => true),
  ),
  ticks: count,
  // The items of lists are checked as they are read: a schema takes seconds over millions of them.
  inputs: v.record(text, v.custom<number[]>(Array.isArray)),
  hashes: v.custom<string[]>(Array.isArray),
  finalHash: v.custom<string | undefined>((hash) => hash === undefined || typeof hash === 'string'),
  status: v.object({
    phase: v.custom<Status['phase']>((value) =>
      ['playing', 'won', 'lost'].includes(value as string),
    ),
    // JSON writes NaN as null, and the replay of such a bug has to open.
    score: v.custom<number>((value) => value === null || typeof value === 'number'),
  }),
});
