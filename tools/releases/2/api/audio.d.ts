import { EventType, ReadonlyWorld, Sim, Vector } from '@playhead/core';

interface Samples {
    readonly left: Float32Array<ArrayBuffer>;
    readonly right: Float32Array<ArrayBuffer>;
}
type Job<T = void> = Generator<void, T, void>;
interface SoundSource {
    readonly isLoop: boolean;
    render?(): Job<Samples>;
    load?(): Promise<Samples>;
    readonly opening?: SoundSource;
}
declare function renderSound(source: SoundSource): Samples;

interface PlayOptions {
    readonly pitch?: number;
    readonly volume?: number;
    readonly pan?: number;
}
interface Cues<Effect extends string = string> {
    on<T>(type: EventType<T>, listener: (payload: T, world: ReadonlyWorld) => void): void;
    onTick(listener: (world: ReadonlyWorld) => void): void;
    onBeat(period: (world: ReadonlyWorld) => number | undefined, listener: (world: ReadonlyWorld) => void): void;
    play(effect: Effect, options?: PlayOptions): void;
    loop(effect: Effect, level: (world: ReadonlyWorld) => number | PlayOptions): void;
}
interface SoundScene {
    readonly screen: 'title' | 'playing' | 'paused' | 'over';
    readonly world: ReadonlyWorld;
}
interface SoundDesign<Effect extends string = string, Track extends string = string> {
    readonly effects?: Readonly<Record<Effect, SoundSource>>;
    readonly tracks?: Readonly<Record<Track, SoundSource>>;
    music?(scene: SoundScene): NoInfer<Track> | undefined;
    setup?(cues: Cues<NoInfer<Effect>>): void;
}
declare function defineSound<Effect extends string = never, Track extends string = never>(design: SoundDesign<Effect, Track>): SoundDesign;

interface SoundFaultOptions {
    readonly peakAbove?: number;
    readonly loudnessAbove?: number;
}
declare function findSoundFaults({ effects, tracks }: SoundDesign, { peakAbove, loudnessAbove }?: SoundFaultOptions): string[];

declare function listenFor(design: SoundDesign, sim: Sim, ticks: number): string[];

declare function soundFile(url: string, ...fallbacks: readonly string[]): SoundSource;

type Wave = (typeof WAVES)[number];
declare const WAVES: readonly ['sine', 'triangle', 'square', 'saw', 'pluck', 'noise', 'chipNoise'];
interface Timbre {
    readonly wave: Wave;
    readonly volume?: number;
    readonly pan?: number;
    readonly duty?: number;
    readonly attack?: number;
    readonly decay?: number;
    readonly sustain?: number;
    readonly release?: number;
    readonly detune?: number;
    readonly bend?: {
        readonly semitones: number;
        readonly seconds: number;
    };
    readonly vibrato?: {
        readonly rate: number;
        readonly depth: number;
        readonly delay?: number;
    };
    readonly tremolo?: {
        readonly rate: number;
        readonly depth: number;
    };
    readonly fm?: {
        readonly ratio: number;
        readonly depth: number;
        readonly decay?: number;
    };
    readonly filter?: {
        readonly type?: 'lowpass' | 'highpass' | 'bandpass';
        readonly cutoff: number;
        readonly to?: number;
        readonly seconds?: number;
        readonly resonance?: number;
    };
    readonly drive?: number;
}

interface PartMix {
    readonly echo?: number;
    readonly reverb?: number;
    readonly pump?: number;
}
interface Instrument extends Timbre, PartMix {
    readonly octave?: number;
}
interface DrumKit extends PartMix {
    readonly drums: Readonly<Record<string, SoundSource>>;
    readonly volume?: number;
}

type Section<Part extends string = string> = {
    readonly chords?: string;
    readonly transpose?: number;
} & {
    readonly [Name in Part]?: string | readonly string[];
};

type KitOptions = PartMix & Pick<DrumKit, 'volume'>;
declare function drumKit(options?: KitOptions): DrumKit;
declare function chipKit(options?: KitOptions): DrumKit;

