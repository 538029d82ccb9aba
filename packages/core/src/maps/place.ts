/** A value as an error shows it: short, whatever its size. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function placed(place: string, cause: unknown): Error {
  return new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause });
}

/** Runs `work`, and puts the place before the message of whatever it throws. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw placed(place, cause);
  }
}

/** Work that yields the path of each file it needs, and is resumed with that file's text. */
export type MapReading<T> = Generator<string, T, string>;

/** As `at`, for work that reads files. */
export function* readingAt<T>(place: string, reading: MapReading<T>): MapReading<T> {
  try {
    return yield* reading;
  } catch (cause) {
    throw placed(place, cause);
  }
}
