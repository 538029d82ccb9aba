import type { Job, Samples, SoundSource } from '../samples/samples';
import { checkSettings } from '../synthesis/timbre';
import { arrange, type Band, type Passage, type Section } from './arrangement';
import type { DrumKit, Instrument } from './instrument';
import { mixDown, type Score } from './mixdown';

/** A piece of music as note data. */
export interface SongDefinition<Part extends string = string, Name extends string = string> {
  /** Beats a minute. */
  readonly bpm: number;
  /** Default 4; a waltz has 3. */
  readonly beatsPerBar?: number;
  /** How late the second half of each beat comes: 0 is straight, 1 a full triplet shuffle. */
  readonly swing?: number;
  /** The echo that instruments send to. Default: 0.75 beats, with a feedback of 0.4. */
  readonly echo?: { readonly beats?: number; readonly feedback?: number };
  /** The hall that instruments send to. Default: it rings for 2 seconds. */
  readonly reverb?: { readonly seconds: number };
  readonly instruments: Readonly<Record<Part, Instrument | DrumKit>>;
  readonly sections: Readonly<Record<Name, Section<NoInfer<Part>>>>;
  /** The sections as they are played, before the song starts over. */
  readonly order: readonly NoInfer<Name>[];
}

/** A song is held in memory whole, at 23 MB a minute. */
const MAX_SECONDS = 300;
/** An opening is the fewest of 1, 2, 4, 8... bars that last this long. */
const OPENING_SECONDS = 5;

/** What each `render` that `song` has made plays. */
export const scoresByRender = new WeakMap<object, Score>();

function sourceOf(score: Score): SoundSource {
  const render = (): Job<Samples> => mixDown(score);
  scoresByRender.set(render, score);
  return { isLoop: true, render };
}

function checkBand(band: Band): void {
  for (const [name, player] of Object.entries(band)) {
    const place = `Instrument "${name}"`;
    if (name === 'chords' || name === 'transpose') {
      throw new Error(`${place}: sections use that word themselves, so choose another name`);
    }
    checkSettings(player, place);
    for (const [drum, source] of Object.entries('drums' in player ? player.drums : {})) {
      if (!source.render) throw new Error(`${place}: the drum "${drum}" must be a synth`);
    }
  }
}

/** A short song has no opening: it would be ready hardly sooner than the whole. */
function openingOf(score: Score, beatsPerBar: number): SoundSource | undefined {
  let beats = beatsPerBar;
  while (beats * score.beatSeconds < OPENING_SECONDS) beats *= 2;
  if (2 * beats > score.beats) return undefined;
  return sourceOf({ ...score, beats });
}

/** A looping track. Throws on bad note data, naming the section, instrument, bar and step. */
export function song<Part extends string, Name extends string>(
  definition: SongDefinition<Part, Name>,
): SoundSource {
  const { instruments: band, sections, order, ...settings } = definition;
  const { bpm = Number.NaN, beatsPerBar = 4, swing = 0, echo, reverb } = settings;
  checkSettings({ ...settings, bpm }, 'Song');
  checkBand(band);
  const passages = new Map<string, Passage>();
  for (const [name, section] of Object.entries<Section<never>>(sections)) {
    checkSettings(section, `Section "${name}"`);
    passages.set(name, arrange(name, section, band, beatsPerBar));
  }

  const played: Passage[] = [];
  const beatSeconds = 60 / bpm;
  let beats = 0;
  for (const name of order) {
    const passage = passages.get(name);
    if (!passage) throw new Error(`The song's order names "${name}", which is not a section`);
    played.push(passage);
    beats += passage.beats;
    if (beats * beatSeconds > MAX_SECONDS) {
      throw new Error(`The song is longer than the limit of ${MAX_SECONDS} seconds`);
    }
  }
  if (played.every(({ notes }) => notes.length === 0))
    throw new Error("The song's order holds no notes");

  const score = {
    band,
    passages: played,
    swing,
    beats,
    beatSeconds,
    echo: { beats: echo?.beats ?? 0.75, feedback: echo?.feedback ?? 0.4 },
    hallSeconds: reverb?.seconds ?? 2,
  };
  return { ...sourceOf(score), opening: openingOf(score, beatsPerBar) };
}
