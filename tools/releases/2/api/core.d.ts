type Entity = number & {
    readonly brand: 'Entity';
};
type Ref = number & {
    readonly brand: 'Ref';
};
declare const NOBODY: Ref;

type Scalar = number | boolean | string;
type FieldValue = Scalar | readonly Scalar[];
interface Field<T extends FieldValue = FieldValue> {
    readonly kind: 'f64' | 'i32' | 'ref' | 'flag' | 'choice' | 'text' | 'list';
    readonly initial: T;
    readonly choices?: readonly T[];
}
declare function f64(initial?: number): Field<number>;
declare function i32(initial?: number): Field<number>;
declare function flag(initial?: boolean): Field<boolean>;
declare function choice<const T extends string>(...choices: readonly [T, ...T[]]): Field<T>;
declare function ref(): Field<Ref>;
declare function text(initial?: string): Field<string>;
declare function list<T extends Scalar>(item: Field<T>, initial?: readonly NoInfer<T>[]): Field<readonly T[]>;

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

interface EventType<T = unknown> {
    readonly name: string;
    readonly payload?: T;
}
declare function defineEvent<T extends object = Record<never, never>>(name: string): EventType<T>;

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

interface Action<Kind extends keyof ActionValues = keyof ActionValues> {
    readonly kind: Kind;
}
interface ActionValues {
    button: boolean;
    axis: number;
    point: Vector;
    vector: Vector;
}
type Actions = Readonly<Record<string, Action>>;
type Input<A extends Actions = Actions> = {
    [Name in keyof A]?: ActionValues[A[Name]['kind']];
};
type TickInput<A extends Actions = Actions> = Input<A> | readonly (Input<A> | undefined)[];
declare function button(): Action<'button'>;
declare function axis(): Action<'axis'>;
declare function point(): Action<'point'>;
declare function vector(): Action<'vector'>;
interface InputReader {
    held(action: Action<'button'>): boolean;
    pressed(action: Action<'button'>): boolean;
    released(action: Action<'button'>): boolean;
    axis(action: Action<'axis'>): number;
    point(action: Action<'point'>): Vector;
    vector(action: Action<'vector'>): Vector;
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
    save?(value: T): object;
    load?(saved: object): T;
}
declare function defineResource<T extends object>(name: string, initial: T): Resource<T>;

type WeightedTable<T> = readonly (readonly [choice: T, weight: number])[];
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

interface DataSchema<T = unknown> {
    readonly '~standard': {
        readonly validate: (value: unknown) => unknown;
        readonly types?: {
            readonly output: T;
        };
    };
}

type Immutable<T> = T extends number | string | boolean | ((...args: never[]) => unknown) ? T : {
    readonly [K in keyof T]: Immutable<T[K]>;
};
declare function shared<T extends object>(data: T): T;

interface TuningRange {
    readonly min: number;
    readonly max: number;
    readonly step?: number;
    readonly unit?: string;
    readonly minLength?: number;
    readonly maxLength?: number;
}
declare class Ranged<T> {
    readonly value: T;
    readonly range: TuningRange;
    private readonly isRanged;
    constructor(value: T, range: TuningRange);
}
declare function ranged(value: number, range: TuningRange): Ranged<number>;
declare function ranged(value: readonly number[], range: TuningRange): Ranged<number[]>;

interface Tuning<T extends object = object> {
    readonly defaults: Immutable<T>;
    readonly ranges?: Readonly<Record<string, TuningRange>>;
}
type TuningOverrides<T = Record<string, unknown>> = {
    readonly [K in keyof T]?: T[K] extends readonly unknown[] ? Immutable<T[K]> : T[K] extends object ? TuningOverrides<T[K]> : T[K];
};
type TuningValues<T> = T extends Ranged<infer Value> ? Value : T extends object ? {
    [K in keyof T]: TuningValues<T[K]>;
} : T;
declare function defineTuning<T extends object>(definition: T extends TuningValues<T> ? never : T): Tuning<{
    [K in keyof T]: TuningValues<T[K]>;
}>;
declare function defineTuning<T extends object>(defaults: T): Tuning<T>;

