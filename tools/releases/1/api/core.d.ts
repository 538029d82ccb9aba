declare const Collider: Component<{
    radius: Field<number>;
    width: Field<number>;
    height: Field<number>;
    layer: Field<number>;
    mask: Field<number>;
}>;
declare const Swept: Component<Record<never, never>>;
declare function defineLayers<const Name extends string>(...names: Name[]): Readonly<Record<Name, number>>;
type Entity = number & {
    readonly brand: 'Entity';
};
type Ref = number & {
    readonly brand: 'Ref';
};
declare const NOBODY: Ref;
interface Vector {
    readonly x: number;
    readonly y: number;
}
interface Rectangle extends Vector {
    readonly width: number;
    readonly height: number;
}
declare const TAU: number;
declare function clamp(value: number, min: number, max: number): number;
declare function lerp(from: number, to: number, fraction: number): number;
declare function approach(value: number, target: number, step: number): number;
declare function modulo(value: number, period: number): number;
declare function shortestWay(from: number, to: number, period?: number): number;
declare function hypot(x: number, y: number): number;
type FieldValue = number | boolean | string;
interface Field<T extends FieldValue = FieldValue> {
    readonly kind: 'f64' | 'i32' | 'ref' | 'flag' | 'choice';
    readonly initial: T;
    readonly choices?: readonly T[];
}
declare function f64(initial?: number): Field<number>;
declare function i32(initial?: number): Field<number>;
declare function flag(initial?: boolean): Field<boolean>;
declare function choice<const T extends string>(...choices: readonly [
    T,
    ...T[]
]): Field<T>;
declare function ref(): Field<Ref>;
type Schema = Readonly<Record<string, Field>>;
type Values<S extends Schema> = {
    -readonly [K in keyof S]: S[K]['initial'];
};
type Store<S extends Schema> = {
    readonly [K in keyof S]: {
        [entity: Entity]: S[K]['initial'];
    };
};
type ReadonlyStore<S extends Schema> = {
    readonly [K in keyof S]: {
        readonly [entity: Entity]: S[K]['initial'];
    };
};
interface AnyComponent {
    readonly name: string;
    readonly schema: Schema;
    readonly requires: readonly AnyComponent[];
}
interface FilledComponent {
    readonly component: AnyComponent;
    readonly values: Readonly<Record<string, FieldValue | undefined>>;
}
type Part = AnyComponent | FilledComponent;
interface Component<S extends Schema = Schema> extends AnyComponent {
    (values: Partial<Values<S>>): FilledComponent;
    readonly schema: S;
}
declare function defineComponent<S extends Schema = Record<never, never>>(name: string, schema?: S, { requires }?: {
    requires?: readonly AnyComponent[];
}): Component<S>;
interface Exclusion {
    readonly without: AnyComponent;
}
declare function without(component: AnyComponent): Exclusion;
interface Prefab {
    readonly name: string;
    readonly parts: (settings: RunSettings) => readonly Part[];
}
declare function definePrefab(name: string, parts: readonly Part[] | Prefab['parts']): Prefab;
interface EventType<T = unknown> {
    readonly name: string;
    readonly payload?: T;
}
declare function defineEvent<T extends object = Record<never, never>>(name: string): EventType<T>;
interface Action<Kind extends keyof ActionValues = keyof ActionValues> {
    readonly kind: Kind;
}
interface ActionValues {
    button: boolean;
    axis: number;
    point: Vector;
}
type Actions = Readonly<Record<string, Action>>;
type Input<A extends Actions = Actions> = {
    [Name in keyof A]?: ActionValues[A[Name]['kind']];
};
declare function button(): Action<'button'>;
declare function axis(): Action<'axis'>;
declare function point(): Action<'point'>;
interface InputReader {
    held(action: Action<'button'>): boolean;
    pressed(action: Action<'button'>): boolean;
    released(action: Action<'button'>): boolean;
    axis(action: Action<'axis'>): number;
    point(action: Action<'point'>): Vector;
}
declare class Hasher {
    #private;
    word(value: number): void;
    number(value: number): void;
    text(value: string): void;
    digest(): string;
}
interface Resource<T extends object = object> {
    readonly name: string;
    create(): T;
    copy(value: T): T;
    hash(value: T, hasher: Hasher): void;
}
declare function defineResource<T extends object>(name: string, initial: T): Resource<T>;
type WeightedTable<T> = readonly (readonly [
    choice: T,
    weight: number
])[];
interface Random {
    range(min: number, max: number): number;
    integer(min: number, max: number): number;
    chance(probability: number): boolean;
    sign(): number;
    angle(): number;
    pick<T>(items: readonly T[]): T;
    weighted<T>(table: WeightedTable<T>): T;
    shuffled<T>(items: readonly T[]): T[];
}
declare function createRandom(seed: number, name?: string): Random;
interface Option {
    readonly min: number;
    readonly max: number;
    readonly initial: number;
}
type Options = Readonly<Record<string, Option>>;
type OptionValues = Readonly<Record<string, number>>;
declare function option(range: {
    min: number;
    max: number;
    initial?: number;
}): Option;
type Immutable<T> = T extends number | string | boolean | ((...args: never[]) => unknown) ? T : {
    readonly [K in keyof T]: Immutable<T[K]>;
};
declare function shared<T extends object>(data: T): T;
interface Tuning<T extends object = object> {
    readonly defaults: Immutable<T>;
}
type TuningOverrides<T = Record<string, unknown>> = {
    readonly [K in keyof T]?: T[K] extends readonly unknown[] ? Immutable<T[K]> : T[K] extends object ? TuningOverrides<T[K]> : T[K];
};
declare function defineTuning<T extends object>(defaults: T): Tuning<T>;
declare const TICKS_PER_SECOND = 60;
interface Timer {
    readonly name: string;
}
declare function defineTimer(name: string): Timer;
interface RunSettings {
    readonly seed: number;
    readonly rules: number;
    tuning<T extends object>(tuning: Tuning<T>): Immutable<T>;
    option(option: Option): number;
}
interface EntityReport {
    readonly prefab: string;
    readonly isAsleep: boolean;
    readonly components: Readonly<Record<string, Readonly<Record<string, FieldValue>>>>;
}
interface Inspection {
    entities(): Entity[];
    entity(entity: Entity): EntityReport;
    resources(): Readonly<Record<string, object>>;
    eventTypes(): EventType[];
    hashes(): Readonly<Record<string, string>>;
}
interface ReadonlyWorld extends RunSettings {
    readonly tick: number;
    readonly time: number;
    readonly dt: number;
    readonly capacity: number;
    readonly input: InputReader;
    readonly inspect: Inspection;
    query(first: AnyComponent, ...more: (AnyComponent | Exclusion)[]): readonly Entity[];
    first(first: AnyComponent, ...more: (AnyComponent | Exclusion)[]): Entity | undefined;
    store<S extends Schema>(component: Component<S>): ReadonlyStore<S>;
    has(entity: Entity, component: AnyComponent): boolean;
    get<S extends Schema>(entity: Entity, component: Component<S>): Values<S>;
    isAlive(entity: Entity): boolean;
    ref(entity: Entity): Ref;
    deref(ref: Ref): Entity | undefined;
    pooled(prefab: Prefab): number;
    resource<T extends object>(resource: Resource<T>): Immutable<T>;
    events<T>(type: EventType<T>): readonly T[];
    timeLeft(timer: Timer): number;
    timerEnded(timer: Timer): boolean;
}
interface World extends ReadonlyWorld {
    store<S extends Schema>(component: Component<S>): Store<S>;
    resource<T extends object>(resource: Resource<T>): T & Immutable<T>;
    spawn(first?: Prefab | Part, ...parts: Part[]): Entity;
    despawn(entity: Entity): void;
    add(entity: Entity, ...parts: Part[]): void;
    remove(entity: Entity, component: AnyComponent): void;
    setAsleep(entity: Entity, isAsleep: boolean): void;
    reserve(prefab: Prefab, count: number): void;
    emit<T>(type: EventType<T>, payload: NoInfer<T>): void;
    emitLazily<T>(type: EventType<T>, payloads: () => readonly T[]): void;
    random(stream?: string): Random;
    startTimer(timer: Timer, seconds: number): void;
    stopTimer(timer: Timer): void;
    scratch<T>(create: (world: World) => T): T;
}
type System = (world: World) => void;
declare const PHASES: readonly [
    'prepare',
    'control',
    'move',
    'collide',
    'react',
    'settle'
];
type Phase = (typeof PHASES)[number];
type Systems = Readonly<Partial<Record<Phase, readonly System[]>>>;
interface Outline {
    readonly points: readonly Vector[];
    readonly radius?: number;
    readonly entity?: Entity;
}
interface Plugin {
    readonly name: string;
    readonly setup?: System;
    readonly systems?: Systems;
    readonly outlines?: (world: ReadonlyWorld) => Iterable<Outline>;
}
type Probe = (system: System, phase: Phase, run: () => void) => void;
declare class SystemError extends Error {
    readonly system: string;
    readonly tick: number;
    readonly name = "SystemError";
    constructor(system: string, tick: number, cause: unknown);
}
declare function collision(): Plugin;
declare const ContactBegan: EventType<{
    a: Entity;
    b: Entity;
}>;
declare const ContactEnded: EventType<{
    a: Ref;
    b: Ref;
}>;
declare function countContacts(world: ReadonlyWorld): number;
declare function newContacts(world: ReadonlyWorld, first: AnyComponent, second: AnyComponent): Iterable<[
    Entity,
    Entity
]>;
declare function contacts(world: ReadonlyWorld, first: AnyComponent, second: AnyComponent): Iterable<[
    Entity,
    Entity
]>;
interface LayerFilter {
    readonly mask?: number;
}
interface RayHit {
    readonly entity: Entity;
    readonly point: Vector;
    readonly distance: number;
}
declare function entitiesWithin(world: ReadonlyWorld, centre: Vector, radius: number, filter?: LayerFilter): Entity[];
declare function entitiesAt(world: ReadonlyWorld, point: Vector, filter?: LayerFilter): Entity[];
declare function castRay(world: ReadonlyWorld, from: Vector, to: Vector, filter?: LayerFilter): RayHit | undefined;
declare const Elevation: Component<{
    z: Field<number>;
    height: Field<number>;
}>;
declare const Climb: Component<{
    speed: Field<number>;
    gravity: Field<number>;
    lastStep: Field<number>;
}>;
declare const Landed: EventType<{
    entity: Entity;
    speed: number;
}>;
declare function isAirborne(world: ReadonlyWorld, entity: Entity): boolean;
type Tunable<T> = T | ((settings: RunSettings) => T);
declare function resolveTunable<T>(tunable: Tunable<T>, settings: RunSettings): T;
declare const Health: Component<{
    current: Field<number>;
    max: Field<number>;
    safeTime: Field<number>;
    despawnsOnDeath: Field<boolean>;
}>;
declare const Safe: Component<{
    seconds: Field<number>;
}>;
declare const Damaged: EventType<{
    entity: Entity;
    amount: number;
    by?: Entity;
}>;
declare const Healed: EventType<{
    entity: Entity;
    amount: number;
}>;
declare const Died: EventType<{
    entity: Entity;
    by?: Entity;
}>;
declare function damage(world: World, entity: Entity, amount: number, by?: Entity): 'unharmed' | 'hurt' | 'killed';
declare function heal(world: World, entity: Entity, amount: number): number;
declare function health({ lives }?: {
    lives?: Tunable<number>;
}): Plugin;
declare const Lives: Resource<{
    count: number;
}>;
declare const CostsLife: Component<Record<never, never>>;
declare const LifeLost: EventType<{
    left: number;
}>;
declare function loseLife(world: World): void;
declare const Lifetime: Component<{
    seconds: Field<number>;
}>;
declare const Expired: EventType<{
    entity: Entity;
}>;
declare function lifetime(): Plugin;
declare function sin(angle: number): number;
declare function cos(angle: number): number;
declare function polar(angle: number, length: number): Vector;
declare function atan2(y: number, x: number): number;
declare function exp(x: number): number;
declare function log(x: number): number;
declare function pow(base: number, exponent: number): number;
declare const Position: Component<Record<keyof Vector, Field<number>>>;
declare const Velocity: Component<Record<keyof Vector, Field<number>>>;
declare const Rotation: Component<{
    angle: Field<number>;
}>;
declare const Spin: Component<{
    speed: Field<number>;
}>;
declare const Driven: Component<Record<never, never>>;
declare const Teleported: EventType<{
    entity: Entity;
}>;
declare function teleport(world: World, entity: Entity, { x, y }: Vector): void;
declare function movement(): Plugin;
declare const SpeedControl: Component<{
    throttle: Field<number>;
    thrust: Field<number>;
    braking: Field<number>;
    maxSpeed: Field<number>;
    grip: Field<number>;
}>;
declare function speedControl(): Plugin;
declare const Wraps: Component<Record<never, never>>;
declare const WrapArea: Resource<{
    x: number;
    y: number;
    width: number;
    height: number;
}>;
declare function offsetBetween(world: ReadonlyWorld, from: Vector, to: Vector): Vector;
declare function wrapAround(area: Tunable<Rectangle>): Plugin;
declare function pooling(sizes: Tunable<readonly (readonly [
    Prefab,
    number
])[]>): Plugin;
interface Status {
    readonly phase: 'playing' | 'won' | 'lost';
    readonly score: number;
}
interface Game<A extends Actions = Actions, S extends Status = Status, T extends object = object> {
    readonly id: string;
    readonly rules: number;
    readonly actions: A;
    readonly options: Options;
    readonly tuning?: Tuning<T>;
    readonly capacity?: number;
    readonly plugins: readonly Plugin[];
    readonly setup?: System;
    readonly systems: Systems;
    readonly status: (world: ReadonlyWorld) => S;
    readonly invariants: Readonly<Record<string, (world: ReadonlyWorld) => boolean>>;
}
type GameDefinition<A extends Actions, S extends Status, T extends object> = Pick<Game, 'id'> & Partial<Game<A, S, T>>;
declare function defineGame<A extends Actions = Record<never, never>, S extends Status = Status, T extends object = object>(definition: GameDefinition<A, S, T>): Game<A, S, T>;
interface ReadonlySim<S extends Status = Status> {
    readonly tick: number;
    readonly world: ReadonlyWorld;
    status(): S;
}
type Bot<A extends Actions = Actions, S extends Status = Status> = (sim: ReadonlySim<S>) => Input<A>;
declare const MAX_REPLAY_BYTES: number;
interface SimOptions<T extends object = object> {
    readonly seed?: number;
    readonly options?: Readonly<Partial<OptionValues>>;
    readonly tuning?: TuningOverrides<T>;
    readonly record?: boolean;
    readonly rules?: number;
}
interface Snapshot {
    readonly tick: number;
    readonly bytes: number;
}
interface Sim<A extends Actions = Actions, S extends Status = Status, T extends object = object> extends ReadonlySim<S> {
    readonly game: Game<A, S, T>;
    readonly seed: number;
    readonly options: OptionValues;
    readonly tuning: object;
    readonly world: World;
    probe: Probe | undefined;
    step(input?: Input<A>): void;
    hash(): string;
    snapshot(): Snapshot;
    restore(snapshot: Snapshot): void;
    retune(changes: TuningOverrides<T>): void;
    replay(): string;
}
declare function createSim<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, options?: SimOptions<NoInfer<T>>): Sim<A, S, T>;
interface Replay<A extends Actions = Actions> {
    readonly start: Omit<SimOptions, 'tuning' | 'record'> & {
        readonly tuning: object;
    };
    readonly ticks: number;
    readonly status: Status;
    inputAt(tick: number): Input<A>;
    hashAt(tick: number): string | undefined;
}
declare function readReplay<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, text: string): Replay<A>;
interface Verdict {
    readonly ok: boolean;
    readonly ticks: number;
    readonly status: Status;
    readonly divergedAt?: number;
    readonly error?: string;
}
declare function verifyReplay<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, text: string, { onProgress }?: {
    onProgress?: (tick: number, ticks: number) => void;
}): Verdict;
declare const Score: Resource<{
    points: number;
}>;
declare const Worth: Component<{
    points: Field<number>;
}>;
declare const Scored: EventType<{
    points: number;
    at?: Vector;
}>;
declare function addScore(world: World, points: number, at?: Vector): void;
declare function score(): Plugin;
interface BareWorld extends World {
    step(ticks?: number): void;
}
declare function createWorld(config?: {
    plugins?: readonly Plugin[];
    systems?: Systems;
    seed?: number;
    capacity?: number;
}): BareWorld;
declare const SleepsWhenFar: Component<{}>;
declare const KeepsAwake: Component<{}>;
declare function farSleepers(world: ReadonlyWorld): Entity[];
declare function sleepWhenFar({ distance }: {
    distance: Tunable<number>;
}): Plugin;
interface TimedSpawningOptions {
    readonly name: string;
    readonly every: number | ((world: World) => number);
    readonly spawn: System;
}
declare function timedSpawning({ name, every, spawn }: TimedSpawningOptions): Plugin;
declare const Wave: Resource<{
    number: number;
}>;
declare const WaveBegan: EventType<{
    wave: number;
}>;
declare const WaveCleared: EventType<{
    wave: number;
}>;
interface WaveSpawningOptions {
    readonly of: AnyComponent;
    readonly spawn: (world: World, wave: number) => void;
    readonly pause?: Tunable<number>;
    readonly first?: Tunable<number>;
}
declare function waveSpawning({ of, spawn, pause, first }: WaveSpawningOptions): Plugin;
interface Cell {
    readonly column: number;
    readonly row: number;
}
interface TileGrid extends Vector {
    readonly columns: number;
    readonly rows: number;
    readonly tileWidth: number;
    readonly tileHeight: number;
    readonly outside: number;
    readonly tiles: ArrayLike<number>;
}
interface WritableTileGrid extends TileGrid {
    readonly tiles: {
        [index: number]: number;
        readonly length: number;
    };
}
type TileGridOptions = Partial<Omit<TileGrid, 'columns' | 'rows' | 'tiles'>>;
type TileTest = (tile: number) => boolean;
declare function createTileGrid({ columns, rows, tileWidth, tileHeight, x, y, outside, tiles, }: TileGridOptions & Pick<TileGrid, 'columns' | 'rows'> & Partial<WritableTileGrid>): WritableTileGrid;
declare function parseTileGrid(lines: readonly string[], legend: Readonly<Record<string, number>>, options?: TileGridOptions): WritableTileGrid;
declare function tileAt(grid: TileGrid, column: number, row: number): number;
declare function setTile(grid: WritableTileGrid, column: number, row: number, tile: number): void;
declare function cellAt(grid: TileGrid, { x, y }: Vector): Cell;
declare function cellArea(grid: TileGrid, column: number, row: number): Rectangle;
type AutomatonRule = (tile: number, neighbours: number, column: number, row: number) => number;
declare function majorityRule(tile: number, neighbours: number): number;
declare function stepAutomaton(grid: WritableTileGrid, rule?: AutomatonRule): void;
declare function floodFill({ columns, rows, tiles }: TileGrid, start: Cell, isOpen?: TileTest): Int32Array;
interface Mark {
    readonly matrix: readonly [
        a: number,
        b: number,
        c: number,
        d: number,
        x: number,
        y: number
    ];
    readonly opacity: number;
}
interface ImageStamp extends Mark {
    readonly image: string;
    readonly source: Rectangle;
    readonly transparentColor?: string;
}
interface TextStamp extends Mark {
    readonly text: string;
    readonly width: number;
    readonly height: number;
    readonly font: string;
    readonly color: string;
    readonly isWrapped: boolean;
    readonly align: Vector;
}
interface Stamps {
    readonly stamps: readonly (ImageStamp | TextStamp)[];
    readonly until: number;
}
interface PictureLayer {
    readonly name: string;
    readonly groups: readonly string[];
    readonly isVisible: boolean;
    readonly opacity: number;
    readonly tint: readonly [
        number,
        number,
        number
    ];
    readonly blend: string;
    readonly offset: Vector;
    readonly parallax: Vector;
    stampsWithin(area: Rectangle, seconds: number): Stamps;
}
interface MapPicture {
    readonly layers: readonly PictureLayer[];
    readonly parallaxOrigin: Vector;
}
interface PictureOptions {
    sizeOf(image: string): Pick<Rectangle, 'width' | 'height'>;
    readonly except?: readonly string[];
}
interface DrawableMap {
    readonly path: string;
    readonly images: readonly string[];
    picture(settings: PictureOptions): MapPicture;
}
interface TileHit extends Cell {
    readonly point: Vector;
    readonly normal: Vector;
    readonly distance: number;
}
declare function cellsWithin(grid: TileGrid, area: Rectangle, test?: TileTest): Cell[];
declare function castTileRay(grid: TileGrid, from: Vector, to: Vector, test?: TileTest): TileHit | undefined;
type Easing = (progress: number) => number;
declare function easeIn(progress: number): number;
declare function easeOut(progress: number): number;
declare function easeInOut(progress: number): number;
declare function easeOutBack(progress: number): number;
declare function easeOutElastic(progress: number): number;
interface Timing {
    readonly seconds: number;
    readonly delay?: number;
    readonly ease?: Easing;
    readonly repeat?: 'loop' | 'pingPong';
}
declare function tween(plan: Timing & {
    readonly from?: number;
    readonly to?: number;
}, time: number): number;
declare function tweenPath(plan: Timing & {
    readonly points: readonly Vector[];
}, time: number): Vector;
export { type Action, type Actions, type AnyComponent, type AutomatonRule, type BareWorld, type Bot, type Cell, Climb, Collider, type Component, ContactBegan, ContactEnded, CostsLife, Damaged, Died, type DrawableMap, Driven, type Easing, Elevation, type Entity, type EventType, type Exclusion, Expired, type Field, type FilledComponent, type Game, Hasher, Healed, Health, type ImageStamp, type Immutable, type Input, type InputReader, type Inspection, KeepsAwake, Landed, type LayerFilter, LifeLost, Lifetime, Lives, MAX_REPLAY_BYTES, type MapPicture, NOBODY, type Option, type OptionValues, type Options, type Outline, type Part, type Phase, type PictureLayer, type PictureOptions, type Plugin, Position, type Prefab, type Probe, type Random, type RayHit, type ReadonlySim, type ReadonlyStore, type ReadonlyWorld, type Rectangle, type Ref, type Replay, type Resource, Rotation, type RunSettings, Safe, type Schema, Score, Scored, type Sim, type SimOptions, SleepsWhenFar, type Snapshot, SpeedControl, Spin, type Stamps, type Status, type Store, Swept, type System, SystemError, TAU, TICKS_PER_SECOND, Teleported, type TextStamp, type TileGrid, type TileHit, type TileTest, type Timer, type Timing, type Tunable, type Tuning, type Values, type Vector, Velocity, type Verdict, Wave, WaveBegan, WaveCleared, type WeightedTable, type World, Worth, WrapArea, Wraps, type WritableTileGrid, addScore, approach, atan2, axis, button, castRay, castTileRay, cellArea, cellAt, cellsWithin, choice, clamp, collision, contacts, cos, countContacts, createRandom, createSim, createTileGrid, createWorld, damage, defineComponent, defineEvent, defineGame, defineLayers, definePrefab, defineResource, defineTimer, defineTuning, easeIn, easeInOut, easeOut, easeOutBack, easeOutElastic, entitiesAt, entitiesWithin, exp, f64, farSleepers, flag, floodFill, heal, health, hypot, i32, isAirborne, lerp, lifetime, log, loseLife, majorityRule, modulo, movement, newContacts, offsetBetween, option, parseTileGrid, point, polar, pooling, pow, readReplay, ref, resolveTunable, score, setTile, shared, shortestWay, sin, sleepWhenFar, speedControl, stepAutomaton, teleport, tileAt, timedSpawning, tween, tweenPath, verifyReplay, waveSpawning, without, wrapAround };
