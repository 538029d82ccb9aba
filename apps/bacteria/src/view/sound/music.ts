import { drumKit, presets, song } from '@playhead/audio';

const instruments = {
  bass: presets.subBass,
  pad: { ...presets.pad, attack: 0.9, release: 1.4, filter: { cutoff: 1100 } },
  drops: { ...presets.marimba, volume: 0.24, pan: -0.3, echo: 0.45 },
  bell: presets.bell,
  drums: { ...drumKit(), volume: 0.4, reverb: 0.3 },
};

const DRIFT = {
  chords: 'Dmadd9 | Dmadd9 | Bbmaj7 | Bbmaj7 | Gm7 | Gm7 | Asus4 | A',
  pad: '*',
  bass: '1 - - - - - . 1 | 1 - - - . . 5, -',
  drops: '1 . 5 . . 8 . 5 | . 10 . 8 . . 5 .',
  bell: 'A5 - - E5 | F5 - - - | . D5 F5 A5 | G5 - F5 - | D5 - - Bb5 | A5 - F5 - | E5 - D5 - | C#5 - - -',
};

const BLOOM = {
  chords: 'Fmaj7 | C | Gm7 | Dm7 | Bbmaj7 | Fmaj7 | Em7b5 | A7',
  pad: '*',
  bass: '1 - . 1 . . 5, -',
  drops: '1 5 8 5 10 8 5 8',
  bell: 'C6 - A5 E6 | - - G5 - | Bb5 - A5 D6 | - - F5 - | F5 A5 D6 - | C6 - A5 - | G5 - Bb5 - | A5 - E5 -',
};

/** One piece in two arrangements: floating for the menus, and with a pulse for play. */
export const tracks = {
  calm: song({
    bpm: 76,
    reverb: { seconds: 3.5 },
    instruments,
    sections: {
      drift: { ...DRIFT, drums: '. z? . z?' },
      bloom: { ...BLOOM, drops: DRIFT.drops, drums: 'k? z? . z?' },
    },
    order: ['drift', 'bloom'],
  }),
  culture: song({
    bpm: 96,
    reverb: { seconds: 3 },
    instruments,
    sections: {
      drift: { ...DRIFT, drums: 'k . z? . . z? z .' },
      bloom: {
        ...BLOOM,
        drums: ['k . . k? . . . .', 'z? z? r? z? z z? r? z?'],
      },
    },
    order: ['drift', 'bloom'],
  }),
};
