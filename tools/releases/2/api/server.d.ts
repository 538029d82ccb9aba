import { Game } from '@playhead/core';

type Log = (event: string, facts?: Readonly<Record<string, unknown>>) => void;
interface BoardStorage {
    readonly data?: string;
    readonly database?: string;
}
interface ServerBoardsOptions extends BoardStorage {
    readonly modules: Readonly<Record<string, string | URL>>;
    readonly checkers?: number;
    readonly checkSeconds?: number;
    readonly checkMegabytes?: number;
}
interface ServerOptions {
    readonly games: readonly Game[];
    readonly port?: number;
    readonly host?: string;
    readonly redis?: string;
    readonly publicAddress?: string;
    readonly origins?: readonly string[];
    readonly proxies?: number;
    readonly maxRooms?: number;
    readonly boards?: ServerBoardsOptions;
    readonly log?: Log;
}
interface RunningServer {
    readonly address: string;
    close(): Promise<void>;
}

declare function startServer(options: ServerOptions): Promise<RunningServer>;

export { type Log, type RunningServer, type ServerBoardsOptions, type ServerOptions, startServer };
