// Each of valibot's functions adds to every game's download, so the fields are all `custom`. What is
// inside a list or a record is checked as it is read: a schema takes seconds over millions of items.

import * as v from 'valibot';
import { isRecord } from '../../kernel/state/plain-data';
import type { Status } from '../sim/game';
import type { ReplayFile } from './format';

const count = v.custom<number>((value) => Number.isSafeInteger(value) && (value as number) >= 0);

export const header = v.object({
  format: count,
  game: v.custom<string>((game) => typeof game === 'string'),
});

export const replayFile: v.GenericSchema<ReplayFile> = v.object({
  ...header.entries,
  engine: count,
  hashVersion: count,
  rules: count,
  seed: v.custom<number>(Number.isSafeInteger),
  options: v.custom<ReplayFile['options']>(isRecord),
  tuning: v.custom<ReplayFile['tuning']>(isRecord),
  ticks: count,
  inputs: v.custom<ReplayFile['inputs']>(isRecord),
  hashes: v.custom<string[]>(Array.isArray),
  finalHash: v.custom<string | undefined>((hash) => hash === undefined || typeof hash === 'string'),
  status: v.object({
    phase: v.custom<Status['phase']>((phase) =>
      ['playing', 'won', 'lost'].includes(phase as string),
    ),
    // JSON writes NaN as null, and the replay of such a bug has to open.
    score: v.custom<number>((score) => score === null || typeof score === 'number'),
  }),
});
