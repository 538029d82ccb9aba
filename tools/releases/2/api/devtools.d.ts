import { Sim, Ref } from '@playhead/core';
import { Renderer } from '@playhead/render';
import { Timeline } from '@playhead/timeline';

type InspectedTape = Pick<Timeline, 'start' | 'end' | 'edits'> & Partial<Pick<Timeline, 'inputsAt'>>;
interface InspectedPlayhead extends Pick<Timeline, 'sim' | 'divergedAt' | 'step' | 'seek' | 'rewind'> {
    fork(): InspectedPlayhead;
}
interface InspectedRun {
    readonly sim: Sim;
    readonly tape: InspectedTape;
    readonly playhead: InspectedPlayhead;
    readonly isLive: boolean;
    readonly isDemo: boolean;
    readonly crash: {
        readonly error: unknown;
    } | undefined;
    readonly target: number | undefined;
    isPaused: boolean;
    speed: number;
    loop: {
        readonly from: number;
        readonly to: number;
    } | undefined;
    step(): void;
    seek(tick: number): void;
    retune(changes: object): void;
}
interface InspectorHost {
    readonly frame: HTMLElement;
    readonly field: HTMLElement;
    readonly renderer: Renderer;
    readonly run: InspectedRun;
    takeOver(): void;
    focusGame(): void;
    close(): void;
}

interface InspectorMemory {
    readonly tab: string;
    readonly ref: Ref | undefined;
    readonly hasOutlines: boolean;
}
interface Inspector {
    update(): void;
    memory(): InspectorMemory;
    destroy(): void;
}
declare function openInspector(host: InspectorHost, memory?: InspectorMemory): Inspector;

export { type Inspector, type InspectorHost, type InspectorMemory, openInspector };
