import { expect, test } from 'vitest';
import { chipKit, drumKit, measureSound, presets, renderSound, song } from '../index';

const instruments = { tone: { wave: 'sine' }, drums: drumKit({ reverb: 0 }) };
const make = (verse, settings = {}) =>
  song({ bpm: 400, instruments, sections: { verse }, order: ['verse'], ...settings });

function difference(a, b) {
  const [first, second] = [a, b].map((source) => renderSound(source).left);
  expect(first.length).toBe(second.length);
  return first.reduce((most, sample, i) => Math.max(most, Math.abs(sample - second[i])), 0);
}

test.each([
  ['a bar is shared equally', { tone: 'C4 E4' }, 'C4 - - - E4 - - -'],
  ['brackets share a step', { tone: 'C4 [D4 E4]' }, 'C4 - D4 E4'],
  ['% repeats a bar', { tone: '| C4 D4 | % |' }, 'C4 D4 | C4 D4'],
  ['flats and sharps meet', { tone: 'Db4 Cb4' }, 'C#4 B3'],
  [
    'degrees follow the chord',
    { chords: 'Am | F7', tone: '1 3 5, 7' },
    'A3 C4 E3 A4 | F4 A4 C4 Eb5',
  ],
  ['degrees go on above', { chords: 'C', tone: '8 10 12 15' }, 'C5 E5 G5 C6'],
  ['* keeps chords close', { chords: 'C G', tone: '* *' }, 'C4+E4+G3 G3+B3+D4'],
  ['a section transposes', { transpose: 2, tone: 'C4 E4' }, 'D4 F#4'],
  ['short lines repeat', { tone: ['C4 .', '. E4 | . G4'] }, 'C4 E4 | C4 G4'],
])('%s', (_, section, spelledOut) => {
  expect(difference(make(section), make({ tone: spelledOut }))).toBeLessThan(1e-5);
});

test('a hold crosses a bar line, and an accent is heard', () => {
  expect(difference(make({ tone: 'C4 | -' }), make({ tone: 'C4 | C4' }))).toBeGreaterThan(0.05);
  expect(difference(make({ tone: 'C4! C4?' }), make({ tone: 'C4 C4' }))).toBeGreaterThan(0.02);
});

test('full swing makes triplets of pairs', () => {
  const swung = make({ tone: '[C4 D4] . . .' }, { swing: 1 });
  expect(difference(swung, make({ tone: '[C4 - D4] . . .' }))).toBeLessThan(0.001);
});

test('a waltz has three beats to a bar, and sections play in order', () => {
  const waltz = make({ tone: 'C4 E4 G4' }, { bpm: 180, beatsPerBar: 3, order: ['verse', 'verse'] });
  expect(measureSound(waltz).seconds).toBe(2);
});

test('a loop is what playing on would be: releases, echoes and the hall wrap round', () => {
  const settings = { instruments: { tone: { ...presets.bell, pump: 0.5 } } };
  const once = renderSound(make({ tone: '. . . C5' }, settings)).left;
  const twice = renderSound(make({ tone: '. . . C5 | %' }, settings)).left;
  expect(Math.max(...once.subarray(0, 500))).toBeGreaterThan(0.02);
  expect(once.every((sample, i) => Math.abs(sample - twice[once.length + i]) < 0.001)).toBe(true);
});

test.each(Object.entries(presets))(
  'the %s preset loops cleanly at the common loudness',
  (_, tone) => {
    const track = make({ chords: 'Am', tone: '1 5' }, { instruments: { tone } });
    const { loudness, peak, seam } = measureSound(track);
    expect(loudness).toBeCloseTo(-20, 0);
    expect(peak).toBeLessThan(1);
    expect(seam).toBeLessThan(0.01);
  },
);

test('every stock drum sounds', () => {
  for (const drum of [drumKit(), chipKit()].flatMap((kit) => Object.values(kit.drums))) {
    expect(measureSound(drum).peak).toBeGreaterThan(0.1);
  }
});

test.each([
  [{ tone: 'C4 | C4 H4' }, {}, 'Section "verse", tone, bar 2, step 2: "H4" is not a note'],
  [{ tone: ['C4', 'C4 C4 C4'] }, {}, "tone line 2, bar 1: 3 steps don't fit a bar of 4 beats"],
  [{ tone: 'C4 || C4' }, {}, 'bar 2 is empty'],
  [{ tone: '[C4 D4' }, {}, 'bar 1: brackets come in pairs'],
  [{ tone: '- C4' }, {}, 'step 1: "-" has no note before it'],
  [{ tone: '%' }, {}, '"%" has no bar before it'],
  [{ tone: '1' }, {}, '"1" needs a chord'],
  [{ chords: 'C', tone: '2' }, {}, '"2" is not a chord tone'],
  [{ chords: 'C | Cx', tone: '1' }, {}, 'chords, bar 2, step 1: "Cx" is not a chord'],
  [{ drums: 'k q' }, {}, 'drums, bar 1, step 2: "q" is not a drum'],
  [
    { tone: 'C4 | % | %', drums: 'k | s' },
    {},
    "drums: 2 bars don't repeat evenly in a section of 3",
  ],
  [{ tuba: 'C4' }, {}, 'tuba: there is no such instrument'],
  [{ tone: 'C4' }, { order: ['coda'] }, '"coda", which is not a section'],
  [{ tone: '.' }, {}, 'holds no notes'],
  [{ tone: 'C4' }, { bpm: 0 }, 'bpm must be from 20 to 400, not 0'],
  [{ tone: 'C4' }, { order: Array(600).fill('verse') }, 'limit of 300 seconds'],
  [{ tone: 'C4' }, { instruments: { tone: { wave: 'saw', pan: 2 } } }, 'Instrument "tone": pan'],
])('bad note data names its place: %j', (section, settings, message) => {
  expect(() => make(section, settings)).toThrow(message);
});

test("a song's opening is its first bars, sample for sample, apart from the level", () => {
  const sections = { verse: { tone: 'C4 E4 G4 .', drums: 'k' }, chorus: { tone: 'A4 F4 D4 .' } };
  const order = ['verse', 'chorus', 'chorus', 'verse', 'chorus'];
  const whole = song({ bpm: 80, instruments, sections, order });
  const [start, all] = [whole.opening, whole].map((source) => renderSound(source).left);
  const level = start[1000] / all[1000];
  expect(start.length).toBe(6 * 48_000);
  expect(level).toBeCloseTo(1, 0);
  expect(start.every((sample, i) => Math.abs(sample - level * all[i]) < 1e-5)).toBe(true);
  expect(make({ tone: 'C4' }).opening).toBeUndefined();
});
