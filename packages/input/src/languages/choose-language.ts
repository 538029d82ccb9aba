import { withoutRegion } from './text';

/** What is known of the player's language, the strongest first. */
export interface LanguageWishes {
  /** A page's `location.search`, whose `lang` counts. */
  readonly search?: string;
  /** What the player once chose in Options. */
  readonly stored?: string | null;
  /** `navigator.languages`. */
  readonly browser?: readonly string[];
}

/**
 * Picks one of the `offered` codes: the first wish that one of them meets, or else `en`. A wish for
 * `es-MX` is met by `es`, and one for `pt` by `pt-BR`.
 */
export function chooseLanguage(
  offered: readonly string[],
  { search, stored, browser = [] }: LanguageWishes,
): string {
  for (const wish of [new URLSearchParams(search).get('lang'), stored, ...browser]) {
    if (!wish) continue;
    const wanted = wish.trim().toLowerCase().replaceAll('_', '-');
    const match =
      offered.find((code) => code.toLowerCase() === wanted) ??
      offered.find((code) => code.toLowerCase() === withoutRegion(wanted)) ??
      offered.find((code) => withoutRegion(code.toLowerCase()) === withoutRegion(wanted));
    if (match) return match;
  }
  return 'en';
}
