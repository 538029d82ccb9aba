import type {
  AnyComponent,
  Component,
  Exclusion,
  Part,
  ReadonlyStore,
  Schema,
  Store,
  Values,
} from '../component/component';
import type { Scalar } from '../component/field';
import type { Prefab } from '../component/prefab';
import type { Entity, Ref } from '../entity/entity';
import type { EventType } from '../event/event';
import type { InputReader } from '../input/action';
import type { Random } from '../random/random';
import type { Option } from '../settings/option';
import type { DataSchema } from '../settings/start-data';
import type { Tuning } from '../settings/tuning';
import type { Immutable } from '../state/plain-data';
import type { Resource } from '../state/resource';
import type { Timer } from '../time/timer';

/** What a run was started with. */
export interface RunSettings {
  readonly seed: number;
  /** The version of the kernel and stock plugins to play by: the newest, unless the run is older. */
  readonly engine: number;
  /** The version of the game's rules to play by: the newest, unless an older replay is playing. */
  readonly rules: number;
  /** How many people play this run. They are numbered from 0. */
  readonly players: number;
  /** This run's tuning: the defaults, with any overrides. */
  tuning<T extends object>(tuning: Tuning<T>): Immutable<T>;
  /** This run's value for an option. */
  option(option: Option): number;
  /** The data that this run was started with, as the game's schema gave it back; `undefined` for none. */
  data<T>(schema: DataSchema<T>): Immutable<T> | undefined;
}

/** Everything that one entity has, by name. */
interface EntityReport {
  /** The prefab that it was spawned from, or `''`. */
  readonly prefab: string;
  readonly isAsleep: boolean;
  /** Each component's values. A list is given as its JSON, so that any two values compare with `===`. */
  readonly components: Readonly<Record<string, Readonly<Record<string, Scalar>>>>;
}

/** A world's contents by name, for tools that don't know the game's definitions. */
export interface Inspection {
  /** Every living entity in ascending order, sleepers included. */
  entities(): Entity[];
  /** A copy of what an entity has. */
  entity(entity: Entity): EntityReport;
  /** The live value of each resource in use. */
  resources(): Readonly<Record<string, object>>;
  /** The kinds of event that this tick has. */
  eventTypes(): EventType[];
  /** A hash for each part of the state, to tell where two worlds differ. */
  hashes(): Readonly<Record<string, string>>;
}

/** A world as views, bots and `status` see it. Nothing here changes a run's result. */
export interface ReadonlyWorld extends RunSettings {
  /** The number of the tick that is running, or that ran last; 0 during setup. */
  readonly tick: number;
  /** Seconds of game time since the start. It waits while a mode stops time, and `tick` goes on. */
  readonly time: number;
  /** Whether a mode has stopped game time in this tick. */
  readonly isTimeStopped: boolean;
  /** Seconds in a tick. */
  readonly dt: number;
  /** The highest id that an entity can have. */
  readonly capacity: number;
  /** The input of player 0, who in most games is the only one. */
  readonly input: InputReader;
  readonly inspect: Inspection;

  /** One player's input. */
  inputOf(player: number): InputReader;
  /**
   * The entities that have all these components, in ascending order. The array never changes: the
   * same one comes back until the matches may have changed, and then a new one.
   */
  query(first: AnyComponent, ...more: (AnyComponent | Exclusion)[]): readonly Entity[];
  /** The first entity that `query` would give. */
  first(first: AnyComponent, ...more: (AnyComponent | Exclusion)[]): Entity | undefined;
  /** A component's arrays, indexed by entity. They never move. */
  store<S extends Schema>(component: Component<S>): ReadonlyStore<S>;
  /** Whether the entity has the component. A despawned one keeps its own until the next tick. */
  has(entity: Entity, component: AnyComponent): boolean;
  /** A copy of the entity's values. Throws if it lacks the component. */
  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S>;
  /** False from the moment that the entity is despawned. */
  isAlive(entity: Entity): boolean;
  /** A reference that is safe to keep across ticks. */
  ref(entity: Entity): Ref;
  /** The entity referred to, unless it has died. */
  deref(ref: Ref): Entity | undefined;
  /** How many entities wait in the prefab's pool. */
  pooled(prefab: Prefab): number;

  /** This world's value for a resource. */
  resource<T extends object>(resource: Resource<T>): Immutable<T>;
  /** The events of one kind so far in this tick, oldest first. */
  events<T>(type: EventType<T>): readonly T[];
  /** Seconds until the timer ends; 0 if it isn't running. */
  timeLeft(timer: Timer): number;
  /** Whether the timer ends on this very tick. */
  timerEnded(timer: Timer): boolean;
}

/** All of a run's state, as systems see it. */
export interface World extends ReadonlyWorld {
  store<S extends Schema>(component: Component<S>): Store<S>;
  resource<T extends object>(resource: Resource<T>): T & Immutable<T>;

  /** Makes an entity from a prefab, from parts, or from a prefab with parts laid over it. */
  spawn(first?: Prefab | Part, ...parts: Part[]): Entity;
  /** Kills an entity. It leaves queries when the phase ends. A second despawn is harmless. */
  despawn(entity: Entity): void;
  /** Gives an entity components, with their defaults, or new values for those that it has. */
  add(entity: Entity, ...parts: Part[]): void;
  /** Takes a component away, if the entity has it. */
  remove(entity: Entity, component: AnyComponent): void;
  /** Hides an entity from every query, or shows it again. It stays alive and keeps its values. */
  setAsleep(entity: Entity, isAsleep: boolean): void;
  /** Fills the prefab's pool to `count`. From now on its entities come from there and go back. */
  reserve(prefab: Prefab, count: number): void;

  /** Announces an event to later systems in this tick, and to the view. */
  emit<T>(type: EventType<T>, payload: NoInfer<T>): void;
  /** Announces many events, made only if someone reads them. `payloads` must not read later changes. */
  emitLazily<T>(type: EventType<T>, payloads: () => readonly T[]): void;
  /** A seeded stream. Streams with different names don't affect each other. */
  random(stream?: string): Random;
  /** Starts or restarts a timer. It runs for a whole number of ticks, one at least. */
  startTimer(timer: Timer, seconds: number): void;
  /** Stops a timer, so that it doesn't end. */
  stopTimer(timer: Timer): void;
  /**
   * This world's one result of `create`: working memory that is neither hashed nor saved. No
   * result may depend on what an earlier tick left in it. A restore keeps it, unless `create` read a
   * resource, a query or the tuning: then it is made anew.
   */
  scratch<T>(create: (world: World) => T): T;
}
