import { type FilledComponent, isFilled, type Part } from '../component/component';
import type { Prefab } from '../component/prefab';
import type { Table } from '../component/table';
import { Tables, type TablesSnapshot } from '../component/tables';
import { Membership } from '../query/membership';
import type { RunSettings } from '../world/world';
import type { Entity } from './entity';
import { ASLEEP, AWAKE, DOOMED, Roster, type RosterSnapshot } from './roster';

/** A prefab, worked out for one world and its tuning. */
interface Mould {
  readonly tables: readonly Table[];
  readonly values: readonly { table: Table; values: FilledComponent['values'] }[];
}

const EMPTY: Mould = { tables: [], values: [] };

export interface PopulationSnapshot {
  readonly roster: RosterSnapshot;
  readonly tables: TablesSnapshot;
  readonly bytes: number;
}

/** One world's entities: their birth, their components, and their death. */
export class Population {
  readonly roster: Roster;
  readonly membership: Membership;
  readonly tables: Tables;
  /** Clear it when the tuning changes. */
  readonly moulds = new Map<Prefab, Mould>();
  /** Per id, the mould whose components it has exactly, if that is known. Only a shortcut. */
  readonly #shapes: (Mould | undefined)[] = [undefined];
  readonly #doomed: Entity[] = [];
  readonly #settings: RunSettings;

  constructor(capacity: number, settings: RunSettings) {
    this.#settings = settings;
    this.roster = new Roster(capacity);
    this.membership = new Membership(this.roster);
    this.tables = new Tables(this.roster, this.membership);
  }

  spawn(prefab: Prefab | undefined): Entity {
    const mould = prefab ? this.#mouldOf(prefab) : EMPTY;
    const entity = this.roster.enrol(prefab?.name ?? '');
    this.#cast(entity, mould);
    this.membership.setListed(entity, true);
    return entity;
  }

  add(entity: Entity, part: Part): void {
    const table = this.tables.of(isFilled(part) ? part.component : part);
    if (!table.members.has(entity)) {
      this.tables.add(entity, table);
      this.#shapes[entity] = undefined;
      table.writeDefaults(entity);
      for (const required of table.component.requires) this.add(entity, required);
    }
    if (isFilled(part)) table.write(entity, part.values);
  }

  remove(entity: Entity, table: Table): void {
    this.tables.remove(entity, table);
    this.#shapes[entity] = undefined;
  }

  reserve(prefab: Prefab, count: number): void {
    const pool = this.roster.pools.get(prefab.name) ?? [];
    this.roster.pools.set(prefab.name, pool);
    while (pool.length < count) {
      const entity = this.roster.unusedId();
      this.#cast(entity, this.#mouldOf(prefab));
      pool.push(entity);
    }
  }

  setAsleep(entity: Entity, isAsleep: boolean): void {
    if (!this.roster.isAlive(entity)) return;
    this.roster.stages[entity] = isAsleep ? ASLEEP : AWAKE;
    this.membership.setListed(entity, !isAsleep);
  }

  doom(entity: Entity): void {
    if (!this.roster.isAlive(entity)) return;
    this.roster.stages[entity] = DOOMED;
    this.#doomed.push(entity);
  }

  retireDoomed(): void {
    for (let entity = this.#doomed.pop(); entity !== undefined; entity = this.#doomed.pop()) {
      this.membership.setListed(entity, false);
      this.roster.retire(entity);
    }
  }

  snapshot(): PopulationSnapshot {
    // Eight bytes for each field of each id, and two fields' worth for the roster.
    let fields = 2;
    for (const { isBlank, columns } of this.tables.all) {
      if (!isBlank) fields += Object.keys(columns).length;
    }
    const bytes = 8 * fields * (this.roster.highestId + 1);
    return { roster: this.roster.snapshot(), tables: this.tables.snapshot(), bytes };
  }

  restore(snapshot: PopulationSnapshot): void {
    const usedUpTo = this.roster.highestId;
    this.roster.restore(snapshot.roster);
    this.tables.restore(snapshot.tables, usedUpTo);
    const { stages, highestId } = this.roster;
    for (let id = Math.max(usedUpTo, highestId); id > 0; id--) {
      this.membership.setListed(id as Entity, stages[id] === AWAKE);
    }
    this.#shapes.fill(undefined);
    while (this.#shapes.length <= highestId) this.#shapes.push(undefined);
  }

  #cast(entity: Entity, mould: Mould): void {
    if (this.#shapes[entity] !== mould) this.#shape(entity, mould);
    for (const table of mould.tables) table.writeDefaults(entity);
    for (const { table, values } of mould.values) table.write(entity, values);
  }

  #shape(entity: Entity, mould: Mould): void {
    for (const table of this.tables.all) {
      if (table.members.has(entity) && !mould.tables.includes(table)) this.remove(entity, table);
    }
    for (const table of mould.tables) this.tables.add(entity, table);
    this.#shapes[entity] = mould;
  }

  #mouldOf(prefab: Prefab): Mould {
    let mould = this.moulds.get(prefab);
    if (!mould) {
      const parts = prefab.parts(this.#settings);
      const components = new Set(parts.map((part) => (isFilled(part) ? part.component : part)));
      // A set's loop also visits what is added on the way.
      for (const { requires } of components) for (const other of requires) components.add(other);
      mould = {
        tables: [...components].map((component) => this.tables.of(component)),
        values: parts.filter(isFilled).map(({ component, values }) => ({
          table: this.tables.of(component),
          values,
        })),
      };
      this.moulds.set(prefab, mould);
    }
    return mould;
  }
}
