import * as v from 'valibot';
import type { Format } from './stored-value';

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const schema = v.object({
  muted: v.boolean(),
  musicVolume: volume,
  effectsVolume: volume,
  /** Absent until the player chooses: the system's setting applies. */
  reducedMotion: v.optional(v.boolean()),
  /** Absent until the player chooses: the browser's language applies. */
  language: v.optional(v.string()),
  /** Key codes by slot, where they differ from the game's. */
  keys: v.record(v.string(), v.pipe(v.array(v.string()), v.readonly())),
  /** The game's own settings that the player has changed. */
  own: v.optional(
    v.record(v.string(), v.union([v.boolean(), v.pipe(v.number(), v.finite()), v.string()])),
  ),
});

export type StoredSettings = v.InferOutput<typeof schema>;

export const settingsFormat: Format<StoredSettings> = {
  name: 'settings',
  version: 1,
  schema,
  empty: { muted: false, musicVolume: 0.7, effectsVolume: 0.8, keys: {} },
};

/** What every game of a site shares. It is empty until the player mutes or unmutes one. */
export const siteFormat: Format<{ muted?: boolean }> = {
  name: 'site',
  version: 1,
  schema: v.object({ muted: v.optional(v.boolean()) }),
  empty: {},
};
