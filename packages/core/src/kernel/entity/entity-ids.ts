import type { Hasher } from '../state/hasher';
import { byName } from '../state/plain-data';
import { type Entity, IDS, idOf, type Ref } from './entity';

/** The stages of an id's life, in order. */
const FREE = 0;
export const AWAKE = 1;
export const ASLEEP = 2;
/** Despawned, but in queries until the phase ends. */
export const DESPAWNING = 3;
/** Out of queries, but readable until the next tick begins, so that events about it make sense. */
const GONE = 4;

export function isLiving(stage: number): boolean {
  return stage === AWAKE || stage === ASLEEP;
}

export interface EntityIdsSnapshot {
  readonly stages: Uint8Array;
  readonly generations: Uint32Array;
  readonly prefabNames: readonly string[];
  readonly free: readonly Entity[];
  readonly gone: readonly Entity[];
  readonly pools: ReadonlyMap<string, readonly Entity[]>;
}

function copyPools(pools: EntityIdsSnapshot['pools']): Map<string, Entity[]> {
  const copy = new Map<string, Entity[]>();
  for (const [name, ids] of pools) copy.set(name, ids.slice());
  return copy;
}

/** Hands out entity ids and takes them back. Ids start at 1. */
export class EntityIds {
  highestId = 0;
  readonly stages: Uint8Array;
  readonly #generations: Uint32Array;
  prefabNames = [''];
  pools = new Map<string, Entity[]>();
  #free: Entity[] = [];
  #gone: Entity[] = [];
  #lastName = '';
  #lastPool: Entity[] | undefined;

  constructor(readonly capacity: number) {
    this.stages = new Uint8Array(capacity + 1);
    this.#generations = new Uint32Array(capacity + 1);
  }

  isAlive(entity: Entity): boolean {
    return isLiving(this.stages[entity]);
  }

  ref(entity: Entity): Ref {
    return (this.#generations[entity] * IDS + entity) as Ref;
  }

  deref(ref: Ref): Entity | undefined {
    const entity = idOf(ref);
    return this.isAlive(entity) && this.ref(entity) === ref ? entity : undefined;
  }

  unusedId(): Entity {
    const id = this.#free.pop();
    if (id !== undefined) return id;
    if (this.highestId === this.capacity) {
      throw new Error(`The world is full at ${this.capacity} entities: raise its "capacity"`);
    }
    this.prefabNames.push('');
    return ++this.highestId as Entity;
  }

  allocate(prefabName: string): Entity {
    const entity = this.#poolOf(prefabName)?.pop() ?? this.unusedId();
    this.stages[entity] = AWAKE;
    this.#generations[entity]++;
    this.prefabNames[entity] = prefabName;
    return entity;
  }

  retire(entity: Entity): void {
    this.stages[entity] = GONE;
    this.#gone.push(entity);
  }

  recycle(): void {
    for (let entity = this.#gone.pop(); entity !== undefined; entity = this.#gone.pop()) {
      this.stages[entity] = FREE;
      (this.#poolOf(this.prefabNames[entity]) ?? this.#free).push(entity);
    }
  }

  /** Things come and go in bursts of one kind, so the last pool is kept at hand. */
  #poolOf(prefabName: string): Entity[] | undefined {
    if (prefabName !== this.#lastName || !this.#lastPool) {
      this.#lastName = prefabName;
      this.#lastPool = this.pools.get(prefabName);
    }
    return this.#lastPool;
  }

  /** The free lists count as state: they decide later ids, and so the order of later queries. */
  hash(hasher: Hasher): void {
    for (let id = 1; id <= this.highestId; id++) {
      hasher.word(this.#generations[id] * 8 + this.stages[id]);
    }
    for (const ids of [this.#free, this.#gone, ...byName(this.pools).map(([, pool]) => pool)]) {
      hasher.word(~ids.length);
      for (const id of ids) hasher.word(id);
    }
  }

  snapshot(): EntityIdsSnapshot {
    return {
      stages: this.stages.slice(0, this.highestId + 1),
      generations: this.#generations.slice(0, this.highestId + 1),
      prefabNames: this.prefabNames.slice(),
      free: this.#free.slice(),
      gone: this.#gone.slice(),
      pools: copyPools(this.pools),
    };
  }

  restore(snapshot: EntityIdsSnapshot): void {
    const { length } = snapshot.stages;
    this.stages.fill(FREE, length, this.highestId + 1).set(snapshot.stages);
    this.#generations.fill(0, length, this.highestId + 1).set(snapshot.generations);
    this.highestId = length - 1;
    this.prefabNames = snapshot.prefabNames.slice();
    this.#free = snapshot.free.slice();
    this.#gone = snapshot.gone.slice();
    this.pools = copyPools(snapshot.pools);
    this.#lastPool = undefined;
  }
}