declare const TICKS_PER_SECOND = 60;
interface Timer {
    readonly name: string;
}
declare function defineTimer(name: string): Timer;

interface RunSettings {
    readonly seed: number;
    readonly engine: number;
    readonly rules: number;
    readonly players: number;
    tuning<T extends object>(tuning: Tuning<T>): Immutable<T>;
    option(option: Option): number;
    data<T>(schema: DataSchema<T>): Immutable<T> | undefined;
}
interface EntityReport {
    readonly prefab: string;
    readonly isAsleep: boolean;
    readonly components: Readonly<Record<string, Readonly<Record<string, Scalar>>>>;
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
    readonly isTimeStopped: boolean;
    readonly dt: number;
    readonly capacity: number;
    readonly input: InputReader;
    readonly inspect: Inspection;
    inputOf(player: number): InputReader;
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

interface Prefab {
    readonly name: string;
    readonly parts: (settings: RunSettings) => readonly Part[];
}
declare function definePrefab(name: string, parts: readonly Part[] | Prefab['parts']): Prefab;

type System = (world: World) => void;
declare const PHASES: readonly ['prepare', 'control', 'move', 'collide', 'react', 'settle'];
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
    readonly finish?: System;
    readonly outlines?: (world: ReadonlyWorld) => Iterable<Outline>;
}
type Probe = (system: System, phase: Phase, run: () => void) => void;
declare class SystemError extends Error {
    readonly system: string;
    readonly tick: number;
    readonly name = "SystemError";
    constructor(
    system: string, 
    tick: number, cause: unknown);
}

interface PlayerRange {
    readonly min: number;
    readonly max: number;
}

type Tunable<T> = T | ((settings: RunSettings) => T);
declare function resolveTunable<T>(tunable: Tunable<T>, settings: RunSettings): T;

interface Version {
    readonly engine?: number;
    readonly rules?: number;
}

declare function since<F extends Field>(version: Version, field: F): F;
declare function since(version: Version, system: System): System;
declare function since(version: Version, plugin: Plugin): Plugin;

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
declare function cellCentre(grid: TileGrid, { column, row }: Cell): Vector;

interface MapObject {
    readonly id: number | string;
    readonly class: string;
    readonly centre: Vector;
    readonly angle: number;
}
interface CellOutline extends Cell {
    readonly points: readonly Vector[];
}
interface PlayableMap<Placed extends MapObject = MapObject, Shape extends CellOutline = CellOutline> {
    readonly path: string;
    readonly objects: readonly Placed[];
    outlines(layerName: string): Shape[];
}
declare function tileOutlines<Shape extends CellOutline>(map: PlayableMap<MapObject, Shape>, layerName: string): Shape[];

type MapSpawner<Placed> = Prefab | ((object: Placed) => readonly [Prefab | Part, ...Part[]]);
declare function spawnObjects<Placed extends MapObject>(world: World, map: Pick<PlayableMap<Placed>, 'path' | 'objects'>, classes: Readonly<Record<string, MapSpawner<NoInfer<Placed>>>>): Map<Placed['id'], Entity>;

type Shapes = readonly (readonly Vector[])[];
interface CellShapes {
    readonly shapesOf: (tile: number, column: number, row: number) => Shapes | undefined;
    readonly overhang: number;
}

interface MapTerrain extends Partial<CellShapes> {
    readonly grid: TileGrid;
    readonly isSolid: TileTest;
    readonly isOneWay: TileTest;
    readonly isLadder?: TileTest;
}
interface MapTerrainOptions {
    readonly solid?: readonly string[];
    readonly shapes?: boolean;
    readonly ladders?: boolean;
}
declare function terrainOf(map: PlayableMap, layerName: string, options?: MapTerrainOptions): MapTerrain;

interface FieldOfViewOptions {
    readonly radius?: number;
    readonly isOpaque?: TileTest;
    readonly towards?: 'up' | 'right' | 'down' | 'left';
}
declare function fieldOfView(grid: TileGrid, from: Cell, options?: FieldOfViewOptions): Cell[];

