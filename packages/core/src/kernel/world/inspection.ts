import type { FieldValue, Scalar } from '../component/field';
import type { Entity } from '../entity/entity';
import { ASLEEP } from '../entity/entity-ids';
import type { Population } from '../entity/population';
import type { Events } from '../event/event';
import type { Resources } from '../state/resources';
import { digestsOf } from './digests';
import type { Inspection } from './world';

function withListsAsText(values: Record<string, FieldValue>): Record<string, Scalar> {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'object') values[name] = JSON.stringify(value);
  }
  return values as Record<string, Scalar>;
}

export function inspect(population: Population, resources: Resources, events: Events): Inspection {
  const { ids, tables } = population;
  return {
    entities: () =>
      Array.from({ length: ids.highestId }, (_, i) => (i + 1) as Entity).filter((entity) =>
        ids.isAlive(entity),
      ),
    entity: (entity) => ({
      prefab: ids.prefabNames[entity] ?? '',
      isAsleep: ids.stages[entity] === ASLEEP,
      components: Object.fromEntries(
        tables
          .inNameOrder()
          .filter((table) => table.members.has(entity))
          .map((table) => [table.name, withListsAsText(table.read(entity))]),
      ),
    }),
    resources: () => resources.values(),
    eventTypes: () => events.types(),
    hashes: () => digestsOf(population, resources, Infinity) as Record<string, string>,
  };
}
