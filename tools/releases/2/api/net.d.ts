import { Actions, Status, Sim, Input, Bot, OptionValues, Game } from '@playhead/core';

type MatchErrorCode = 
'version' | 'unknownRoom' | 'full'
 | 'busy' | 'unreachable'
 | 'stopped' | 'expired'
 | 'replaced'
 | 'invalid'
 | 'crashed';
declare class MatchError extends Error {
    readonly code: MatchErrorCode;
    readonly name = "MatchError";
    constructor(code: MatchErrorCode, message: string, options?: ErrorOptions);
}

interface Seat {
    readonly isTaken: boolean;
    readonly isConnected: boolean;
    readonly isReady: boolean;
    readonly name: string;
}
interface Desync {
    readonly tick: number;
    readonly players: readonly number[];
    readonly parts: readonly string[];
}

interface Transport {
    now(): number;
}

interface MatchOptions<A extends Actions = Actions, S extends Status = Status> {
    readonly server: string | Transport;
    readonly room?: string;
    readonly quick?: boolean;
    readonly watch?: boolean;
    readonly token?: string;
    readonly name?: string;
    readonly ready?: boolean;
    readonly createBot?: (player: number) => Bot<A, S>;
    readonly players?: number;
    readonly seed?: number;
    readonly options?: Readonly<Partial<OptionValues>>;
    readonly data?: unknown;
    readonly countInSeconds?: number;
}
interface MatchListener {
    onTick?(sim: Sim): void;
    onLateEvents?(sim: Sim): void;
    onRollback?(sim: Sim, tick: number): void;
    onJump?(sim: Sim): void;
}
interface MatchSeat extends Seat {
    readonly isAway: boolean;
    readonly roundTrip: number;
}
interface Match<A extends Actions = Actions, S extends Status = Status, T extends object = object> {
    readonly room: string;
    readonly player: number | undefined;
    readonly token: string | undefined;
    readonly seats: readonly MatchSeat[];
    readonly watchers: number;
    readonly phase: 'lobby' | 'playing' | 'over';
    readonly connection: 'connected' | 'waiting' | 'reconnecting' | 'closed';
    readonly error: MatchError | undefined;
    readonly desync: Desync | undefined;
    readonly secondsToStart: number;
    readonly sim: Sim<A, S, T>;
    readonly alpha: number;
    readonly sealedTick: number;
    listener: MatchListener;
    advance(input?: Input<A> | (() => Input<A>)): void;
    status(): S;
    replay(): string;
    setReady(isReady: boolean): void;
    resume(): Promise<void>;
    leave(): Promise<void>;
}

declare function joinMatch<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, options: MatchOptions<NoInfer<A>, NoInfer<S>>): Promise<Match<A, S, T>>;

interface LineOptions {
    readonly roundTrip?: number;
    readonly jitter?: number;
    readonly loss?: number;
    readonly clockRate?: number;
}
interface TestLine extends Transport {
    isOffline: boolean;
    stall(milliseconds: number): void;
}
interface TestNetwork {
    line(options?: LineOptions): TestLine;
    advance(milliseconds?: number): void;
    crash(): void;
}
declare function createTestNetwork<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, { seed }?: {
    readonly seed?: number;
}): TestNetwork;

export { type Desync, type LineOptions, type Match, MatchError, type MatchErrorCode, type MatchListener, type MatchOptions, type MatchSeat, type TestLine, type TestNetwork, type Transport, createTestNetwork, joinMatch };
