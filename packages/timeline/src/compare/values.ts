import type { ReadonlyWorld, Sim } from '@playhead/core';

/** Values by name, such as `Velocity.x of entity 3`. Text tells NaN and -0 apart, and JSON can't. */
export type PartValues = ReadonlyMap<string, string>;

export const INPUT = 'input';
export const RESOURCE = 'resource ';
const COMPONENT = 'component ';
/** How much of one resource is read. */
const MOST_VALUES = 100_000;
const DEPTH = 8;

function textOf(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return Object.is(value, -0) ? '-0' : String(value);
}

/** An action at rest is left out, so that two builds agree although one has more actions. */
export function inputValues({ game, world }: Sim): [string, string][] {
  const values: [string, string][] = [];
  for (let player = 0; player < world.players; player++) {
    const input = world.inputOf(player);
    const whose = world.players === 1 ? '' : ` of player ${player}`;
    for (const name of Object.keys(game.actions).sort()) {
      const action = game.actions[name];
      // Actions are known by identity, so the reader for its kind takes the action itself.
      const value = Reflect.apply(input[action.kind === 'button' ? 'held' : action.kind], input, [
        action,
      ]);
      const isAtRest = typeof value === 'object' ? !value?.x && !value?.y : !value;
      if (!isAtRest) values.push([`input.${name}${whose}`, JSON.stringify(value)]);
    }
  }
  return values;
}

function entriesOf(value: object): Iterable<[unknown, unknown]> {
  if (value instanceof Set) return [...value].entries();
  if (value instanceof Map || Array.isArray(value)) return value.entries();
  return ArrayBuffer.isView(value) ? (value as Float64Array).entries() : Object.entries(value);
}

function resourceValues(name: string, root: unknown): PartValues {
  const values = new Map<string, string>();
  const seen = new Set<object>();
  function add(path: string, value: unknown, depth: number): void {
    if (typeof value === 'function' || value === undefined) return;
    if (typeof value !== 'object' || value === null) values.set(path, textOf(value));
    else if (depth < DEPTH && !seen.has(value)) {
      seen.add(value);
      for (const [key, inner] of entriesOf(value)) {
        if (values.size >= MOST_VALUES) return;
        add(`${path}.${String(key)}`, inner, depth + 1);
      }
    }
  }
  add(name, root, 0);
  return values;
}

function* componentValues({ inspect }: ReadonlyWorld, name: string): Generator<[string, string]> {
  for (const entity of inspect.entities()) {
    const fields = inspect.entity(entity).components[name];
    if (!fields) continue;
    const entries = Object.entries(fields);
    if (entries.length === 0) yield [`${name} of entity ${entity}`, 'present'];
    for (const [key, value] of entries) yield [`${name}.${key} of entity ${entity}`, textOf(value)];
  }
}

function* entityValues({ inspect }: ReadonlyWorld): Generator<[string, string]> {
  for (const entity of inspect.entities()) {
    const { prefab, isAsleep } = inspect.entity(entity);
    yield [`entity ${entity}`, `${prefab || 'alive'}${isAsleep ? ' (asleep)' : ''}`];
  }
}

/** `part` is `INPUT`, or a name that `world.inspect.hashes()` gives. */
export function valuesOf(sim: Sim, part: string): PartValues {
  const { world } = sim;
  if (part === INPUT) return new Map(inputValues(sim));
  if (part === 'entities') return new Map(entityValues(world));
  if (!part.startsWith(RESOURCE))
    return new Map(componentValues(world, part.replace(COMPONENT, '')));
  const name = part.slice(RESOURCE.length);
  return resourceValues(name, world.inspect.resources()[name]);
}