declare const presets: {
    readonly subBass: {
        readonly wave: 'sine';
        readonly octave: 2;
        readonly volume: 0.27;
        readonly drive: 1.5;
        readonly decay: 0.6;
        readonly sustain: 0.7;
        readonly release: 0.06;
    };
    readonly synthBass: {
        readonly wave: 'saw';
        readonly octave: 2;
        readonly volume: 0.33;
        readonly decay: 0.4;
        readonly sustain: 0.6;
        readonly drive: 1.6;
        readonly filter: {
            readonly cutoff: 2200;
            readonly to: 380;
            readonly seconds: 0.16;
            readonly resonance: 0.35;
        };
    };
    readonly pluckedBass: {
        readonly wave: 'pluck';
        readonly octave: 2;
        readonly volume: 0.6;
        readonly decay: 1.6;
        readonly release: 0.1;
        readonly filter: {
            readonly cutoff: 1400;
            readonly to: 450;
            readonly seconds: 0.25;
        };
        readonly reverb: 0.1;
    };
    readonly chipBass: {
        readonly wave: 'triangle';
        readonly octave: 2;
        readonly volume: 0.31;
        readonly release: 0.015;
    };
    readonly pad: {
        readonly wave: 'saw';
        readonly volume: 0.2;
        readonly detune: 22;
        readonly attack: 0.25;
        readonly release: 0.6;
        readonly filter: {
            readonly cutoff: 1700;
        };
        readonly reverb: 0.45;
    };
    readonly strings: {
        readonly wave: 'saw';
        readonly volume: 0.19;
        readonly detune: 14;
        readonly attack: 0.1;
        readonly release: 0.3;
        readonly vibrato: {
            readonly rate: 5;
            readonly depth: 0.08;
        };
        readonly filter: {
            readonly cutoff: 2600;
        };
        readonly reverb: 0.5;
    };
    readonly drone: {
        readonly wave: 'saw';
        readonly octave: 3;
        readonly volume: 0.25;
        readonly detune: 16;
        readonly attack: 1.2;
        readonly release: 2;
        readonly filter: {
            readonly cutoff: 260;
            readonly to: 750;
            readonly resonance: 0.4;
        };
        readonly reverb: 0.6;
    };
    readonly keys: {
        readonly wave: 'sine';
        readonly volume: 0.2;
        readonly fm: {
            readonly ratio: 1;
            readonly depth: 2;
            readonly decay: 1.2;
        };
        readonly decay: 2.2;
        readonly release: 0.15;
        readonly reverb: 0.3;
    };
    readonly arp: {
        readonly wave: 'saw';
        readonly volume: 0.32;
        readonly decay: 0.35;
        readonly filter: {
            readonly cutoff: 5000;
            readonly to: 700;
            readonly seconds: 0.16;
            readonly resonance: 0.4;
        };
        readonly pan: -0.25;
        readonly echo: 0.4;
        readonly reverb: 0.2;
    };
    readonly harp: {
        readonly wave: 'pluck';
        readonly volume: 0.3;
        readonly decay: 2;
        readonly release: 0.35;
        readonly pan: 0.25;
        readonly reverb: 0.35;
    };
    readonly marimba: {
        readonly wave: 'sine';
        readonly volume: 0.4;
        readonly fm: {
            readonly ratio: 4;
            readonly depth: 1.4;
            readonly decay: 0.09;
        };
        readonly attack: 0.002;
        readonly decay: 0.6;
        readonly release: 0.2;
        readonly reverb: 0.25;
    };
    readonly bell: {
        readonly wave: 'sine';
        readonly octave: 5;
        readonly volume: 0.22;
        readonly fm: {
            readonly ratio: 3.5;
            readonly depth: 1.6;
            readonly decay: 1.4;
        };
        readonly attack: 0.002;
        readonly decay: 2.2;
        readonly release: 1;
        readonly echo: 0.25;
        readonly reverb: 0.5;
    };
    readonly musicBox: {
        readonly wave: 'sine';
        readonly octave: 5;
        readonly volume: 0.32;
        readonly fm: {
            readonly ratio: 5;
            readonly depth: 0.9;
            readonly decay: 0.35;
        };
        readonly attack: 0.002;
        readonly decay: 1.3;
        readonly release: 0.5;
        readonly reverb: 0.4;
    };
    readonly flute: {
        readonly wave: 'sine';
        readonly octave: 5;
        readonly volume: 0.22;
        readonly fm: {
            readonly ratio: 1;
            readonly depth: 0.8;
        };
        readonly attack: 0.04;
        readonly release: 0.1;
        readonly vibrato: {
            readonly rate: 5.2;
            readonly depth: 0.15;
            readonly delay: 0.35;
        };
        readonly reverb: 0.4;
    };
    readonly clarinet: {
        readonly wave: 'square';
        readonly volume: 0.17;
        readonly attack: 0.025;
        readonly release: 0.07;
        readonly filter: {
            readonly cutoff: 1900;
        };
        readonly vibrato: {
            readonly rate: 5;
            readonly depth: 0.08;
            readonly delay: 0.4;
        };
        readonly reverb: 0.3;
    };
    readonly lead: {
        readonly wave: 'saw';
        readonly octave: 5;
        readonly volume: 0.43;
        readonly detune: 14;
        readonly attack: 0.01;
        readonly decay: 0.6;
        readonly sustain: 0.75;
        readonly release: 0.12;
        readonly vibrato: {
            readonly rate: 5.5;
            readonly depth: 0.18;
            readonly delay: 0.45;
        };
        readonly filter: {
            readonly cutoff: 5200;
            readonly to: 2600;
            readonly seconds: 0.3;
            readonly resonance: 0.2;
        };
        readonly echo: 0.3;
        readonly reverb: 0.3;
    };
    readonly chipLead: {
        readonly wave: 'square';
        readonly duty: 0.25;
        readonly octave: 5;
        readonly volume: 0.32;
        readonly decay: 0.4;
        readonly sustain: 0.65;
        readonly vibrato: {
            readonly rate: 6;
            readonly depth: 0.2;
            readonly delay: 0.35;
        };
        readonly filter: {
            readonly cutoff: 9000;
        };
        readonly echo: 0.2;
    };
    readonly chipArp: {
        readonly wave: 'square';
        readonly duty: 0.125;
        readonly volume: 0.32;
        readonly decay: 0.25;
        readonly sustain: 0.25;
        readonly release: 0.015;
        readonly filter: {
            readonly cutoff: 8000;
        };
        readonly pan: 0.3;
    };
};

