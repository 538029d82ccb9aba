import type { KeyOverrides } from '@playhead/input';
import type { SettingValue } from '../api/page';
import type { Setting } from '../api/presentation';
import type { Settings } from '../api/shell';
import type { Speech } from '../languages/speech';
import type { SavedData } from './saved-data';
import type { StoredSettings } from './settings';

/** A stored value may be from a build in which the setting had another type, or other choices. */
function ownValue({ initial, choices }: Setting, stored: SettingValue | undefined): SettingValue {
  if (stored === undefined || typeof stored !== typeof initial) return initial;
  return typeof stored === 'string' && !Object.hasOwn(choices ?? {}, stored) ? initial : stored;
}

/** Changes only the slots that this tab changed, so that another tab's keys are kept too. */
function mergeKeys(stored: KeyOverrides, before: KeyOverrides, after: KeyOverrides): KeyOverrides {
  const merged = { ...stored };
  for (const slot of Object.keys({ ...before, ...after })) {
    if (!after[slot]) delete merged[slot];
    else if (String(after[slot]) !== String(before[slot]) || !before[slot])
      merged[slot] = after[slot];
  }
  return merged;
}

/** The player's settings, with the system's and the game's where they have chosen none. */
export class Preferences {
  settings: Settings;
  private chosen: StoredSettings;
  private readonly system = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly watchers: ((settings: Settings) => void)[] = [];

  constructor(
    private readonly saved: SavedData,
    private readonly speech: Speech,
    private readonly own: readonly Setting[],
    signal: AbortSignal,
  ) {
    this.chosen = { ...saved.settings.read(), ...saved.site.read() };
    speech.choose(this.chosen.language, location.search);
    this.settings = this.resolve();
    this.system.addEventListener('change', () => this.publish(), { signal });
  }

  /** Calls `watcher` now and after each change. */
  watch(watcher: (settings: Settings) => void): void {
    this.watchers.push(watcher);
    watcher(this.settings);
  }

  change(changes: Partial<Settings>): void {
    const { keys: before } = this.chosen;
    const { muted, language, keys = before, own } = changes;
    const changed = (settings: StoredSettings): StoredSettings => ({
      ...settings,
      ...changes,
      keys: mergeKeys(settings.keys, before, keys),
      own: own ? { ...settings.own, ...own } : settings.own,
    });
    this.chosen = changed(this.chosen);
    this.saved.settings.update(changed);
    if (muted !== undefined) this.saved.site.update(() => ({ muted }));
    if (language) this.speech.choose(language);
    this.publish();
  }

  private publish(): void {
    this.settings = this.resolve();
    for (const watcher of this.watchers) watcher(this.settings);
  }

  private resolve(): Settings {
    const { chosen } = this;
    const own = this.own.map((setting) => [
      setting.id,
      ownValue(setting, chosen.own?.[setting.id]),
    ]);
    return {
      ...chosen,
      reducedMotion: chosen.reducedMotion ?? this.system.matches,
      language: this.speech.language.code,
      own: Object.fromEntries(own),
    };
  }
}
