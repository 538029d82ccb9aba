import * as v from 'valibot';
import type { Format } from './stored-value';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const schema = v.object({
  muted: v.boolean(),
  musicVolume: volume,
  effectsVolume: volume,
  /** Absent until the player chooses: the system's setting applies. */
  reducedMotion: v.optional(v.boolean()),
  /** Key codes by slot, where they differ from the game's. */
  keys: v.record(v.string(), v.array(v.string())),
});

export type Settings = v.InferOutput<typeof schema>;

export const settingsFormat: Format<Settings> = {
  name: 'settings',
  version: 1,
  schema,
  empty: { muted: false, musicVolume: 0.7, effectsVolume: 0.8, keys: {} },
};
