import type * as PixiSound from '@pixi/sound';
import { clamp } from '@playhead/core';
import { softLimit } from '../samples/level';
import type { PlayOptions } from './sound-design';

/** A sound that is playing. */
export interface Voice {
  readonly isOver: boolean;
  /** Glides to new settings. */
  adjust(options: PlayOptions): void;
  /** Fades out and ends. With no time to fade, it ends at once. */
  stop(fadeSeconds: number): void;
}

/** How an effect starts. */
export interface VoiceOptions extends PlayOptions {
  readonly isLoop?: boolean;
  readonly fadeSeconds?: number;
}

type Bus = 'music' | 'effects';

type Library = Pick<typeof PixiSound, 'Filter' | 'Sound' | 'sound'>;

/** Seconds: quick enough to feel instant, and slow enough not to click. */
const GLIDE = 0.015;
/** Undoes the make-up gain that a compressor adds by itself, at the settings below. */
const LIMITER_TRIM = 0.675;

/**
 * One mount's way to the speakers: two buses, then a limiter. The context belongs to @pixi/sound and
 * is shared by the page, so nothing here pauses, mutes or closes it.
 */
export class Output {
  readonly context: AudioContext;
  readonly buses: Record<Bus, GainNode>;
  private readonly levels = { music: 0, effects: 0 };
  private readonly last: AudioNode;
  private readonly sounds = new Map<AudioBuffer, PixiSound.Sound>();
  private readonly stopTimers = new Set<ReturnType<typeof setTimeout>>();

  constructor(private readonly library: Library) {
    // Its own pausing on blur ignores stop() meanwhile, and would bring an old track back.
    library.sound.disableAutoPause = true;
    const context = library.sound.context.audioContext;
    const limit = { threshold: -6, knee: 0, ratio: 20, attack: 0.002, release: 0.15 };
    const limiter = new DynamicsCompressorNode(context, limit);
    const curve = Float32Array.from({ length: 257 }, (_, i) => softLimit(i / 128 - 1));
    this.context = context;
    this.buses = {
      music: new GainNode(context, { gain: 0 }),
      effects: new GainNode(context, { gain: 0 }),
    };
    for (const bus of Object.values(this.buses)) bus.connect(limiter);
    this.last = limiter
      .connect(new GainNode(context, { gain: LIMITER_TRIM }))
      .connect(new WaveShaperNode(context, { curve }));
    this.last.connect(context.destination);
  }

  setLevel(bus: Bus, level: number): void {
    if (level === this.levels[bus]) return;
    this.levels[bus] = level;
    this.buses[bus].gain.setTargetAtTime(level, this.context.currentTime, GLIDE);
  }

  play(buffer: AudioBuffer, options: VoiceOptions): Voice {
    const { context, stopTimers } = this;
    const { isLoop = false, fadeSeconds = 0 } = options;
    let now = inRange(options);
    const gain = new GainNode(context, { gain: fadeSeconds > 0 ? 0 : now.volume });
    const panner = new StereoPannerNode(context, { pan: now.pan });
    gain.connect(panner).connect(this.buses.effects);
    if (fadeSeconds > 0)
      gain.gain.setTargetAtTime(now.volume, context.currentTime, fadeSeconds / 4);

    let isOver = false;
    function end(): void {
      isOver = true;
      panner.disconnect();
    }
    // A filter whose output is a dead end leads the voice to our bus instead of the shared one.
    const filters = [new this.library.Filter(gain, new GainNode(context))];
    const settings = { loop: isLoop, speed: now.pitch, filters, complete: end };
    // The sound is loaded, so this is no promise. The library reuses an instance once it is over.
    const instance = this.soundOf(buffer).play(settings) as PixiSound.IMediaInstance;
    function cut(): void {
      if (!isOver) instance.stop();
      end();
    }

    return {
      get isOver(): boolean {
        return isOver;
      },
      adjust(changes): void {
        const next = inRange(changes);
        const time = context.currentTime;
        if (next.volume !== now.volume) gain.gain.setTargetAtTime(next.volume, time, GLIDE);
        if (next.pan !== now.pan) panner.pan.setTargetAtTime(next.pan, time, GLIDE);
        if (next.pitch !== now.pitch && !isOver) instance.speed = next.pitch;
        now = next;
      },
      stop(seconds): void {
        if (seconds === 0) {
          cut();
          return;
        }
        gain.gain.setTargetAtTime(0, context.currentTime, seconds / 5);
        const timer = setTimeout(() => {
          stopTimers.delete(timer);
          cut();
        }, seconds * 1000);
        stopTimers.add(timer);
      },
    };
  }

  close(): void {
    for (const timer of this.stopTimers) clearTimeout(timer);
    for (const sound of this.sounds.values()) sound.destroy();
    this.sounds.clear();
    this.last.disconnect();
  }

  private soundOf(source: AudioBuffer): PixiSound.Sound {
    let sound = this.sounds.get(source);
    if (!sound) {
      sound = this.library.Sound.from({ source, preload: true });
      this.sounds.set(source, sound);
    }
    return sound;
  }
}

function inRange({ volume = 1, pan = 0, pitch = 1 }: PlayOptions): Required<PlayOptions> {
  return { volume: clamp(volume, 0, 4), pan: clamp(pan, -1, 1), pitch: clamp(pitch, 1 / 16, 16) };
}

/** Loads @pixi/sound, which makes its context as it loads: so only after a gesture. */
export async function openOutput(): Promise<Output> {
  const { Filter, Sound, sound } = await import('@pixi/sound');
  return new Output({ Filter, Sound, sound });
}