interface NavigationOptions {
    readonly isOpen?: TileTest;
    readonly diagonal?: boolean;
    readonly cost?: (tile: number) => number;
    readonly size?: number;
}

interface FlowFieldOptions extends NavigationOptions {
    readonly budget?: number;
}
interface FlowField {
    state?: object;
}
declare function createFlowField(): FlowField;
declare function updateFlowField(field: FlowField, grid: TileGrid, goals: Vector | readonly Vector[], options?: FlowFieldOptions): boolean;
declare function flowDirection(field: Readonly<FlowField>, x: number, y: number): Vector;

interface PathOptions extends NavigationOptions {
    readonly smooth?: boolean;
}
interface PathSearchOptions extends PathOptions {
    readonly budget: number;
}
interface PathSearch {
    readonly from: Cell;
    readonly to: Cell;
    isFinished: boolean;
    path: Cell[] | undefined;
    progress: object | undefined;
}
declare function startPathSearch(from: Cell, to: Cell): PathSearch;
declare function continuePathSearch(search: PathSearch, grid: TileGrid, options: PathSearchOptions): boolean;
declare function findPath(grid: TileGrid, from: Cell, to: Cell, options?: PathOptions): Cell[] | undefined;

declare function sin(angle: number): number;
declare function cos(angle: number): number;
declare function polar(angle: number, length: number): Vector;
declare function atan2(y: number, x: number): number;
declare function exp(x: number): number;
declare function log(x: number): number;
declare function pow(base: number, exponent: number): number;

type AutomatonRule = (tile: number, neighbours: number, column: number, row: number) => number;
declare function majorityRule(tile: number, neighbours: number): number;
declare function stepAutomaton(grid: WritableTileGrid, rule?: AutomatonRule): void;

declare function floodFill({ columns, rows, tiles }: TileGrid, start: Cell, isOpen?: TileTest): Int32Array;

interface TileHit extends Cell {
    readonly point: Vector;
    readonly normal: Vector;
    readonly distance: number;
}
declare function castGridRay(grid: TileGrid, from: Vector, to: Vector, test?: TileTest): TileHit | undefined;

