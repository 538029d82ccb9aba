import { Actions, Status, Game, SimOptions, Bot, Sim, EventType, OptionValues, World, AnyComponent, ReadonlyWorld, Exclusion, Entity, Input } from '@playhead/core';
interface DeterminismOptions<A extends Actions = Actions, S extends Status = Status, T extends object = object> extends Pick<SimOptions<T>, 'options' | 'tuning'> {
    readonly seeds?: number;
    readonly ticks?: number;
    readonly createBot?: () => Bot<A, S>;
}
declare function expectDeterministic<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, config?: NoInfer<DeterminismOptions<A, S, T>>): void;
declare function collectEvents<A extends Actions, S extends Status, T extends object, Payload>(sim: Sim<A, S, T>, type: EventType<Payload>): readonly Payload[];
type FaultKind = 'throw' | 'nan' | 'invariant' | 'divergence';
interface Finding {
    readonly kind: FaultKind;
    readonly message: string;
    readonly seed: number;
    readonly options: OptionValues;
    readonly tick: number;
    readonly replay: string | undefined;
    readonly error?: unknown;
}
interface FuzzOptions<A extends Actions = Actions, S extends Status = Status> {
    readonly seeds?: number;
    readonly ticks?: number;
    readonly options?: OptionValues;
    readonly createBot?: () => Bot<A, S>;
    readonly onShrinking?: (seed: number) => void;
    readonly onFinding?: (finding: Finding) => void;
    readonly onProgress?: (seed: number, seeds: number) => void;
}
declare function fuzz<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, config?: NoInfer<FuzzOptions<A, S>>): Finding[];
declare function createRandomBot<A extends Actions>(game: {
    readonly actions: A;
}, seed?: number): Bot<A>;
interface ArrangeOptions<T extends object = object> extends Omit<SimOptions<T>, 'record'> {
    readonly omit?: readonly string[];
}
declare function arrange<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, setUp: (world: World) => void, { omit, ...start }?: ArrangeOptions<NoInfer<T>>): Sim<A, S, T>;
declare function despawnAll(world: World, ...components: AnyComponent[]): void;
declare function theOnly(world: ReadonlyWorld, first: AnyComponent, ...more: (AnyComponent | Exclusion)[]): Entity;
type Player<A extends Actions = Actions, S extends Status = Status> = Input<A> | Bot<A, S>;
type Script<A extends Actions = Actions, S extends Status = Status> = readonly (readonly [
    ticks: number,
    player?: Player<A, S>
])[];
interface StepUntilOptions<A extends Actions = Actions, S extends Status = Status> {
    readonly player?: Player<A, S>;
    readonly within?: number;
}
declare function seconds(time: number): number;
declare function stepFor<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, ticks: number, player?: NoInfer<Player<A, S>>): void;
declare function stepUntil<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, condition: (sim: Sim<A, S, T>) => boolean, { player, within }?: NoInfer<StepUntilOptions<A, S>>): number;
declare function playScript<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, script: NoInfer<Script<A, S>>): void;
declare function tap<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, input: NoInfer<Input<A>>): void;
export { type Finding, type Player, type Script, arrange, collectEvents, createRandomBot, despawnAll, expectDeterministic, fuzz, playScript, seconds, stepFor, stepUntil, tap, theOnly };
