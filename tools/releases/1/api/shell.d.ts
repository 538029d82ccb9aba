import { Status, ReadonlyWorld, Actions, Bot, Sim, Input, Game } from '@playhead/core';
import { SoundDesign } from '@playhead/audio';
import { Bindings, Device } from '@playhead/input';
import { Scene } from '@playhead/render';
interface Theme {
    readonly font?: {
        readonly family: string;
        readonly url: string;
        readonly weight?: number | string;
    };
    readonly accent?: string;
    readonly text?: string;
    readonly panel?: string;
    readonly background?: string;
    readonly look?: 'glass' | 'glow' | 'paper' | 'pixel' | 'slant';
    readonly align?: 'centre' | 'left';
    readonly radius?: number | string;
    readonly pixelArt?: boolean;
    readonly css?: string;
}
type Reading<S extends Status, T> = (status: S, world: ReadonlyWorld) => T;
interface HudItem<S extends Status = Status> {
    readonly label: string;
    readonly place?: 'left' | 'centre' | 'right' | 'bottom';
    readonly value?: Reading<S, number | string>;
    readonly icons?: Reading<S, readonly string[]>;
    readonly meter?: Reading<S, number>;
}
interface Banner {
    readonly title?: string;
    readonly text?: string;
}
interface Credit {
    readonly name: string;
    readonly by: string;
    readonly licence: string;
}
interface Levels<S extends Status = Status> {
    readonly select?: boolean;
    readonly name?: (level: number) => string;
    readonly stars?: (status: S) => number;
}
interface Ending {
    readonly title?: string;
    readonly lines?: readonly string[];
}
interface MountOptions<A extends Actions = Actions, S extends Status = Status> {
    readonly parent?: HTMLElement;
    readonly title: string;
    readonly tagline?: string;
    readonly logo?: string;
    readonly theme?: Theme;
    readonly scene: Scene;
    readonly bindings?: Bindings<A>;
    readonly sound?: SoundDesign;
    readonly hud?: readonly HudItem<S>[];
    readonly banner?: Reading<S, Banner | undefined>;
    readonly hint?: (status: S, world: ReadonlyWorld, device: Device) => string | undefined;
    readonly howToPlay?: readonly string[];
    readonly credits?: readonly Credit[];
    readonly createBot?: () => Bot<A, S>;
    readonly levels?: Levels<S>;
    readonly ending?: Reading<S, Ending>;
    readonly setsRecord?: Reading<S, boolean>;
    readonly straightToPlay?: 'offline';
}
declare function readBestScore(gameId: string): number | undefined;
declare global {
    var PLAYHEAD_OFFLINE: boolean | undefined;
}
interface DebugHandle {
    readonly sim: Sim;
    advance(ticks: number, input?: 'bot' | Input): void;
    autoplay(isOn: boolean): void;
}
interface Mounted {
    readonly ready: Promise<void>;
    unmount(): void;
}
declare function mount<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, options: MountOptions<NoInfer<A>, NoInfer<S>>): Mounted;
export { type Banner, type Credit, type DebugHandle, type Ending, type HudItem, type Levels, type MountOptions, type Mounted, type Theme, mount, readBestScore };
