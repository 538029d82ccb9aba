import { Actions, Status, Sim, Input, TickInput, TuningOverrides, Replay } from '@playhead/core';

interface TimelineOptions<A extends Actions = Actions> {
    readonly maxBytes?: number;
    readonly maxTicks?: number;
    readonly interval?: number;
    readonly replay?: Replay<A>;
}
interface Timeline<A extends Actions = Actions, S extends Status = Status, T extends object = object> {
    readonly sim: Sim<A, S, T>;
    readonly start: number;
    readonly end: number;
    readonly bytes: number;
    readonly divergedAt: number | undefined;
    readonly edits: readonly number[];
    inputsAt(tick: number): Input<A>[];
    record(input?: TickInput<A>): void;
    step(): void;
    seek(tick: number, isOutOfTime?: () => boolean): boolean;
    rewind(tick: number): void;
    retune(changes: TuningOverrides<T>): void;
    takeOver(): void;
    fork(): Timeline<A, S, T>;
}

declare function createTimeline<A extends Actions, S extends Status, T extends object>(sim: Sim<A, S, T>, options?: TimelineOptions<NoInfer<A>>): Timeline<A, S, T>;

export { type Timeline, type TimelineOptions, createTimeline };
