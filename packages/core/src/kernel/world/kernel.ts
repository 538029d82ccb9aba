import type { AnyComponent, Component, Part, Schema, Store, Values } from '../component/component';
import type { Prefab } from '../component/prefab';
import type { Tables } from '../component/tables';
import { type Entity, MAX_CAPACITY, type Ref } from '../entity/entity';
import type { EntityIds } from '../entity/entity-ids';
import { Population, type PopulationSnapshot } from '../entity/population';
import { type EventFilter, Events, type EventType } from '../event/event';
import type { Actions, InputReader } from '../input/action';
import type { PackedInput } from '../input/input-state';
import { type NamedInputs, PlayerInputs } from '../input/player-inputs';
import type { Term } from '../query/query-cache';
import { type Random, Streams, streamOf } from '../random/random';
import {
  type Phase,
  type Probe,
  type Schedule,
  type System,
  SystemError,
  type TimelessSystem,
} from '../schedule/schedule';
import type { Option, Options, OptionValues } from '../settings/option';
import { checkPlayer } from '../settings/players';
import type { DataSchema } from '../settings/start-data';
import type { Tuning } from '../settings/tuning';
import { Hasher } from '../state/hasher';
import { describe, type Immutable } from '../state/plain-data';
import type { Resource } from '../state/resource';
import { Resources, type ResourcesSnapshot } from '../state/resources';
import { finish, GradualHash, type HashSteps } from '../state/steps';
import type { Clock } from '../time/clock';
import { Deadlines, TICKS_PER_SECOND, type Timer } from '../time/timer';
import { digestsOf, foldDigests } from './digests';
import { inspect } from './inspection';
import { Scratch } from './scratch';
import type { Inspection, World } from './world';

const DEFAULT_CAPACITY = 16_384;
/** The entities from which a table takes longer to hash than to copy. */
const LARGE_TABLE = 500;

export interface KernelConfig {
  readonly seed: number;
  readonly engine: number;
  readonly rules: number;
  readonly players: number;
  readonly capacity: number | undefined;
  readonly actions: Actions;
  readonly options: Options;
  readonly optionValues: OptionValues;
  readonly tuning: Tuning | undefined;
  readonly tuningValues: object;
  readonly data: DataSchema | undefined;
  readonly dataValue: unknown;
}

export interface KernelSnapshot {
  readonly tick: number;
  readonly clock: Readonly<Clock>;
  readonly population: PopulationSnapshot;
  readonly resources: ResourcesSnapshot;
  readonly input: NamedInputs;
  readonly previousInput: NamedInputs;
}

/** The one implementation of {@link World}, with the controls that only a sim may use. */
export class Kernel implements World {
  tick = 0;
  clock: Clock = { stoppedTicks: 0, isStopped: false, willStop: false };
  readonly dt = 1 / TICKS_PER_SECOND;
  readonly seed: number;
  readonly engine: number;
  readonly rules: number;
  readonly players: number;
  readonly capacity: number;
  readonly inputs: PlayerInputs;
  readonly input: InputReader;
  readonly inspect: Inspection;
  tuningValues: object;
  readonly #config: KernelConfig;
  readonly #population: Population;
  readonly #ids: EntityIds;
  readonly #tables: Tables;
  readonly #resources = new Resources();
  readonly #eventQueues = new Events();
  readonly #scratch = new Scratch();
  #gradualHash: GradualHash | undefined;
  #isInPhase = false;
  /** Outside a system, whoever asks for state is taken to be a view, which only reads. */
  #isInSystem = false;

  constructor(config: KernelConfig) {
    const { capacity = DEFAULT_CAPACITY } = config;
    if (!Number.isInteger(capacity) || capacity < 1 || capacity > MAX_CAPACITY) {
      throw new Error(
        `"capacity" must be a whole number from 1 to ${MAX_CAPACITY}, not ${describe(capacity)}`,
      );
    }
    this.seed = config.seed;
    this.engine = config.engine;
    this.rules = config.rules;
    this.capacity = capacity;
    this.tuningValues = config.tuningValues;
    this.players = config.players;
    this.inputs = new PlayerInputs(config.actions, config.players);
    this.input = this.inputOf(0);
    this.#config = config;
    this.#population = new Population(capacity, this);
    this.#ids = this.#population.ids;
    this.#tables = this.#population.tables;
    this.inspect = inspect(this.#population, this.#resources, this.#eventQueues);
  }

  get time(): number {
    return this.#gameTick / TICKS_PER_SECOND;
  }

  get isTimeStopped(): boolean {
    return this.clock.isStopped;
  }

  /** Whether any state has come from a build with other fields. */
  get wasConverted(): boolean {
    return this.#resources.wasConverted || this.#tables.all.some((table) => table.wasConverted);
  }

  get #gameTick(): number {
    return this.tick - this.clock.stoppedTicks;
  }

