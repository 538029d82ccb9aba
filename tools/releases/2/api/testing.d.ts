import { Actions, Status, Bot, SimOptions, Game, Sim, EventType, OptionValues, World, AnyComponent, ReadonlyWorld, Exclusion, Entity, Input, TickInput } from '@playhead/core';

type BotFactory<A extends Actions = Actions, S extends Status = Status> = (() => Bot<A, S>) | ((player: number) => Bot<A, S>);

interface DeterminismOptions<A extends Actions = Actions, S extends Status = Status, T extends object = object> extends Pick<SimOptions<T>, 'options' | 'tuning' | 'players'> {
    readonly seeds?: number;
    readonly ticks?: number;
    readonly createBot?: BotFactory<A, S>;
}
declare function expectDeterministic<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, config?: NoInfer<DeterminismOptions<A, S, T>>): void;

declare function collectEvents<A extends Actions, S extends Status, T extends object, Payload>(sim: Sim<A, S, T>, type: EventType<Payload>): readonly Payload[];

type FaultKind = 'throw' | 'nan' | 'invariant' | 'divergence';
type Watchdog = (work: () => void) => void;

interface Finding<Kind extends string = FaultKind> {
    readonly kind: Kind;
    readonly message: string;
    readonly seed: number;
    readonly options: OptionValues;
    readonly players?: number;
    readonly tuning?: Readonly<Record<string, unknown>>;
    readonly tick: number;
    readonly replay: string | undefined;
    readonly error?: unknown;
}

interface FuzzCounts {
    readonly ticks: number;
    readonly players: number;
    readonly saves: number;
    readonly rollbacks: number;
}
interface FuzzOptions<A extends Actions = Actions, S extends Status = Status, Kind extends string = FaultKind> {
    readonly seeds?: number;
    readonly ticks?: number;
    readonly options?: OptionValues;
    readonly players?: number;
    readonly createBot?: BotFactory<A, S>;
    readonly extremeTuning?: boolean;
    readonly saves?: boolean;
    readonly onShrinking?: (seed: number, signature: string) => void;
    readonly onFinding?: (finding: Finding<Kind>) => void;
    readonly onProgress?: (seed: number, seeds: number, counts: FuzzCounts) => void;
}
interface WatchedFuzzOptions<A extends Actions = Actions, S extends Status = Status> extends FuzzOptions<A, S, FaultKind | 'hang'> {
    readonly watchdog: Watchdog;
}
declare function fuzz<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, config: NoInfer<WatchedFuzzOptions<A, S>>): Finding<FaultKind | 'hang'>[];
declare function fuzz<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, config?: NoInfer<FuzzOptions<A, S>>): Finding[];

declare function createRandomBot<A extends Actions>(game: {
    readonly actions: A;
}, seed?: number, player?: number): Bot<A>;

interface ArrangeOptions<T extends object = object> extends Omit<SimOptions<T>, 'record'> {
    readonly omit?: readonly string[];
}
declare function arrange<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, setUp: (world: World) => void, { omit, ...start }?: ArrangeOptions<NoInfer<T>>): Sim<A, S, T>;
declare function despawnAll(world: World, ...components: AnyComponent[]): void;
declare function theOnly(world: ReadonlyWorld, first: AnyComponent, ...more: (AnyComponent | Exclusion)[]): Entity;

type Player<A extends Actions = Actions, S extends Status = Status> = Input<A> | Bot<A, S>;
type Players<A extends Actions = Actions, S extends Status = Status> = Player<A, S> | readonly (Player<A, S> | undefined)[];
type Script<A extends Actions = Actions, S extends Status = Status> = readonly (readonly [
    ticks: number,
    player?: Players<A, S>
])[];
interface StepUntilOptions<A extends Actions = Actions, S extends Status = Status> {
    readonly player?: Players<A, S>;
    readonly within?: number;
}
declare function seconds(time: number): number;
declare function stepFor<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, ticks: number, player?: NoInfer<Players<A, S>>): void;
declare function stepUntil<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, condition: (sim: Sim<A, S, T>) => boolean, { player, within }?: NoInfer<StepUntilOptions<A, S>>): number;
declare function playScript<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, script: NoInfer<Script<A, S>>): void;
declare function tap<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, input: NoInfer<TickInput<A>>): void;

export { type ArrangeOptions, type BotFactory, type DeterminismOptions, type FaultKind, type Finding, type FuzzCounts, type FuzzOptions, type Player, type Players, type Script, type StepUntilOptions, type Watchdog, type WatchedFuzzOptions, arrange, collectEvents, createRandomBot, despawnAll, expectDeterministic, fuzz, playScript, seconds, stepFor, stepUntil, tap, theOnly };
