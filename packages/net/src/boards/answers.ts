import * as v from 'valibot';
import type { BoardEntry, PostedRun, Standing } from './boards';

export function postedSchema(): v.GenericSchema<PostedRun> {
  const daily = v.optional(v.object({ date: v.pipe(v.string(), v.isoDate()), rank: v.number() }));
  return v.object({ id: v.string(), score: v.number(), rank: v.number(), daily });
}

export function topSchema(): v.GenericSchema<{ entries: readonly Omit<BoardEntry, 'rank'>[] }> {
  const entry = v.object({ id: v.string(), name: v.string(), score: v.number() });
  return v.object({ entries: v.array(entry) });
}

export function standingSchema(): v.GenericSchema<Standing> {
  const entry = v.object({ id: v.string(), name: v.string(), score: v.number(), rank: v.number() });
  return v.object({ rank: v.number(), total: v.number(), entries: v.array(entry) });
}
