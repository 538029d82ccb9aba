/** The way from an object to something inside it. */
export type Path = readonly string[];

/** A value in a few characters. Numbers keep seven digits. */
export function shown(value: unknown): string {
  if (value === undefined) return 'none';
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return String(value);
  if ('length' in value) return `[${value.length} items]`;
  return value instanceof Map || value instanceof Set ? `[${value.size} items]` : '{…}';
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | undefined)?.[key], root);
}

/** What lies in nested objects and lists, opened to `depth`, where they have `widest` entries at most. */
export function leavesOf(
  value: unknown,
  depth: number,
  widest: number,
  path: Path = [],
): [Path, unknown][] {
  const isPlain = Array.isArray(value) || (value instanceof Object && value.constructor === Object);
  const isNarrow = isPlain && (Array.isArray(value) ? value : Object.keys(value)).length <= widest;
  if (!isNarrow || path.length >= depth) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, depth, widest, [...path, key]),
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
