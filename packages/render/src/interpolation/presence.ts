import type { AnyComponent, Entity, ReadonlyWorld } from '@playhead/core';

/** Which entities had a component at the last tick, and which of them had just got it. */
export class Presence {
  entities: readonly Entity[] = [];
  /** Those that were not there, or were someone else, the tick before. */
  readonly newcomers: Entity[] = [];
  private refs = new Float64Array(0);
  /** Per id, the edition of `entities` that last listed it. */
  editions = new Uint32Array(0);
  edition = 1;

  constructor(private readonly component: AnyComponent) {}

  has(entity: Entity): boolean {
    return this.editions[entity] === this.edition;
  }

  /** Makes everyone a newcomer at the next update. */
  forget(world: ReadonlyWorld): void {
    if (this.refs.length !== world.capacity + 1) {
      this.refs = new Float64Array(world.capacity + 1);
      this.editions = new Uint32Array(world.capacity + 1);
    }
    this.entities = [];
    this.edition++;
  }

  update(world: ReadonlyWorld): void {
    const { newcomers, refs, editions, edition } = this;
    const entities = world.query(this.component);
    newcomers.length = 0;
    if (entities === this.entities) return;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const ref = world.ref(entity);
      if (editions[entity] !== edition || refs[entity] !== ref) newcomers.push(entity);
      editions[entity] = edition + 1;
      refs[entity] = ref;
    }
    this.entities = entities;
    this.edition++;
  }
}