interface Mark {
    readonly matrix: readonly [a: number, b: number, c: number, d: number, x: number, y: number];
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
interface ColorFill extends Rectangle {
    readonly color: string;
    readonly opacity: number;
}
interface Stamps {
    readonly stamps: readonly (ImageStamp | TextStamp)[];
    readonly fills?: readonly ColorFill[];
    readonly until: number;
}
interface PictureLayer {
    readonly name: string;
    readonly groups: readonly string[];
    readonly isVisible: boolean;
    readonly opacity: number;
    readonly tint: readonly [number, number, number];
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
interface TweenPlan extends Timing {
    readonly from?: number;
    readonly to?: number;
}
interface TweenPathPlan extends Timing {
    readonly points: readonly Vector[];
}
declare function tween(plan: TweenPlan, time: number): number;
declare function tweenPath(plan: TweenPathPlan, time: number): Vector;

declare const CANCELLED = -1;
declare function chooser(): Action<'axis'>;
declare function choose(index: number): number;
declare function chosen(world: ReadonlyWorld, action: Action<'axis'>, player?: number): number | undefined;

declare const Collider: Component<{
    radius: Field<number>;
    width: Field<number>;
    height: Field<number>;
    layer: Field<number>;
    mask: Field<number>;
}>;
declare const Swept: Component<Record<never, never>>;
declare function defineLayers<const Name extends string>(...names: Name[]): Readonly<Record<Name, number>>;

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
declare function newContacts(world: ReadonlyWorld, first: AnyComponent, second: AnyComponent): Iterable<[Entity, Entity]>;
declare function contacts(world: ReadonlyWorld, first: AnyComponent, second: AnyComponent): Iterable<[Entity, Entity]>;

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
    player?: number;
}>;
declare function livesOf(world: ReadonlyWorld, player: number): number;
declare function setLives(world: World, player: number, count: number): void;
declare function loseLife(world: World, player?: number): void;

declare const ChildOf: Component<{
    parent: Field<Ref>;
    x: Field<number>;
    y: Field<number>;
    angle: Field<number>;
    turnsWithParent: Field<boolean>;
}>;
declare function attach(world: World, child: Entity, parent: Entity): void;
declare function childrenOf(world: ReadonlyWorld, parent: Entity): Entity[];
declare function hierarchy(): Plugin;

declare const Lifetime: Component<{
    seconds: Field<number>;
}>;
declare const Expired: EventType<{
    entity: Entity;
}>;
declare function lifetime(): Plugin;

interface ModeOptions {
    readonly stopsTime?: boolean;
}
interface Mode<Name extends string = string> {
    readonly name: Name;
    readonly group: {
        readonly name: string;
        readonly first: Name;
    };
    readonly stopsTime: boolean;
}
type Modes<Name extends string = string> = Readonly<Record<Name, Mode<Name>>>;
declare function defineModes<Name extends string>(name: string, modes: Readonly<Record<Name, ModeOptions>>): Modes<Name>;
declare function modeOf<Name extends string>(world: ReadonlyWorld, modes: Modes<Name>): Name;
declare function setMode(world: World, { name, group }: Mode): void;

declare function inMode(modes: Mode | readonly Mode[], system: System): System;
declare function inMode(modes: Mode | readonly Mode[], plugin: Plugin): Plugin;

interface ModeSystems<Name extends string = string> {
    readonly enter?: Readonly<Partial<Record<Name, readonly System[]>>>;
    readonly exit?: Readonly<Partial<Record<Name, readonly System[]>>>;
}
declare const ModeChanged: EventType<{
    group: string;
    from: string;
    to: string;
}>;
declare function belongsTo(...modes: [Mode, ...Mode[]]): FilledComponent;
declare function modes<Name extends string>(group: Modes<Name>, { enter, exit }?: ModeSystems<NoInfer<Name>>): Plugin;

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

declare function playerColor(player: number): string;

declare const OwnedBy: Component<{
    player: Field<number>;
}>;
declare function ownerOf(world: ReadonlyWorld, entity: Entity | undefined): number | undefined;

declare function pooling(sizes: Tunable<readonly (readonly [Prefab, number])[]>): Plugin;

declare const Score: Resource<{
    points: number;
}>;
declare const Worth: Component<{
    points: Field<number>;
}>;
declare const Scored: EventType<{
    points: number;
    at?: Vector;
    player?: number;
}>;
declare function addScore(world: World, points: number, at?: Vector, player?: number): void;
declare function scoreOf(world: ReadonlyWorld, player: number): number;
declare function score(): Plugin;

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

interface TopDownTerrain {
    readonly grid: TileGrid;
    readonly isSolid?: TileTest;
}

declare const Chaser: Component<{
    speed: Field<number>;
    range: Field<number>;
}>;
interface ChasingOptions {
    readonly target: AnyComponent;
    readonly terrain: (world: ReadonlyWorld) => TopDownTerrain;
    readonly budget?: number;
}
declare function chasing({ target, terrain, budget }: ChasingOptions): Plugin;

declare const Mover: Component<{
    radius: Field<number>;
    mass: Field<number>;
    isInCrowd: Field<boolean>;
    mask: Field<number>;
    wallX: Field<number>;
    wallY: Field<number>;
}>;
declare const Solid: Component<{}>;

interface TopDownOptions {
    readonly terrain?: (world: ReadonlyWorld) => TopDownTerrain | undefined;
}
declare function topDownMovement({ terrain }?: TopDownOptions): Plugin;

interface Boards {
    readonly daily?: boolean;
    readonly needsWin?: boolean;
}

interface SavedEntity {
    readonly prefab: string;
    components: Record<string, Record<string, FieldValue>>;
}
interface SaveContents {
    readonly rules: number;
    options: Record<string, number>;
    data: unknown;
    readonly entities: readonly SavedEntity[];
    resources: Record<string, Record<string, unknown>>;
}

interface Status {
    readonly phase: 'playing' | 'won' | 'lost';
    readonly score: number;
}
interface Game<A extends Actions = Actions, S extends Status = Status, T extends object = object> {
    readonly id: string;
    readonly rules: number;
    readonly engine?: number;
    readonly players?: PlayerRange;
    readonly actions: A;
    readonly options: Options;
    readonly tuning?: Tuning<T>;
    readonly data?: DataSchema;
    readonly migrate?: (save: SaveContents) => void;
    readonly capacity?: number;
    readonly plugins: readonly Plugin[];
    readonly setup?: System;
    readonly systems: Systems;
    readonly status: (world: ReadonlyWorld) => S;
    setsRecord?(status: NoInfer<S>, world: ReadonlyWorld): boolean;
    readonly boards?: Boards | false;
    readonly invariants: Readonly<Record<string, (world: ReadonlyWorld) => boolean>>;
}
type GameDefinition<A extends Actions, S extends Status, T extends object> = Pick<Game, 'id'> & Partial<Game<A, S, T>>;
declare function defineGame<A extends Actions = Record<never, never>, S extends Status = Status, T extends object = object>(definition: GameDefinition<A, S, T>): Game<A, S, T> & {
    readonly players: PlayerRange;
};
interface ReadonlySim<S extends Status = Status> {
    readonly tick: number;
    readonly world: ReadonlyWorld;
    status(): S;
}
type Bot<A extends Actions = Actions, S extends Status = Status> = (sim: ReadonlySim<S>) => Input<A>;

interface Snapshot {
    readonly tick: number;
    readonly bytes: number;
}

interface SimOptions<T extends object = object> {
    readonly seed?: number;
    readonly options?: Readonly<Partial<OptionValues>>;
    readonly tuning?: TuningOverrides<T>;
    readonly data?: unknown;
    readonly players?: number;
    readonly record?: boolean;
    readonly rules?: number;
    readonly engine?: number;
    readonly from?: Snapshot;
}
interface RunStart {
    readonly seed: number;
    readonly options: OptionValues;
    readonly players: number;
    readonly rules: number;
    readonly engine: number;
    readonly data?: unknown;
}

type RunScore = {
    readonly counts: true;
    readonly score: number;
    readonly start: RunStart;
    readonly fingerprint: string;
} | {
    readonly counts: false;
    readonly code: 'version' | 'tooLarge' | 'refused';
    readonly error: string;
};
declare function scoreRun<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, text: string): RunScore;

