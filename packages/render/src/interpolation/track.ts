import type { Component, Entity, ReadonlyWorld } from '@playhead/core';
import type { Presence } from './presence';

type Column = Float64Array | Int32Array;

function blend(previous: number, value: number, lag: number, period: number): number {
  let change = value - previous;
  if (2 * Math.abs(change) > period) change -= period * Math.round(change / period);
  return value - change * lag;
}

/** One numeric field of every entity, over the last two ticks. */
export class Track {
  /** The span after which values repeat, as angles do; they then blend the short way round. */
  period = Number.POSITIVE_INFINITY;
  /** The world's own column, and its values a tick ago. Only the track may write to either. */
  live: Column = new Float64Array(0);
  previous = new Float64Array(0);
  private latest = new Float64Array(0);

  constructor(
    readonly component: Component,
    readonly field: string,
    readonly presence: Presence,
  ) {
    const kind = component.schema[field]?.kind;
    if (kind !== 'f64' && kind !== 'i32') {
      throw new Error(`${component.name}.${field} can't be tracked: it is not a numeric field`);
    }
  }

  /** The value `lag` ticks before the last one ended, for a `lag` from 0 to 1. */
  at(entity: Entity, lag: number): number {
    const value = this.live[entity];
    if (!this.presence.has(entity)) return value;
    return blend(this.previous[entity], value, lag, this.period);
  }

  /**
   * As `at`, for many entities: writes into `values`, indexed by entity. Those that lacked
   * the component at the last tick get `absent`, if it is given.
   */
  fill(values: Float64Array, entities: readonly Entity[], lag: number, absent?: number): void {
    const { live, previous, period } = this;
    const { editions, edition } = this.presence;
    const half = period / 2;
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      const change = live[entity] - previous[entity];
      // The usual case makes no call, which would box its numbers.
      if (editions[entity] === edition && Math.abs(change) <= half) {
        values[entity] = live[entity] - change * lag;
      } else {
        this.fillUnusual(values, entity, lag, absent);
      }
    }
  }

  /** Starts afresh in a world, with everything at rest. */
  restart(world: ReadonlyWorld): void {
    this.live = world.store(this.component)[this.field] as Column;
    if (this.latest.length !== this.live.length) {
      this.latest = new Float64Array(this.live.length);
      this.previous = new Float64Array(this.live.length);
    }
    this.copyLive(this.latest);
    this.copyLive(this.previous);
  }

  record(): void {
    const spare = this.previous;
    this.previous = this.latest;
    this.latest = spare;
    this.copyLive(spare);
    for (const entity of this.presence.newcomers) this.snap(entity);
  }

  /** How far an entity's value has been changed since the last tick was recorded, the short way round. */
  changeOf(entity: Entity): number {
    const value = this.live[entity];
    return value - blend(this.latest[entity], value, 1, this.period);
  }

  /** Takes the values as those of the last tick. Each keeps its pace. */
  correct(): void {
    const { live, previous, latest } = this;
    for (const entity of this.presence.entities) previous[entity] += live[entity] - latest[entity];
    this.copyLive(latest);
    for (const entity of this.presence.newcomers) this.snap(entity);
  }

  /** Shows the entity at its new value for the whole of this tick. */
  snap(entity: Entity): void {
    this.previous[entity] = this.live[entity];
  }

  private fillUnusual(values: Float64Array, entity: Entity, lag: number, absent?: number): void {
    values[entity] =
      absent === undefined || this.presence.has(entity) ? this.at(entity, lag) : absent;
  }

  private copyLive(target: Float64Array): void {
    target.set(this.live.subarray(0, (this.presence.entities.at(-1) ?? 0) + 1));
  }
}
