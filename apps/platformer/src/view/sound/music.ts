import { chipKit, presets, song } from '@playhead/audio';

const band = {
  lead: presets.chipLead,
  soft: { ...presets.chipLead, duty: 0.5, volume: 0.22, echo: 0.4 },
  arp: presets.chipArp,
  stab: { ...presets.chipArp, duty: 0.25, volume: 0.15, pan: -0.3 },
  bass: presets.chipBass,
  drums: chipKit(),
};

/** The menus: a slow drift among the stars. */
export const orbit = song({
  bpm: 96,
  instruments: band,
  sections: {
    drift: {
      chords: 'Fmaj7 | Am7 | Bbmaj7 | C | Fmaj7 | Dm7 | Gm7 | Csus4 C',
      soft: `A4 - C5 - F5 - - E5 | E5 - - - C5 - - . | D5 - F5 - A5 - - G5 | G5 - - - - - . . |
             A5 - G5 - F5 - C5 - | D5 - - E5 F5 - A4 - | Bb4 - D5 - F5 - E5 D5 | C5 - - - - - . .`,
      arp: '1 5 8 10 12 10 8 5',
      bass: '1 - - 5 8 - 5 -',
      drums: 'k . h? . . k? h? .',
    },
    wonder: {
      chords: 'Bbmaj7 | C | Am7 | Dm7 | Gm7 | Bbm6 | F | C7',
      lead: `F5 - - G5 A5 - Bb5 - | G5 - - - E5 - C5 - | E5 - - F5 G5 - C6 - | A5 - - - F5 - . . |
             Bb5 - A5 - G5 - D5 - | Db5 - - F5 G5 - - - | A5 - - - F5 - C5 - | E5 - - - G5 - . .`,
      arp: '8 5 10 5 12 5 10 5',
      stab: '. * . *',
      bass: '1 - - 1 5 - 8 -',
      drums: 'k . h . s? . h k?',
    },
  },
  order: ['drift', 'wonder'],
});

/** A jaunty trot. */
export const walkies = song({
  bpm: 138,
  swing: 0.45,
  instruments: band,
  sections: {
    trot: {
      chords: 'C | C | F | G | C | Am | Dm G | C',
      lead: `E5 . G5 . C6 - G5 E5 | G5 - A5 G5 E5 - . . | F5 . A5 . C6 - A5 F5 | G5 - B5 A5 G5 - . . |
             E5 . G5 . C6 - D6 E6 | C6 - A5 - E5 - A5 G5 | F5 A5 D5 . G5 B5 D5 . | C5 - E5 - C5 . . .`,
      stab: '. * . * . * . *',
      bass: '1 . 5 . 8 . 5 .',
      drums: 'k h s h k h s h | k h s h k k s o',
    },
    sniff: {
      chords: 'F | G | Em | Am | Dm | E7 | Am D7 | G7',
      soft: `A5 - - G5 A5 - C6 - | B5 - - A5 G5 - D5 - | G5 - - F#5 G5 - B5 - | A5 - - - E5 - . . |
             F5 E5 F5 A5 D6 - A5 - | G#5 - B5 - E6 - D6 - | C6 - A5 - F#5 - A5 - | G5 . F5 . D5 . B4 .`,
      arp: '1 3 5 8 5 3 5 3',
      bass: '1 - 3 - 5 - 3 -',
      drums: 'k . s h . k s h | % | % | k . s h t t s s',
    },
  },
  order: ['trot', 'trot', 'sniff'],
});