declare const MAX_REPLAY_BYTES: number;

interface Replay<A extends Actions = Actions> {
    readonly start: Omit<SimOptions, 'tuning' | 'record'> & {
        readonly tuning: object;
    };
    readonly firstTick: number;
    readonly ticks: number;
    readonly status: Status;
    inputAt(tick: number): Input<A>;
    inputsAt(tick: number): Input<A>[];
    hashAt(tick: number): string | undefined;
    tuningAfter(tick: number): object | undefined;
}
declare function readReplay<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, text: string): Replay<A>;

interface Sim<A extends Actions = Actions, S extends Status = Status, T extends object = object> extends ReadonlySim<S> {
    readonly game: Game<A, S, T>;
    readonly seed: number;
    readonly options: OptionValues;
    readonly start: RunStart;
    readonly tuning: object;
    readonly world: World;
    probe: Probe | undefined;
    step(input?: TickInput<A>): void;
    hash(): string;
    snapshot(): Snapshot;
    restore(snapshot: Snapshot): void;
    retune(changes: TuningOverrides<T>): void;
    replay(): string;
    save(): Uint8Array<ArrayBuffer>;
}

declare function createSim<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, options?: SimOptions<NoInfer<T>>): Sim<A, S, T>;

interface Verdict {
    readonly ok: boolean;
    readonly ticks: number;
    readonly status: Status;
    readonly checkedHashes: number;
    readonly changedTuning: string[];
    readonly divergedAt?: number;
    readonly error?: string;
}
declare function verifyReplay<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, text: string, { onProgress }?: {
    onProgress?: (tick: number, ticks: number) => void;
}): Verdict;

declare function loadSim<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, bytes: Uint8Array): Sim<A, S, T>;

