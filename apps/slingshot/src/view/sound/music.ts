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

/** A sleigh ride in a minor key, for the peaks. */
export const sleighRide = song({
  bpm: 116,
  reverb: { seconds: 2.2 },
  instruments: {
    bass: presets.pluckedBass,
    strings: presets.strings,
    harp: presets.harp,
    bells: presets.musicBox,
    flute: presets.flute,
    drums: drumKit({ volume: 0.35 }),
  },
  sections: {
    snowfall: {
      chords: 'Em | C | G | D | Em | Am | B7 | Em',
      bass: '1 . 5, .',
      harp: '1 5 8 5 10 5 8 5',
      bells: `B5 - G5 [A5 B5] | E6 - C6 - | D6 B5 G5 [A5 B5] | A5 - F#5 . |
              B5 - G5 [A5 B5] | C6 E6 A5 [B5 C6] | B5 A5 F#5 D#5 | E5 - - .`,
      drums: ['k? . k? .', 'z? z? z z? z? z? z z'],
    },
    aurora: {
      chords: 'C | D | G | Em | Am | D | C | B7',
      bass: '1 - 5, -',
      strings: '*',
      harp: '. * . *',
      flute: `G5 - E5 G5 | A5 - - [G5 A5] | B5 - D6 B5 | G5 - E5 . |
              C6 - A5 E5 | F#5 A5 D6 - | E6 D6 C6 G5 | F#5 - B5 .`,
      drums: ['k? r? k? r?', 'z? z? z z? z? z? z z'],
    },
  },
  order: ['snowfall', 'aurora'],
});

/** An ambling trail song, for the canyon. */
export const trailSong = song({
  bpm: 124,
  reverb: { seconds: 1.4 },
  instruments: {
    bass: presets.pluckedBass,
    harp: presets.harp,
    marimba: presets.marimba,
    clarinet: presets.clarinet,
    strings: presets.strings,
    drums: drumKit({ volume: 0.4 }),
  },
  sections: {
    trail: {
      chords: 'D | D | G | D | Bm | G | A7 | D',
      bass: '1 - - 3 5 - 3 -',
      harp: '. . * . . * * .',
      clarinet: `A4 - D5 [E5 F#5] | A5 - F#5 - | G5 B5 G5 [F#5 E5] | F#5 - - . |
                 F#5 - B4 [D5 F#5] | G5 - D5 B4 | C#5 E5 G5 [F#5 E5] | D5 - - .`,
      drums: 'k? . r? r? k? . r? .',
    },
    sunrise: {
      chords: 'G | A | F#m | Bm | G | D | E7 | A7',
      bass: '1 - - 5 8 - 5 -',
      strings: '*',
      marimba: `[B5 B5] G5 D6 B5 | [C#6 C#6] A5 E6 - | [C#6 C#6] A5 F#5 A5 | B5 - D6 . |
                [D6 D6] B5 G5 B5 | A5 F#5 D6 - | B5 G#5 E5 [G#5 B5] | A5 G5 E5 C#5`,
      drums: ['k . r r? k . r .', '. z? . z? . z? . z'],
    },
  },
  order: ['trail', 'sunrise'],
});
