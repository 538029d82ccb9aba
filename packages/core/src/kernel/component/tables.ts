import { lowestId, wordsFor } from '../entity/bit-set';
import type { Entity } from '../entity/entity';
import { type EntityIds, isLiving } from '../entity/entity-ids';
import type { Match, Membership } from '../query/membership';
import { cacheQueries, type Term } from '../query/query-cache';
import { byName } from '../state/plain-data';
import type { HashSteps } from '../state/steps';
import type { Version } from '../version/version';
import type { AnyComponent } from './component';
import { Table, type TableData } from './table';

interface TableSnapshot {
  /** A bit for each id that has the component. */
  readonly members: Int32Array;
  readonly data: TableData;
}

export type TablesSnapshot = ReadonlyMap<string, TableSnapshot>;

/** Every component's table in one world, each made on first use. */
export class Tables {
  readonly all: Table[] = [];
  readonly matchOf = cacheQueries((terms) => this.#watch(terms));
  readonly #byComponent = new Map<AnyComponent, Table>();
  readonly #named = new Map<string, Table>();
  #sorted: readonly Table[] = [];
  #living = new Int32Array(0);
  readonly #ids: EntityIds;
  readonly #membership: Membership;

  readonly #run: Required<Version>;

  constructor(ids: EntityIds, membership: Membership, run: Required<Version>) {
    this.#run = run;
    this.#ids = ids;
    this.#membership = membership;
  }

  of(component: AnyComponent): Table {
    return this.#byComponent.get(component) ?? this.#claim(component);
  }

  add(entity: Entity, table: Table): void {
    if (!table.members.has(entity)) this.#membership.add(entity, table.token);
  }

  /** The entity must have the component. */
  remove(entity: Entity, table: Table): void {
    this.#membership.remove(entity, table.token);
  }

  inNameOrder(): readonly Table[] {
    if (this.#sorted.length < this.all.length) {
      this.#sorted = byName(this.#named).map(([, table]) => table);
    }
    return this.#sorted;
  }

  /** A table of `putOffFrom` entities or more gives the steps to its digest instead. */
  addDigests(digests: Record<string, string | HashSteps>, putOffFrom: number): void {
    for (const table of this.inNameOrder()) {
      const living = this.#livingIn(table);
      // Merely reading a store creates it, and reading must not show in the hash.
      if (living.length === 0) continue;
      digests[table.label] =
        living.length < putOffFrom ? table.digest(living) : table.digestLater(living);
    }
  }

  snapshot(): TablesSnapshot {
    const { highestId } = this.#ids;
    const saved = new Map<string, TableSnapshot>();
    for (const [name, table] of this.#named) {
      if (table.isBlank) continue;
      const members = table.members.words.slice(0, wordsFor(highestId));
      saved.set(name, { members, data: table.snapshot() });
    }
    return saved;
  }

  /** Call it after restoring the ids, with the highest id that was in use before. */
  restore(snapshot: TablesSnapshot, usedUpTo: number): void {
    for (const name of snapshot.keys()) if (!this.#named.has(name)) this.#create(name);
    const end = wordsFor(Math.max(usedUpTo, this.#ids.highestId));
    for (const [name, table] of this.#named) {
      const saved = snapshot.get(name);
      table.restore(saved?.data, usedUpTo);
      for (let index = 0; index < end; index++) {
        const wanted = saved?.members[index] ?? 0;
        for (let word = wanted ^ table.members.words[index]; word !== 0; word &= word - 1) {
          const entity = lowestId(index, word);
          if (table.members.has(entity)) this.remove(entity, table);
          else this.add(entity, table);
        }
      }
    }
  }

  /** Good until the next call. */
  #livingIn({ members: { words } }: Table): Int32Array {
    const { highestId, stages } = this.#ids;
    if (this.#living.length < highestId) this.#living = new Int32Array(2 * highestId);
    const living = this.#living;
    let count = 0;
    for (let index = 0, end = wordsFor(highestId); index < end; index++) {
      for (let word = words[index]; word !== 0; word &= word - 1) {
        const entity = lowestId(index, word);
        if (isLiving(stages[entity])) living[count++] = entity;
      }
    }
    return living.subarray(0, count);
  }

  #claim(component: AnyComponent): Table {
    if (typeof component !== 'function') {
      throw new Error('Expected a component made by defineComponent');
    }
    const { name } = component as AnyComponent;
    const table = this.#named.get(name) ?? this.#create(name);
    if (table.component) throw new Error(`Two components are called ${name}: rename one of them`);
    table.define(component, this.#run);
    this.#byComponent.set(component, table);
    return table;
  }

  #create(name: string): Table {
    const token = {};
    const { members } = this.#membership.watch([token], []);
    const table = new Table(name, this.#ids, token, members);
    this.#named.set(name, table);
    this.all.push(table);
    return table;
  }

  #watch(terms: readonly Term[]): Match {
    const required: object[] = [];
    const excluded: object[] = [];
    for (const term of terms) {
      if ('without' in term) excluded.push(this.of(term.without).token);
      else required.push(this.of(term).token);
    }
    if (required.length === 0) throw new Error('A query needs at least one component to look for');
    return this.#membership.watch(required, excluded);
  }
}