/** A prowl through the dark. */
export const burrow = song({
  bpm: 118,
  instruments: band,
  sections: {
    prowl: {
      chords: 'Dm | Dm | G | G | Bb | C | Dm | A',
      soft: `D5 . . F5 . . A5 - | G5 F5 E5 F5 D5 - . . | B4 . . D5 . . G5 - | F5 E5 D5 E5 B4 - . . |
             D5 . . F5 . . Bb5 - | A5 G5 E5 G5 C6 - - - | A5 - F5 - D5 - E5 F5 | E5 - - - C#5 - . .`,
      arp: '1 . 5 8 . 5 10 . 1 . 5 8 . 12 10 8',
      bass: '1 - . 1 . . 8 . 1 - . 1 . 5 8 5',
      drums: 'k . h k s . h . . h k . s . h h?',
    },
    glimmer: {
      chords: 'Bbmaj7 | F | Gm7 | Dm | Bbmaj7 | F | Em7b5 | A7',
      lead: `A5 - - - - F5 A5 Bb5 | C6 - - - A5 - F5 - | Bb5 - - - - G5 Bb5 C6 | D6 - - - A5 - . . |
             D6 - C6 - Bb5 - F5 - | A5 - G5 - F5 - C5 - | E5 - G5 - Bb5 - D6 - | C#6 - - - A5 - . .`,
      arp: '1 3 5 8 10 8 5 3 1 3 5 8 12 10 8 5',
      stab: '* - . * - . * .',
      bass: '1 - . 1 5 - 8 5',
      drums: 'k h s h k k s h | % | % | k h s h k [t t] s [s s]',
    },
  },
  order: ['prowl', 'prowl', 'glimmer'],
});

/** Flat out, ears back. */
export const zoomies = song({
  bpm: 160,
  instruments: band,
  sections: {
    chase: {
      chords: 'Em | C | G | D | Em | C | Am | B7',
      lead: `E5 - B4 E5 - F#5 G5 - | G5 - E5 G5 - A5 G5 E5 | D5 - G5 B5 - A5 G5 - | F#5 - - D5 A5 - - . |
             E5 - B4 E5 - F#5 G5 - | G5 - A5 B5 - C6 B5 G5 | A5 - E5 A5 - G5 F#5 E5 | D#5 - F#5 - B5 - - .`,
      stab: '* . . * . . * .',
      bass: '1 8 1 8 1 8 5 8',
      drums: 'k h s h k k s h | % | % | k h s h k s [s s] s',
    },
    leap: {
      chords: 'C | D | Bm | Em | Am | D | G C | B7',
      lead: `E6 - - D6 - - C6 - | D6 - - A5 - - F#5 A5 | B5 - - F#5 - - D6 - | B5 - - - G5 - E5 G5 |
             C6 - - B5 - - A5 - | F#5 - A5 - D6 - C6 - | B5 - G5 - E6 - C6 - | B5 - A5 - F#5 - D#5 -`,
      arp: '1 3 5 8 5 3 1 3 5 8 10 8 5 8 5 3',
      bass: '1 1 8 1 1 8 1 5',
      drums: 'k+x h s o k h s o | k h s o k h s o | % | k h s o k [t t] [s s] [s s]',
    },
  },
  order: ['chase', 'chase', 'leap', 'leap'],
});

/** The saucer's fight. */
export const showdown = song({
  bpm: 168,
  instruments: band,
  sections: {
    circle: {
      chords: 'Cm | Cm | Ab | G | Cm | Cm | Db | G7',
      lead: `C5 . C5 Eb5 . C5 F#5 G5 | . G5 F5 Eb5 D5 Eb5 C5 . | Ab5 . Ab5 G5 . Eb5 C5 Eb5 | D5 - B4 - G5 - - . |
             C6 . C6 Bb5 . G5 F#5 G5 | . Eb5 F5 G5 Bb5 G5 C6 . | Db6 - Ab5 - F5 - Ab5 F5 | G5 F5 D5 B4 G4 - . .`,
      stab: '* . . * . . * .',
      bass: '1 1 8 1 1 8 1 5',
      drums: 'k h s k k h s h | % | % | k h s k [t t] [t t] s s',
    },
    dive: {
      chords: 'Fm | Cm | Fm | G | Ab | Bb | G | G7',
      soft: `F5 - - Ab5 C6 - - - | Eb6 - D6 - C6 - G5 - | Ab5 - - C6 F6 - Eb6 - | D6 - - - B5 - . . |
             C6 - Ab5 - Eb5 - Ab5 C6 | D6 - Bb5 - F5 - Bb5 D6 | B5 - D6 - B5 - G5 - | F5 - D5 - B4 - . .`,
      arp: '8 5 3 1 8 5 3 1 10 8 5 3 10 8 5 3',
      bass: '1 8 1 8 1 8 5 8',
      drums: 'k o s o k o s o',
    },
  },
  order: ['circle', 'circle', 'dive'],
});