interface BareWorld extends World {
    step(ticks?: number): void;
}
declare function createWorld(config?: {
    plugins?: readonly Plugin[];
    systems?: Systems;
    seed?: number;
    capacity?: number;
}): BareWorld;

export { type Action, type Actions, type AnyComponent, type AutomatonRule, type BareWorld, type Boards, type Bot, CANCELLED, type Cell, type CellOutline, Chaser, type ChasingOptions, ChildOf, Climb, Collider, type ColorFill, type Component, ContactBegan, ContactEnded, CostsLife, Damaged, type DataSchema, Died, type DrawableMap, Driven, type Easing, Elevation, type Entity, type EventType, type Exclusion, Expired, type Field, type FieldOfViewOptions, type FilledComponent, type FlowField, type FlowFieldOptions, type Game, type GameDefinition, Hasher, Healed, Health, type ImageStamp, type Immutable, type Input, type InputReader, type Inspection, KeepsAwake, Landed, type LayerFilter, LifeLost, Lifetime, Lives, MAX_REPLAY_BYTES, type MapObject, type MapPicture, type MapSpawner, type MapTerrain, type MapTerrainOptions, type Mode, ModeChanged, type ModeOptions, type ModeSystems, type Modes, Mover, NOBODY, type NavigationOptions, type Option, type OptionValues, type Options, type Outline, OwnedBy, type Part, type PathOptions, type PathSearch, type PathSearchOptions, type Phase, type PictureLayer, type PictureOptions, type PlayableMap, type PlayerRange, type Plugin, Position, type Prefab, type Probe, type Random, Ranged, type RayHit, type ReadonlySim, type ReadonlyStore, type ReadonlyWorld, type Rectangle, type Ref, type Replay, type Resource, Rotation, type RunScore, type RunSettings, type RunStart, Safe, type SaveContents, type SavedEntity, type Schema, Score, Scored, type Sim, type SimOptions, SleepsWhenFar, type Snapshot, Solid, SpeedControl, Spin, type Stamps, type Status, type Store, Swept, type System, SystemError, type Systems, TAU, TICKS_PER_SECOND, Teleported, type TextStamp, type TickInput, type TileGrid, type TileGridOptions, type TileHit, type TileTest, type TimedSpawningOptions, type Timer, type Timing, type TopDownOptions, type TopDownTerrain, type Tunable, type Tuning, type TuningOverrides, type TuningRange, type TuningValues, type TweenPathPlan, type TweenPlan, type Values, type Vector, Velocity, type Verdict, type Version, Wave, WaveBegan, WaveCleared, type WaveSpawningOptions, type WeightedTable, type World, Worth, WrapArea, Wraps, type WritableTileGrid, addScore, approach, atan2, attach, axis, belongsTo, button, castGridRay, castRay, castTileRay, cellArea, cellAt, cellCentre, cellsWithin, chasing, childrenOf, choice, choose, chooser, chosen, clamp, collision, contacts, continuePathSearch, cos, countContacts, createFlowField, createRandom, createSim, createTileGrid, createWorld, damage, defineComponent, defineEvent, defineGame, defineLayers, defineModes, definePrefab, defineResource, defineTimer, defineTuning, easeIn, easeInOut, easeOut, easeOutBack, easeOutElastic, entitiesAt, entitiesWithin, exp, f64, farSleepers, fieldOfView, findPath, flag, floodFill, flowDirection, heal, health, hierarchy, hypot, i32, inMode, isAirborne, lerp, lifetime, list, livesOf, loadSim, log, loseLife, majorityRule, modeOf, modes, modulo, movement, newContacts, offsetBetween, option, ownerOf, parseTileGrid, playerColor, point, polar, pooling, pow, ranged, readReplay, ref, resolveTunable, score, scoreOf, scoreRun, setLives, setMode, setTile, shared, shortestWay, sin, since, sleepWhenFar, spawnObjects, speedControl, startPathSearch, stepAutomaton, teleport, terrainOf, text, tileAt, tileOutlines, timedSpawning, topDownMovement, tween, tweenPath, updateFlowField, vector, verifyReplay, waveSpawning, without, wrapAround };
