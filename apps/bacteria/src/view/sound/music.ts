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

/** `calm` and `culture` are one piece, floating for the menus and with a pulse for the pond. All share a key. */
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
  whirl: song({
    bpm: 124,
    reverb: { seconds: 1.6 },
    instruments: { ...instruments, bass: presets.pluckedBass, bell: presets.keys },
    sections: {
      simmer: {
        chords: 'Dm7 | G | Dm7 | G | Fmaj7 | C | G | Am7',
        pad: '*',
        bass: '1 . 1 5, . 1 . 5,',
        drops: '. 5 8 . 5 8 . 10',
        bell: 'D5 . F5 A5 | B4 - D5 - | D5 F5 A5 C6 | B5 - G5 - | A5 . A5 F5 | G5 - E5 C5 | D5 - B4 D5 | E5 - - -',
        drums: 'k . z k r . z z?',
      },
      boil: {
        chords: 'Bbmaj7 | C | Dm7 | Dm7 | Bbmaj7 | C | Gm7 | A7',
        pad: '*',
        bass: '1 1 . 1 1 . 5, 1',
        drops: '1 5 8 10 8 5 8 5',
        bell: 'F5 - A5 Bb5 | C6 - G5 - | A5 F5 D5 F5 | A5 - - - | D6 - Bb5 A5 | G5 - E5 G5 | Bb5 A5 G5 F5 | E5 - C#5 -',
        drums: ['k . . k . . k .', 'z z? r z? z z? r z'],
      },
    },
    order: ['simmer', 'boil'],
  }),
  frost: song({
    bpm: 104,
    reverb: { seconds: 3 },
    instruments: { ...instruments, bell: presets.musicBox },
    sections: {
      snow: {
        chords: 'Fmaj7 | Am7 | Bbmaj7 | Fmaj7 | Dm7 | Am7 | Bbmaj7 | C',
        pad: '*',
        bass: '1 - - - - - 5, -',
        bell: 'A5 C6 E6 - | E6 - C6 - | D6 - F6 D6 | C6 - - - | A5 - D6 F6 | E6 - A5 - | Bb5 D6 A5 F5 | G5 - - -',
        drums: 'k? . . z? . . z? .',
      },
      thaw: {
        chords: 'Gm7 | Dm7 | Bbmaj7 | C | Gm7 | Dm7 | Bbmaj7 | Csus4',
        pad: '*',
        bass: '1 - - 1 - - 5, -',
        drops: '8 . . 5 . . 10 .',
        bell: 'D6 - Bb5 G5 | A5 - F6 - | F6 D6 Bb5 D6 | E6 - G6 - | F6 - D6 Bb5 | A5 - D6 - | D6 C6 Bb5 A5 | G5 - C6 -',
        drums: 'k . z? . r? . z? z?',
      },
    },
    order: ['snow', 'thaw'],
  }),
  swarm: song({
    bpm: 120,
    reverb: { seconds: 2 },
    instruments: { ...instruments, bass: presets.synthBass, bell: presets.clarinet },
    sections: {
      crawl: {
        chords: 'Dm | Eb | Dm | Eb | Gm | Eb | Cm | A',
        pad: '*',
        bass: '1 1 . 1 . 1 1 .',
        bell: 'D4 - - F4 | G4 - Eb4 - | D4 - A4 - | Bb4 - G4 - | D5 - - Bb4 | G4 - Bb4 - | C5 - Eb5 - | C#5 - A4 -',
        drums: 'k k? . z? r . z? .',
      },
      sting: {
        chords: 'Bb | A | Dm | Gm | Bb | A | Eb | A7',
        pad: '*',
        bass: '1 1 8 1 1 8 1 5,',
        drops: '8 5 8 5 10 5 8 5',
        bell: 'F5 - D5 F5 | E5 - C#5 - | D5 F5 A5 - | G5 - D5 - | F5 - Bb5 - | A5 - E5 - | G5 Eb5 Bb4 G4 | A4 - C#5 -',
        drums: ['k . k . k . k k?', 'z? z r z z? z r z'],
      },
    },
    order: ['crawl', 'sting'],
  }),
};
