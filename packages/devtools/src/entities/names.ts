import type { Entity, Inspection, ReadonlyWorld } from '@playhead/core';
import { inReadingOrder, originOf } from '../state/origin';

/** How many entities are compared to learn what tells them apart. */
const MOST_COMPARED = 1000;
const MOST_TRAITS = 3;
/** Longer text is data, and no name. */
const LONGEST_WORD = 24;
/** Numbers change too often to name anything, unless they are called one of these. */
const NAMING_NUMBER = /^(kind|type|size|tier|level|team|lane|player|id)$/;

type Report = ReturnType<Inspection['entity']>;

/** Entities of one prefab, or else with the same leading component. */
interface Kind {
  count: number;
  /** How many have each trait. */
  readonly traits: Map<string, number>;
}

function kindOf({ prefab, components }: Report): string {
  const names = Object.keys(components);
  const isTelling = (name: string): boolean => !['Position', 'Velocity', 'Rotation'].includes(name);
  return prefab || (inReadingOrder(names).find(isTelling) ?? names[0] ?? 'Entity');
}

function traitOf(key: string, value: unknown): string[] {
  if (typeof value === 'string') {
    const isWord = value !== '' && value.length <= LONGEST_WORD && !value.startsWith('[');
    return isWord ? [value] : [];
  }
  return Number.isInteger(value) && NAMING_NUMBER.test(key) ? [`${key} ${value}`] : [];
}

/** All that might tell an entity from others of its kind, the likeliest first. */
function traitsOf({ components }: Report): Set<string> {
  const names = inReadingOrder(Object.keys(components));
  const values = names
    .filter((name) => originOf(name) !== 'engine')
    .flatMap((name) => Object.entries(components[name]))
    .flatMap(([key, value]) => traitOf(key, value));
  return new Set([...values, ...names]);
}

/** Names a world's entities by what tells them apart, such as `Treasure bone` or `Ship player 1`. */
export class EntityNames {
  /** Every entity. Those of rare kinds come first, so that the player is not lost among the coins. */
  readonly entities: readonly Entity[];
  private readonly kinds = new Map<string, Kind>();

  constructor(private readonly world: ReadonlyWorld) {
    const all = world.inspect.entities();
    const compared = all.slice(0, MOST_COMPARED).map((entity) => {
      const report = world.inspect.entity(entity);
      const name = kindOf(report);
      const kind = this.kinds.get(name) ?? { count: 0, traits: new Map<string, number>() };
      this.kinds.set(name, kind);
      kind.count++;
      for (const trait of traitsOf(report))
        kind.traits.set(trait, (kind.traits.get(trait) ?? 0) + 1);
      return { entity, kind, name, isAsleep: Number(report.isAsleep) };
    });
    compared.sort(
      (a, b) =>
        a.isAsleep - b.isAsleep || a.kind.count - b.kind.count || a.name.localeCompare(b.name),
    );
    this.entities = [...compared.map(({ entity }) => entity), ...all.slice(MOST_COMPARED)];
  }

  of(entity: Entity): string {
    const report = this.world.inspect.entity(entity);
    const name = kindOf(report);
    const kind = this.kinds.get(name);
    const traits = [...traitsOf(report)].filter(
      (trait) => kind && trait !== name && kind.traits.get(trait) !== kind.count,
    );
    return [name, ...traits.slice(0, MOST_TRAITS)].join(' ');
  }
}

/** A name that needs no comparing, such as `Treasure #12`. */
export function shortName(world: ReadonlyWorld, entity: Entity): string {
  return `${kindOf(world.inspect.entity(entity))} #${entity}`;
}
