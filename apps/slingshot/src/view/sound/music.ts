import { drumKit, presets, song } from '@playhead/audio';

const TIPTOE = {
  chords: 'F | F | C7 | C7 | C7 | C7 | F | F | F | F7 | Bb | Bbm | F | C7 | F | F',
  tune: `C5 F5 A5 | C6 - [B5 C6] | Bb5 . G5 | E5 - . | C5 E5 G5 | Bb5 - [A5 Bb5] | A5 . F5 | C5 - . |
         C5 F5 A5 | Eb6 - [D6 C6] | D6 . Bb5 | Db6 - Bb5 | [A5 Bb5] C6 A5 | [G5 A5] Bb5 E5 | F5 . C5 | F5 . .`,
};

const MOONLIGHT = {
  chords: 'Dm | A7 | Dm | D7 | Gm | C7 | F | A7 | Bb | Bdim | F | D7 | Gm | G7 | C | C7',
  tune: `A4 - D5 | E5 - [F5 E5] | D5 - A4 | F#5 - - | G5 - Bb5 | A5 - [G5 E5] | F5 - A5 | E5 - - |
         D5 F5 Bb5 | Ab5 - F5 | A5 - C5 | D5 F#5 A5 | Bb5 - G5 | F5 D5 B4 | C5 E5 G5 | Bb5 [A5 G5] [E5 D5]`,
};

const OOM = '1 . . | 5, . .';

/** Plays during a level. */
export const waltz = song({
  bpm: 168,
  beatsPerBar: 3,
  reverb: { seconds: 1.6 },
  instruments: {
    bass: presets.pluckedBass,
    harp: presets.harp,
    strings: presets.strings,
    marimba: presets.marimba,
    clarinet: presets.clarinet,
    flute: presets.flute,
    bells: presets.musicBox,
    drums: drumKit({ volume: 0.4 }),
  },
  sections: {
    tiptoe: {
      chords: TIPTOE.chords,
      bass: OOM,
      harp: '. * *',
      marimba: TIPTOE.tune,
      drums: 'k? z z',
    },
    moonlight: {
      chords: MOONLIGHT.chords,
      bass: '1 - 5,',
      harp: '1 5 8 10 8 5',
      strings: '*',
      clarinet: MOONLIGHT.tune,
      drums: 'k? . z | k? z [z z]',
    },
    together: {
      chords: TIPTOE.chords,
      bass: OOM,
      harp: '. * *',
      flute: TIPTOE.tune,
      bells: '. . . | . [8? 5?] 3?',
      drums: ['k r? r? | k r? [r? r?]', 'z z z'],
    },
  },
  order: ['tiptoe', 'moonlight', 'together'],
});

/** The same tunes on a music box, for the title. */
export const lullaby = song({
  bpm: 132,
  beatsPerBar: 3,
  reverb: { seconds: 2.4 },
  instruments: {
    bass: presets.pluckedBass,
    harp: presets.harp,
    bells: presets.musicBox,
    drums: drumKit({ volume: 0.25 }),
  },
  sections: Object.fromEntries(
    Object.entries({ tiptoe: TIPTOE, moonlight: MOONLIGHT }).map(([name, { chords, tune }]) => [
      name,
      { chords, bass: '1 - -', harp: '1? 5? 8?', bells: tune, drums: '. z? z?' },
    ]),
  ),
  order: ['tiptoe', 'moonlight'],
});
