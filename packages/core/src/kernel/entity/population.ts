import { type FilledComponent, isFilled, type Part } from '../component/component';
import type { Prefab } from '../component/prefab';
import type { Table } from '../component/table';
import { Tables, type TablesSnapshot } from '../component/tables';
import { Membership } from '../query/membership';
import type { RunSettings } from '../world/world';
import type { Entity } from './entity';
import { ASLEEP, AWAKE, DESPAWNING, EntityIds, type EntityIdsSnapshot } from './entity-ids';

/** A prefab, worked out for one world and its tuning. */
interface ResolvedPrefab {
  readonly tables: readonly Table[];
  readonly values: readonly { table: Table; values: FilledComponent['values'] }[];
}

const EMPTY: ResolvedPrefab = { tables: [], values: [] };

export interface PopulationSnapshot {
  readonly ids: EntityIdsSnapshot;
  readonly tables: TablesSnapshot;
}

/** One world's entities: their birth, their components, and their death. */
export class Population {
  readonly ids: EntityIds;
  readonly membership: Membership;
  readonly tables: Tables;
  /** Clear it when the tuning changes. */
  readonly resolvedPrefabs = new Map<Prefab, ResolvedPrefab>();
  /** Per id, the prefab whose components it has exactly, if that is known. Only a shortcut. */
  readonly #builtFrom: (ResolvedPrefab | undefined)[] = [undefined];
  readonly #despawning: Entity[] = [];
  readonly #settings: RunSettings;

  constructor(capacity: number, settings: RunSettings) {
    this.#settings = settings;
    this.ids = new EntityIds(capacity);
    this.membership = new Membership(this.ids);
    this.tables = new Tables(this.ids, this.membership, settings);
  }

  spawn(prefab: Prefab | undefined): Entity {
    const resolved = prefab ? this.#resolve(prefab) : EMPTY;
    const entity = this.ids.allocate(prefab?.name ?? '');
    this.#build(entity, resolved);
    this.membership.setListed(entity, true);
    return entity;
  }

  add(entity: Entity, part: Part): void {
    const component = isFilled(part) ? part.component : part;
    const table = this.tables.of(component);
    if (!table.members.has(entity)) {
      this.tables.add(entity, table);
      this.#builtFrom[entity] = undefined;
      table.writeDefaults(entity);
      for (const required of component.requires) this.add(entity, required);
    }
    if (isFilled(part)) table.write(entity, part.values);
  }

  remove(entity: Entity, table: Table): void {
    this.tables.remove(entity, table);
    this.#builtFrom[entity] = undefined;
  }

  reserve(prefab: Prefab, count: number): void {
    const pool = this.ids.pools.get(prefab.name) ?? [];
    this.ids.pools.set(prefab.name, pool);
    while (pool.length < count) {
      const entity = this.ids.unusedId();
      this.#build(entity, this.#resolve(prefab));
      pool.push(entity);
    }
  }

  setAsleep(entity: Entity, isAsleep: boolean): void {
    if (!this.ids.isAlive(entity)) return;
    this.ids.stages[entity] = isAsleep ? ASLEEP : AWAKE;
    this.membership.setListed(entity, !isAsleep);
  }

  beginDespawn(entity: Entity): void {
    if (!this.ids.isAlive(entity)) return;
    this.ids.stages[entity] = DESPAWNING;
    this.#despawning.push(entity);
  }

  finishDespawns(): void {
    for (
      let entity = this.#despawning.pop();
      entity !== undefined;
      entity = this.#despawning.pop()
    ) {
      this.membership.setListed(entity, false);
      this.ids.retire(entity);
    }
  }

  snapshot(): PopulationSnapshot {
    return { ids: this.ids.snapshot(), tables: this.tables.snapshot() };
  }

  restore(snapshot: PopulationSnapshot): void {
    const usedUpTo = this.ids.highestId;
    this.ids.restore(snapshot.ids);
    this.tables.restore(snapshot.tables, usedUpTo);
    const { stages, highestId } = this.ids;
    for (let id = Math.max(usedUpTo, highestId); id > 0; id--) {
      this.membership.setListed(id as Entity, stages[id] === AWAKE);
    }
    this.#builtFrom.fill(undefined);
    while (this.#builtFrom.length <= highestId) this.#builtFrom.push(undefined);
  }

  #build(entity: Entity, resolved: ResolvedPrefab): void {
    if (this.#builtFrom[entity] !== resolved) this.#matchComponents(entity, resolved);
    for (const table of resolved.tables) table.writeDefaults(entity);
    for (const { table, values } of resolved.values) table.write(entity, values);
  }

  #matchComponents(entity: Entity, resolved: ResolvedPrefab): void {
    for (const table of this.tables.all) {
      if (table.members.has(entity) && !resolved.tables.includes(table)) this.remove(entity, table);
    }
    for (const table of resolved.tables) this.tables.add(entity, table);
    this.#builtFrom[entity] = resolved;
  }

  #resolve(prefab: Prefab): ResolvedPrefab {
    let resolved = this.resolvedPrefabs.get(prefab);
    if (!resolved) {
      const parts = prefab.parts(this.#settings);
      const components = new Set(parts.map((part) => (isFilled(part) ? part.component : part)));
      // A set's loop also visits what is added on the way.
      for (const { requires } of components) for (const other of requires) components.add(other);
      resolved = {
        tables: [...components].map((component) => this.tables.of(component)),
        values: parts.filter(isFilled).map(({ component, values }) => ({
          table: this.tables.of(component),
          values,
        })),
      };
      this.resolvedPrefabs.set(prefab, resolved);
    }
    return resolved;
  }
}