  tuning<T extends object>(tuning: Tuning<T>): Immutable<T> {
    if (tuning !== this.#config.tuning) throw new Error('That is not this game\'s "tuning"');
    this.#scratch.stateReads++;
    return this.tuningValues as Immutable<T>;
  }

  option(option: Option): number {
    const { options, optionValues } = this.#config;
    for (const name in options) if (options[name] === option) return optionValues[name];
    throw new Error('That option is not among this game\'s "options"');
  }

  data<T>(schema: DataSchema<T>): Immutable<T> | undefined {
    if (schema !== this.#config.data) throw new Error('That is not this game\'s "data"');
    return this.#config.dataValue as Immutable<T> | undefined;
  }

  inputOf(player: number): InputReader {
    checkPlayer(player, this.players);
    return this.inputs.players[player];
  }

  query(...terms: Term[]): readonly Entity[] {
    this.#scratch.stateReads++;
    return this.#population.membership.entitiesOf(this.#tables.matchOf(terms));
  }

  first(...terms: Term[]): Entity | undefined {
    return this.query(...terms)[0];
  }

  store<S extends Schema>(component: Component<S>): Store<S> {
    const table = this.#tables.of(component);
    if (this.#isInSystem) table.carried = undefined;
    return table.columns as unknown as Store<S>;
  }

  has(entity: Entity, component: AnyComponent): boolean {
    return this.#ids.stages[entity] > 0 && this.#tables.of(component).members.has(entity);
  }

  get<S extends Schema>(entity: Entity, component: Component<S>): Values<S> {
    if (!this.has(entity, component)) {
      const cure = this.isAlive(entity) ? 'add it in the prefab' : 'the entity is dead';
      throw new Error(`Entity ${entity} has no ${component.name}: ${cure}`);
    }
    return this.#tables.of(component).read(entity) as Values<S>;
  }

  isAlive(entity: Entity): boolean {
    return this.#ids.isAlive(entity);
  }

  ref(entity: Entity): Ref {
    return this.#ids.ref(entity);
  }

  deref(ref: Ref): Entity | undefined {
    return this.#ids.deref(ref);
  }

  spawn(first?: Prefab | Part, ...parts: Part[]): Entity {
    const isPrefab = first !== undefined && 'parts' in first;
    const entity = this.#population.spawn(isPrefab ? first : undefined);
    if (first !== undefined && !isPrefab) this.#population.add(entity, first);
    for (const part of parts) this.#population.add(entity, part);
    return entity;
  }

  despawn(entity: Entity): void {
    this.#population.beginDespawn(entity);
    if (!this.#isInPhase) this.#population.finishDespawns();
  }

  add(entity: Entity, ...parts: Part[]): void {
    if (!(this.#ids.stages[entity] > 0)) {
      throw new Error(`Entity ${entity} is dead: keep a world.ref to tell when one dies`);
    }
    for (const part of parts) this.#population.add(entity, part);
  }

  remove(entity: Entity, component: AnyComponent): void {
    if (!this.has(entity, component)) return;
    this.#population.remove(entity, this.#tables.of(component));
  }

  setAsleep(entity: Entity, isAsleep: boolean): void {
    this.#population.setAsleep(entity, isAsleep);
  }

  reserve(prefab: Prefab, count: number): void {
    this.#population.reserve(prefab, count);
  }

  pooled(prefab: Prefab): number {
    return this.#ids.pools.get(prefab.name)?.length ?? 0;
  }

  resource<T extends object>(resource: Resource<T>): T & Immutable<T> {
    this.#scratch.stateReads++;
    return this.#resources.get(resource, this.#isInSystem) as T & Immutable<T>;
  }

  scratch<T>(create: (world: World) => T): T {
    return this.#scratch.get<World, T>(create, this);
  }

  emit<T>(type: EventType<T>, payload: T): void {
    this.#eventQueues.emit(type, payload);
  }

  emitLazily<T>(type: EventType<T>, payloads: () => readonly T[]): void {
    this.#eventQueues.emitLazily(type, payloads);
  }

  events<T>(type: EventType<T>): readonly T[] {
    return this.#eventQueues.read(type);
  }

  filterEvents(keep: EventFilter): void {
    this.#eventQueues.filter(keep);
  }

  random(stream = ''): Random {
    return streamOf(this.resource(Streams), this.seed, stream);
  }

  startTimer({ name }: Timer, seconds: number): void {
    if (!Number.isFinite(seconds)) throw new Error(`Timer ${name} can't run for ${seconds} s`);
    this.#deadlines[name] = this.#gameTick + Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
  }

  stopTimer({ name }: Timer): void {
    delete this.#deadlines[name];
  }

  timeLeft({ name }: Timer): number {
    return Math.max(0, (this.#deadlines[name] ?? 0) - this.#gameTick) / TICKS_PER_SECOND;
  }

  timerEnded({ name }: Timer): boolean {
    return !this.isTimeStopped && this.#deadlines[name] === this.#gameTick;
  }

  get #deadlines(): Record<string, number> {
    return this.resource(Deadlines);
  }

  retune(values: object): void {
    if (values === this.tuningValues) return;
    this.tuningValues = values;
    this.#population.resolvedPrefabs.clear();
  }

  runTick(packed: PackedInput, schedule: Schedule, probe: Probe | undefined): void {
    const { clock } = this;
    this.tick++;
    clock.isStopped = clock.willStop;
    if (clock.isStopped) clock.stoppedTicks++;
    this.#eventQueues.clear();
    this.#ids.recycle();
    this.inputs.advance(packed);
    for (const { phase, systems } of schedule.phases) {
      this.#isInPhase = true;
      try {
        for (const system of systems as readonly TimelessSystem[]) {
          if (!clock.isStopped || system.isTimeless) this.#runProbed(system, phase, probe);
        }
      } finally {
        this.#isInPhase = false;
        this.#population.finishDespawns();
      }
    }
    for (const system of schedule.finish) this.#runProbed(system, 'settle', probe);
  }

  /** One system may run others, as a change of mode does; an error then names the innermost. */
  runSystem(system: System): void {
    const wasInSystem = this.#isInSystem;
    this.#isInSystem = true;
    try {
      system(this);
    } catch (error) {
      throw error instanceof SystemError ? error : new SystemError(system.name, this.tick, error);
    } finally {
      this.#isInSystem = wasInSystem;
    }
  }

  #runProbed(system: System, phase: Phase, probe: Probe | undefined): void {
    if (probe) probe(system, phase, this.runSystem.bind(this, system));
    else this.runSystem(system);
  }

  hash(): string {
    return finish(this.#hashSteps(Infinity));
  }

  /** The same hash, but a large world is only copied now, which takes a fraction of the time. */
  hashGradually(): GradualHash {
    // The last one still reads the copies that this one writes over.
    this.#gradualHash?.finish();
    this.#gradualHash = new GradualHash(this.#hashSteps(LARGE_TABLE));
    return this.#gradualHash;
  }

  #hashSteps(putOffFrom: number): HashSteps {
    const hasher = new Hasher();
    hasher.word(this.tick);
    const { stoppedTicks, willStop } = this.clock;
    if (stoppedTicks > 0 || willStop) hasher.text(`stopped ${stoppedTicks} ${willStop}`);
    const input = this.inputs.named('current');
    // An action at rest is left out, so that giving a game a new one keeps its replays' hashes.
    for (const name of Object.keys(input).sort()) {
      if (input[name].some((value) => value !== 0)) hasher.text(`${name} ${input[name]}`);
    }
    return foldDigests(digestsOf(this.#population, this.#resources, putOffFrom), hasher);
  }

  snapshot(): KernelSnapshot {
    return {
      tick: this.tick,
      clock: { ...this.clock },
      population: this.#population.snapshot(),
      resources: this.#resources.snapshot(),
      input: this.inputs.named('current'),
      previousInput: this.inputs.named('previous'),
    };
  }

  restore(snapshot: KernelSnapshot): void {
    if (snapshot.population.ids.stages.length > this.capacity + 1) {
      throw new Error(`The snapshot needs more than this world's "capacity" of ${this.capacity}`);
    }
    this.tick = snapshot.tick;
    this.clock = { ...snapshot.clock };
    this.#population.restore(snapshot.population);
    this.#resources.restore(snapshot.resources);
    this.inputs.restore(snapshot.previousInput, snapshot.input);
    this.#eventQueues.clear();
    // Scratch memory may hold a store, and would write to a carried table without asking for it.
    if (this.#tables.all.some(({ carried, component }) => carried && component))
      this.#scratch.dropAll();
    else this.#scratch.dropDerived();
  }
}