interface SongDefinition<Part extends string = string, Name extends string = string> {
    readonly bpm: number;
    readonly beatsPerBar?: number;
    readonly swing?: number;
    readonly echo?: {
        readonly beats?: number;
        readonly feedback?: number;
    };
    readonly reverb?: {
        readonly seconds: number;
    };
    readonly instruments: Readonly<Record<Part, Instrument | DrumKit>>;
    readonly sections: Readonly<Record<Name, Section<NoInfer<Part>>>>;
    readonly order: readonly NoInfer<Name>[];
}
declare function song<Part extends string, Name extends string>(definition: SongDefinition<Part, Name>): SoundSource;

type InterfaceSound = 'move' | 'accept' | 'back' | 'pause' | 'win' | 'lose' | 'record';

interface AudioOptions {
    readonly element: EventTarget;
    readonly onError?: (error: Error) => void;
}
interface GameAudio {
    muted: boolean;
    musicVolume: number;
    effectsVolume: number;
    suspended: boolean;
    afterTick(world: ReadonlyWorld): void;
    update(scene: SoundScene): void;
    playInterface(name: InterfaceSound): void;
    unlock(): void;
    destroy(): void;
}
declare function createAudio(design: SoundDesign | undefined, options: AudioOptions): GameAudio;

declare function panAt(x: number, left: number, right: number): number;

interface SoundListener extends Readonly<Vector> {
    readonly angle?: number;
}
interface SoundAtOptions extends Omit<PlayOptions, 'pan'> {
    readonly far?: number;
    readonly near?: number;
}
declare function soundAt(source: Readonly<Vector>, listeners: SoundListener | readonly SoundListener[] | undefined, { far, near, volume, ...others }?: SoundAtOptions): PlayOptions;

interface SoundMeasures {
    readonly seconds: number;
    readonly peak: number;
    readonly loudness: number;
    readonly seam: number;
}
declare function measureSound(source: SoundSource): SoundMeasures;

interface SynthVoice extends Timbre {
    readonly seconds: number;
    readonly pitch?: number | string;
    readonly slideTo?: number | string;
    readonly step?: number;
    readonly delay?: number;
}
interface SynthOptions {
    readonly loop?: boolean;
    readonly echo?: number;
    readonly reverb?: number;
}
declare function synth(voices: SynthVoice | readonly SynthVoice[], options?: SynthOptions): SoundSource;

export { type AudioOptions, type Cues, type DrumKit, type GameAudio, type Instrument, type InterfaceSound, type KitOptions, type PlayOptions, type Samples, type Section, type SongDefinition, type SoundAtOptions, type SoundDesign, type SoundFaultOptions, type SoundListener, type SoundMeasures, type SoundScene, type SoundSource, type SynthOptions, type SynthVoice, chipKit, createAudio, defineSound, drumKit, findSoundFaults, listenFor, measureSound, panAt, presets, renderSound, song, soundAt, soundFile, synth };
