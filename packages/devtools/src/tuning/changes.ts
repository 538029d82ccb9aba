import { leavesOf, type Path, shown, valueAt } from '../state/values';

export function tuningLeaves(tuning: object): [Path, unknown][] {
  return leavesOf(tuning, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY);
}

/** A line such as `ship.speed: 60` for each value that differs. */
export function describeChanges(before: object, after: object): string[] {
  return tuningLeaves(after)
    .filter(([path, value]) => value !== valueAt(before, path))
    .map(([path, value]) => `${path.join('.')}: ${shown(value)}`);
}

/** A copy of a tuning, with one value changed if it has that one. */
export function withValue(tuning: object, path: Path, value: unknown): object {
  const copy = structuredClone(tuning);
  const parent = valueAt(copy, path.slice(0, -1));
  // A replay's tuning may hold a shorter list than the game's.
  if (parent instanceof Object && valueAt(copy, path) !== undefined)
    Object.assign(parent, { [path[path.length - 1]]: value });
  return copy;
}

/** What has changed, as the object literal that `createSim` takes for `tuning`. A list is given whole. */
export function changesAsCode(before: object, after: object, indent = ''): string {
  const lines = Object.entries(after).flatMap(([key, value]) => {
    const old = valueAt(before, [key]);
    if (JSON.stringify(old) === JSON.stringify(value)) return [];
    const name = /^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key);
    let code = JSON.stringify(value);
    if (Array.isArray(value)) code = `[${value.map((item) => JSON.stringify(item)).join(', ')}]`;
    else if (old instanceof Object) code = changesAsCode(old, value, `${indent}  `);
    return `${indent}  ${name}: ${code},\n`;
  });
  return `{\n${lines.join('')}${indent}}`;
}
