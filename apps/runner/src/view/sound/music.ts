import { drumKit, presets, song } from '@playhead/audio';

/** Slow and wide, for the menus: the engine ticking over. */
export const afterglow = song({
  bpm: 80,
  echo: { beats: 0.75, feedback: 0.4 },
  instruments: {
    bass: presets.subBass,
    pad: presets.pad,
    keys: presets.keys,
    bell: presets.bell,
    lead: { ...presets.lead, volume: 0.1 },
    drums: drumKit({ volume: 0.6, reverb: 0.35 }),
  },
  sections: {
    dusk: {
      chords: 'Dm7 | Bbmaj7 | Fmaj7 | Cadd9 | Dm7 | Bbmaj7 | Gm7 | Asus4',
      bass: '1 - - 1 - - 5, -',
      pad: '*',
      keys: '1? 5? 8? 10? . 8? 5? .',
      bell: `A5 - - F5 - - E5 F5 | D5 - - . | C5 - - F5 - - G5 A5 | G5 - - . |
             A5 - - F5 - - E5 F5 | D6 - - C6 - - A5 - | Bb5 - - A5 - - F5 - | E5 - - .`,
      drums: ['k . . k? . . . .', '. . r .', '. h? . h? . h? . h?'],
    },
    stars: {
      chords: 'Bbmaj7 | C | Am7 | Dm7 | Gm7 | Bbmaj7 | Asus4 | A',
      bass: '1 - - 1 - - 1 5,',
      pad: '*',
      keys: '1? 3? 5? 8? 10? 8? 5? 3?',
      lead: `F5 - - - - D5 F5 A5 | G5 - - E5 | E5 - - - - C5 E5 G5 | F5 - E5 D5 |
             D5 - - - - F5 G5 Bb5 | A5 - - F5 | E5 - D5 - | C#5 - - .`,
      drums: ['k . s . . k s . | % | % | k . s . k k t l', 'h? h? h? h h? h? h? o?'],
    },
  },
  order: ['dusk', 'stars'],
});

const fourOnTheFloor = 'k k+s k k+s | % | % | % | % | % | % | k k+s [s s t t] [m m l l]';
const crash = 'x | . | . | . | . | . | . | .';

/** Fast and tense, for the road. */
export const overdrive = song({
  bpm: 148,
  echo: { beats: 0.75, feedback: 0.3 },
  instruments: {
    bass: { ...presets.synthBass, pump: 0.35 },
    pad: { ...presets.pad, pump: 0.7 },
    arp: presets.arp,
    lead: presets.lead,
    drums: drumKit({ reverb: 0.15 }),
  },
  sections: {
    ignition: {
      chords: 'Dm | Dm | Eb | Dm | Dm | Dm | Bb | A',
      bass: '1! 1 1 1 1! 1 1 8 1! 1 1 1 1! 1 8 1',
      pad: '*',
      arp: '8 5 3 8 5 3 10 5 8 5 3 8 5 3 12 10',
      drums: [fourOnTheFloor, '. h . h . h . h', crash],
    },
    chase: {
      chords: 'Dm | Dm | Bb | Bb | Gm | Gm | Eb | A',
      bass: '1! 1 1 1 1! 1 1 8 1! 1 1 1 1! 1 8 1',
      pad: '*',
      lead: `D5 - . D5 F5 - A5 - | G5 - F5 E5 - F5 D5 - | D5 - . D5 F5 - Bb5 - | A5 - G5 F5 - G5 A5 - |
             Bb5 - . Bb5 A5 - G5 - | D5 - G5 A5 - Bb5 G5 - | G5 - - Eb5 - - Bb5 - | A5 - - E5 - - C#5 -`,
      drums: [fourOnTheFloor, 'h? h? h h? h? h? h h? h? h? h h? h? h? o .', crash],
    },
    skyline: {
      chords: 'Bb | C | Dm | F | Gm | Bb | Asus4 | A',
      bass: '1 8 1 8 1 8 1 8',
      pad: '*',
      arp: '1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5',
      lead: `D6 - - C6 - - Bb5 - | C6 - - G5 - - E5 G5 | A5 - - - - F5 G5 A5 | C6 - - A5 - - F5 - |
             D6 - - C6 - - Bb5 - | F6 - - E6 - - D6 - | E6 - - D6 - - A5 - | C#6 - - - E6 - A5 -`,
      drums: [fourOnTheFloor, '. o . o . o . o', '. c . c', crash],
    },
  },
  order: ['ignition', 'chase', 'skyline'],
});

/** As fast, but glassy and open, for the forest and the glacier. */
export const wilds = song({
  bpm: 148,
  echo: { beats: 0.75, feedback: 0.42 },
  instruments: {
    bass: { ...presets.synthBass, pump: 0.3 },
    pad: { ...presets.pad, pump: 0.5 },
    arp: presets.arp,
    bell: presets.bell,
    lead: presets.lead,
    drums: drumKit({ reverb: 0.25 }),
  },
  sections: {
    spores: {
      chords: 'Dm7 | Dm7 | G | G | Bbmaj7 | Bbmaj7 | C | A',
      bass: '1! . 1 8 . 1 5 1',
      pad: '*',
      arp: '1 5 8 5 10 8 5 8 1 5 8 5 12 10 8 5',
      bell: `A5 - - D6 - - C6 A5 | F5 - - E5 - - D5 - | B5 - - D6 - - B5 G5 | A5 - - G5 - - . . |
             F5 - - A5 - - D6 F6 | E6 - - D6 - - A5 - | G5 - - C6 - - E6 - | C#6 - - A5 - - E5 -`,
      drums: [
        'k . s . . k s . | % | % | % | % | % | % | k . s k t t m l',
        'h h? h h? h h? h o?',
        crash,
      ],
    },
    lights: {
      chords: 'Gm7 | Dm | Bb | F | Gm7 | Dm | Eb | A',
      bass: '1! 1 8 1 1! 1 8 1',
      pad: '*',
      arp: '8 10 12 10 8 5 3 5 8 10 12 10 8 5 3 5',
      lead: `Bb5 - - D6 - - F6 - | E6 - D6 - A5 - - . | Bb5 - - F5 - - Bb5 C6 | A5 - - - - G5 F5 - |
             G5 - - Bb5 - - D6 - | F6 - E6 - D6 - A5 - | Bb5 - - G5 - - Eb6 - | C#6 - - E6 - - A5 -`,
      drums: [fourOnTheFloor, '. o . o . o . o', crash],
    },
  },
  order: ['spores', 'lights'],
});
