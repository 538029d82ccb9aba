import {
  type AnyComponent,
  type Component,
  type Entity,
  Position,
  type ReadonlyWorld,
  Rotation,
  TAU,
  Teleported,
  WrapArea,
} from '@playhead/core';
import { Glides } from './glides';
import { Presence } from './presence';
import { Track } from './track';

/** Where an entity is drawn, and which way it points. */
export interface Place {
  x: number;
  y: number;
  angle: number;
}

/** Many places, in arrays indexed by entity. */
export type Places = { readonly [Field in keyof Place]: ArrayLike<number> };

/** Not a literal: one that held arrays would make V8 allocate for every number put in a `Place`. */
function createPlaces(length: number): Record<keyof Place, Float64Array> {
  const columns = ['x', 'y', 'angle'].map((field) => [field, new Float64Array(length)]);
  return Object.fromEntries(columns);
}

/** The last two ticks of the fields that are drawn, so that frames can fall between them. */
export class History {
  /** How far, in ticks, the frame being drawn is behind the last tick. */
  lag = 0;
  readonly x: Track;
  readonly y: Track;
  readonly angle: Track;
  private readonly turning: Presence;
  private readonly presences = new Map<AnyComponent, Presence>();
  private readonly tracks: Track[] = [];
  private readonly glides = new Glides();
  private places = createPlaces(0);
  private world: ReadonlyWorld | undefined;
  private tick = 0;

  constructor() {
    this.x = this.track(Position, 'x');
    this.y = this.track(Position, 'y');
    this.angle = this.track(Rotation, 'angle');
    this.angle.period = TAU;
    this.turning = this.presenceOf(Rotation);
  }

  /** Whether the three tracks say all: nothing glides, and nothing has started or stopped turning since the tick. */
  get isPlain(): boolean {
    return this.glides.isEmpty && this.world?.query(Rotation) === this.turning.entities;
  }

  track(definition: AnyComponent, field: string): Track {
    const component = definition as Component;
    let track = this.tracks.find((known) => known.component === component && known.field === field);
    if (!track) {
      track = new Track(component, field, this.presenceOf(component));
      if (this.world) track.restart(this.world);
      this.tracks.push(track);
    }
    return track;
  }

  /** Forgets the past: for a new run, or after a seek. */
  restart(world: ReadonlyWorld): void {
    this.world = world;
    if (this.places.x.length <= world.capacity) this.places = createPlaces(world.capacity + 1);
    for (const presence of this.presences.values()) {
      presence.forget(world);
      presence.update(world);
    }
    for (const track of this.tracks) track.restart(world);
    this.glides.clear();
    this.catchUp(world);
  }

  /** Takes in the tick that has just run. */
  record(world: ReadonlyWorld): void {
    if (world.tick !== this.tick + 1) {
      this.restart(world);
      return;
    }
    for (const presence of this.presences.values()) presence.update(world);
    for (const track of this.tracks) track.record();
    for (const { entity } of world.events(Teleported)) {
      for (const track of this.tracks) track.snap(entity);
    }
    this.glides.fade(world);
    this.catchUp(world);
  }

  /** Takes in a rollback that has ended on the same tick. What moved no further than `longest` glides. */
  correct(world: ReadonlyWorld, longest: number): void {
    for (const presence of this.presences.values()) presence.update(world);
    const { entities, newcomers } = this.presenceOf(Position);
    const newlyTurning = new Set(this.turning.newcomers);
    const isNew = new Set(newcomers);
    for (const entity of entities) {
      if (isNew.has(entity)) continue;
      const hasTurned = this.turning.has(entity) && !newlyTurning.has(entity);
      const angle = hasTurned ? this.angle.changeOf(entity) : 0;
      const moved = { x: this.x.changeOf(entity), y: this.y.changeOf(entity), angle };
      this.glides.hide(world, entity, moved, longest);
    }
    for (const track of this.tracks) track.correct();
    this.glides.forgetDead(world);
  }

  /** Writes into `place` and returns it, so that a loop need make no garbage. */
  placeOf(entity: Entity, place: Place): Place {
    place.x = this.x.at(entity, this.lag);
    place.y = this.y.at(entity, this.lag);
    place.angle = this.turns(entity) ? this.angle.at(entity, this.lag) : 0;
    this.glides.shift(entity, place, this.lag);
    return place;
  }

  placesOf(entities: readonly Entity[]): Places {
    const { places, lag } = this;
    this.x.fill(places.x, entities, lag);
    this.y.fill(places.y, entities, lag);
    this.angle.fill(places.angle, entities, lag, 0);
    // They differ only where the world was changed between ticks.
    const turningNow = this.world?.query(Rotation) ?? [];
    if (turningNow !== this.turning.entities) this.angle.fill(places.angle, turningNow, lag);
    this.glides.shiftAll(places, lag);
    return places;
  }

  /** Without this check a reused id would show the angle of its last owner. */
  private turns(entity: Entity): boolean {
    return this.turning.has(entity) || this.world?.has(entity, Rotation) === true;
  }

  private catchUp(world: ReadonlyWorld): void {
    const { width, height } = world.resource(WrapArea);
    this.x.period = width || Number.POSITIVE_INFINITY;
    this.y.period = height || Number.POSITIVE_INFINITY;
    this.tick = world.tick;
    this.lag = 0;
  }

  private presenceOf(component: AnyComponent): Presence {
    let presence = this.presences.get(component);
    if (!presence) {
      presence = new Presence(component);
      this.presences.set(component, presence);
      if (this.world) {
        presence.forget(this.world);
        presence.update(this.world);
      }
    }
    return presence;
  }
}
