import { drumKit, presets, song } from '@playhead/audio';

/** The battle's tune at half speed, adrift: D minor, opening into F major. */
const title = song({
  bpm: 96,
  echo: { feedback: 0.5 },
  reverb: { seconds: 3.2 },
  instruments: {
    bass: { ...presets.subBass, volume: 0.2 },
    pad: { ...presets.pad, attack: 0.6, release: 1.2, filter: { cutoff: 1300 } },
    arp: { ...presets.arp, volume: 0.24, filter: { cutoff: 2600, to: 600, seconds: 0.2 } },
    bell: { ...presets.bell, volume: 0.3 },
    lead: { ...presets.lead, volume: 0.32, attack: 0.06, filter: { cutoff: 2200 }, reverb: 0.5 },
    drums: drumKit({ volume: 0.6, reverb: 0.3 }),
  },
  sections: {
    adrift: {
      chords: 'Dm | Dm7 | Bbmaj7 | Bbmaj7 | Gm7 | Gm7 | Asus4 | A',
      bass: '1 - - - - - . 1',
      pad: '*',
      arp: '1 5 8 10 12 10 8 5',
      bell: `D5 - - A4 D5 - E5 - | F5 - E5 C5 | D5 - - F5 | A5 |
             G5 - - D5 G5 - A5 - | Bb5 - A5 F5 | E5 - - D5 | C#5`,
      drums: ['k . . . . . . k? | k? . r .', '. z . z . z . z'],
    },
    beacon: {
      chords: 'Bb | C | F | Dm | Gm | Bb | Asus4 | A7',
      bass: '1 - - 1 - - 5 -',
      pad: '*',
      arp: '1 5 8 10 12 10 8 5',
      lead: `F5 - - G5 | E5 - G5 C6 | A5 - - G5 | F5 - E5 D5 |
             Bb5 - - A5 | F5 - D5 F5 | E5 | E5 - C#5 .`,
      drums: ['k . . k s . . . | k . . k s . k? .', 'h? h h? h h? h h? o?'],
    },
  },
  order: ['adrift', 'beacon'],
});

const rollingBass = '1? 1 8 1 1? 1 8 1 1? 1 8 1 1? 1 5 8';
const hats = 'h? h? o h? h? h? o h? h? h? o h? h? h? o h';
const backbeat = `k+x k+s k k+s | k k+s k k+s | % | k k+s k [k+s k?] |
                  k k+s k k+s | % | % | k k+s [k+t t m m] [k+l l s s!]`;

const band = {
  bass: { ...presets.synthBass, pump: 0.35 },
  pad: { ...presets.pad, attack: 0.05, release: 0.3, filter: { cutoff: 2400 }, pump: 0.7 },
  arp: presets.arp,
  lead: presets.lead,
  bell: presets.bell,
  drums: drumKit(),
};

const battle = song({
  bpm: 138,
  reverb: { seconds: 1.6 },
  instruments: band,
  sections: {
    scan: {
      chords: 'Dm | Dm | Bb | Bb | Gm | Gm | Asus4 | A',
      bass: '. 1 . 1 . 1 . [1 8]',
      pad: '*',
      arp: '8 5 1 8 5 1 10 5 1 8 5 1 12 10 8 5',
      bell: 'A5 | . . F5 E5 | D5 | . | Bb5 | . . A5 G5 | E5 | .',
      drums: [
        'k+x k k k | k k k k | % | % | k k+c k k+c | % | % | k+s? [k+s? s?] [k+s s? s s] [k+s s s! s!]',
        '. h . h . h . h',
      ],
    },
    chase: {
      chords: 'Dm | Dm | Bb | Bb | Gm | Gm | Asus4 | A',
      bass: rollingBass,
      pad: '*',
      lead: `D5 - - A4 D5 - E5 - | F5 - - E5 - - C5 - | D5 - - Bb4 D5 - F5 - | A5 - - F5 - - . . |
             G5 - - D5 G5 - A5 - | Bb5 - - A5 - - G5 - | E5 - - D5 - - E5 - | C#5 - - - A4 - C#5 E5`,
      drums: [backbeat, hats],
    },
    breakout: {
      chords: 'Bb | C | F | Dm | Gm | Bb | Asus4 | A7',
      bass: rollingBass,
      pad: '*',
      arp: '1 5 8 10 1 5 8 10 1 5 8 10 12 10 8 5',
      lead: `F5 - - - - F5 G5 A5 | G5 - - E5 - - C6 - | A5 - - - - A5 Bb5 C6 | D6 - - A5 - - F5 - |
             Bb5 - - A5 - - G5 - | F5 - - G5 - - Bb5 - | A5 - - - - - E5 G5 | A5 - - G5 E5 - C#5 .`,
      drums: [backbeat, hats, '. c . c'],
    },
  },
  order: ['chase', 'breakout', 'scan'],
});

