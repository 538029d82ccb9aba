import type { Entity, ReadonlyWorld, Ref } from '@playhead/core';

/** The share of an error that is left after a tick, so that a tenth is left after eight. */
const KEPT = 0.75;
const UNSEEN = 0.01;

interface Offset {
  x: number;
  y: number;
  angle: number;
}

/** After a rollback, things are still drawn where they were, and glide from there to where they are. */
export class Glides {
  private readonly offsets = new Map<Entity, Offset & { readonly ref: Ref }>();

  get isEmpty(): boolean {
    return this.offsets.size === 0;
  }

  clear(): void {
    this.offsets.clear();
  }

  /** Hides a move, unless the entity would then be drawn further than `longest` from its place. */
  hide(world: ReadonlyWorld, entity: Entity, moved: Offset, longest: number): void {
    if (moved.x === 0 && moved.y === 0 && moved.angle === 0) return;
    const { x = 0, y = 0, angle = 0 } = this.offsets.get(entity) ?? {};
    const offset = { x: x - moved.x, y: y - moved.y, angle: angle - moved.angle };
    if (Math.hypot(offset.x, offset.y) > longest) this.offsets.delete(entity);
    else this.offsets.set(entity, { ...offset, ref: world.ref(entity) });
  }

  forgetDead(world: ReadonlyWorld): void {
    for (const [entity, { ref }] of this.offsets) {
      if (world.ref(entity) !== ref) this.offsets.delete(entity);
    }
  }

  /** Call it after each tick. */
  fade(world: ReadonlyWorld): void {
    this.forgetDead(world);
    for (const [entity, offset] of this.offsets) {
      if (Math.hypot(offset.x, offset.y, offset.angle) < UNSEEN) this.offsets.delete(entity);
      offset.x *= KEPT;
      offset.y *= KEPT;
      offset.angle *= KEPT;
    }
  }

  shift(entity: Entity, place: Offset, lag: number): void {
    const offset = this.offsets.size === 0 ? undefined : this.offsets.get(entity);
    if (!offset) return;
    const scale = KEPT ** -lag;
    place.x += scale * offset.x;
    place.y += scale * offset.y;
    place.angle += scale * offset.angle;
  }

  /** Also writes to entities that weren't asked for, whose places nobody reads. */
  shiftAll(places: Record<keyof Offset, Float64Array>, lag: number): void {
    const scale = KEPT ** -lag;
    for (const [entity, { x, y, angle }] of this.offsets) {
      places.x[entity] += scale * x;
      places.y[entity] += scale * y;
      places.angle[entity] += scale * angle;
    }
  }
}
