import type { FieldValue } from '../../kernel/component/field';
import { BitSet } from '../../kernel/entity/bit-set';
import { isLiving } from '../../kernel/entity/entity-ids';
import type { SaveContents, SavedEntity } from './contents';
import type { SavedComponent, SavedState, SaveFile } from './format';

type Entities = ReadonlyMap<number, SavedEntity>;

function toEntities({ ids, components }: SavedState): Entities {
  const entities = new Map<number, SavedEntity>();
  for (const [id, stage] of ids.stages.entries()) {
    if (isLiving(stage)) entities.set(id, { prefab: ids.prefabNames[id], components: {} });
  }
  for (const { name, members, hashed, columns } of components) {
    const owners = new BitSet(ids.stages.length);
    owners.words.set(members);
    for (const [id, entity] of entities) {
      if (!owners.has(id)) continue;
      const values = hashed.map((field) => [field, columns[field][id]]);
      entity.components[name] = Object.fromEntries(values);
    }
  }
  return entities;
}

/** The layout is left blank, so that each value is checked against the field that takes it. */
function toComponents(entities: Entities, idCount: number): SavedComponent[] {
  const tables = new Map<string, { members: BitSet; columns: Record<string, FieldValue[]> }>();
  for (const [id, { components }] of entities) {
    for (const [name, values] of Object.entries(components)) {
      const table = tables.get(name) ?? { members: new BitSet(idCount - 1), columns: {} };
      tables.set(name, table);
      table.members.add(id);
      for (const [field, value] of Object.entries(values)) {
        table.columns[field] ??= Array.from({ length: idCount });
        table.columns[field][id] = value;
      }
    }
  }
  return [...tables].map(([name, { members, columns }]) => ({
    name,
    members: members.words,
    layout: '',
    hashed: Object.keys(columns).sort(),
    columns,
  }));
}

/** Lets a game's `migrate` change a save, as entities and resources by name. */
export function migrated(file: SaveFile, migrate: (save: SaveContents) => void): SaveFile {
  const { state } = file;
  const entities = toEntities(state);
  const before = new Map(state.resources.map((resource) => [resource.name, resource]));
  const contents: SaveContents = {
    rules: file.build.rules,
    options: { ...file.options },
    data: file.data && JSON.parse(file.data),
    entities: [...entities.values()],
    resources: Object.fromEntries(
      state.resources.map(({ name, value }) => [name, value as Record<string, unknown>]),
    ),
  };
  migrate(contents);
  const resources = Object.entries(contents.resources).map(([name, value]) => {
    // One that was moved to a new name is still of its own kind.
    const moved = state.resources.find((resource) => resource.value === value);
    return { ...(moved ?? before.get(name) ?? { initial: {} }), name, value };
  });
  return {
    ...file,
    options: contents.options,
    data: JSON.stringify(contents.data),
    state: { ...state, components: toComponents(entities, state.ids.stages.length), resources },
  };
}