/** For the cold sectors: bells over a broken beat. */
const frontier = song({
  bpm: 126,
  reverb: { seconds: 2.4 },
  instruments: band,
  sections: {
    frost: {
      chords: 'Dm | F | C | Gm | Dm | F | Bb | A',
      bass: '1 . . 1 . . 5 8',
      pad: '*',
      arp: '1 5 8 12 8 5 10 5',
      bell: `A5 - D6 - | C6 - A5 F5 | G5 - E5 G5 | Bb5 - - A5 |
             A5 - D6 E6 | F6 - C6 A5 | D6 - Bb5 F5 | E5 - C#6 -`,
      drums: ['k . . k s . . k? | . . k . s . . s?', 'h h? h h? h h? h o?'],
    },
    thaw: {
      chords: 'Gm | Dm | Bb | F | Gm | Dm | Asus4 | A7',
      bass: rollingBass,
      pad: '*',
      lead: `D5 - G5 - Bb5 - A5 G5 | A5 - - F5 D5 - - . | F5 - Bb5 - D6 - C6 Bb5 | C6 - - A5 F5 - - . |
             G5 - Bb5 - D6 - - Bb5 | A5 - F5 - A5 - D6 - | E6 - - D6 A5 - - - | C#6 - A5 - G5 - E5 -`,
      drums: [backbeat, hats],
    },
  },
  order: ['frost', 'thaw'],
});

/** D minor with a flattened second, and no rest for the bass. */
const boss = song({
  bpm: 160,
  reverb: { seconds: 1.2 },
  instruments: band,
  sections: {
    loom: {
      chords: 'Dm | Eb | Dm | Eb | Dm | Eb | Gm | A',
      bass: '1 1 8 1 1 8 1 5',
      pad: '*',
      lead: `D5 . D5 . A4 - D5 F5 | Eb5 - - - Bb4 - - - | D5 . D5 . A4 - D5 F5 | G5 - - - Eb5 - - - |
             A5 . A5 . F5 - D5 F5 | G5 - Bb5 - G5 - Eb5 - | D5 - G5 - Bb5 - G5 - | A5 - E5 - C#5 - A4 -`,
      drums: [backbeat, 'l . . l . . m .'],
    },
    strike: {
      chords: 'Gm | Gm | Dm | Dm | Eb | Eb | A | A7',
      bass: rollingBass,
      pad: '*',
      arp: '8 5 1 5 8 10 8 5 8 5 1 5 12 10 8 5',
      lead: `Bb5 - - A5 Bb5 - D6 - | Bb5 - A5 - G5 - - - | A5 - - G5 A5 - D6 - | A5 - G5 - F5 - - - |
             G5 - - F5 G5 - Bb5 - | Eb6 - D6 - Bb5 - G5 - | A5 - C#6 - E6 - - - | E6 C#6 A5 G5 E5 - C#5 -`,
      drums: [backbeat, hats, '. c . c'],
    },
  },
  order: ['loom', 'strike'],
});

/** The music, by name. */
export const tracks = { title, battle, frontier, boss };
