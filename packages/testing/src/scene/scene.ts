import {
  type Actions,
  type AnyComponent,
  createSim,
  type Entity,
  type Exclusion,
  type Game,
  type ReadonlyWorld,
  type Sim,
  type SimOptions,
  type Status,
  type World,
} from '@playhead/core';

/** How an arranged run starts. */
export interface ArrangeOptions<T extends object = object> extends Omit<SimOptions<T>, 'record'> {
  /** The names of plugins and systems to leave out, such as those that would spawn into the scene. */
  readonly omit?: readonly string[];
}

function omitting<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  names: readonly string[],
): Game<A, S, T> {
  const known = new Set<string>();
  function isKept({ name }: { name: string }): boolean {
    known.add(name);
    return !names.includes(name);
  }
  function kept(systems: Game['systems'] = {}): Game['systems'] {
    return Object.fromEntries(
      Object.entries(systems).map(([phase, list]) => [phase, list.filter(isKept)]),
    );
  }
  const plugins = game.plugins
    .map((plugin) => ({ ...plugin, systems: kept(plugin.systems) }))
    .filter(isKept);
  const systems = kept(game.systems);
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) {
    throw new Error(
      `No plugin or system is called "${unknown}": there are ${[...known].join(', ')}`,
    );
  }
  return { ...game, plugins, systems };
}

/** Starts a run, and lets `setUp` change its world before the first tick. */
export function arrange<A extends Actions, S extends Status, T extends object>(
  game: Game<A, S, T>,
  setUp: (world: World) => void,
  { omit = [], ...start }: ArrangeOptions<NoInfer<T>> = {},
): Sim<A, S, T> {
  const sim = createSim(omitting(game, omit), start);
  setUp(sim.world);
  return sim;
}

/** Despawns every entity that has any of these components. Sleepers stay. */
export function despawnAll(world: World, ...components: AnyComponent[]): void {
  for (const component of components) {
    for (const entity of world.query(component)) world.despawn(entity);
  }
}

/** The one entity that matches a query. Throws if there is none, or more. */
export function theOnly(
  world: ReadonlyWorld,
  first: AnyComponent,
  ...more: (AnyComponent | Exclusion)[]
): Entity {
  const found = world.query(first, ...more);
  if (found.length === 1) return found[0];
  throw new Error(`Expected one entity with ${first.name}, but ${found.length} match`);
}
