import type { Settings } from '../storage/settings';
import type { StoredValue } from '../storage/stored-value';

/** The player's settings, with the system's where they have chosen none. */
export class Preferences {
  settings: Settings;
  private readonly system = matchMedia('(prefers-reduced-motion: reduce)');
  private apply: (() => void) | undefined;

  constructor(private readonly stored: StoredValue<Settings>) {
    this.settings = stored.read();
  }

  get isMotionReduced(): boolean {
    return this.settings.reducedMotion ?? this.system.matches;
  }

  /** Calls `apply` now and after each change, until `signal` aborts. */
  watch(apply: () => void, signal: AbortSignal): void {
    this.apply = apply;
    this.system.addEventListener('change', apply, { signal });
    apply();
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.stored.update((settings) => ({ ...settings, ...changes }));
    this.apply?.();
  }
}
