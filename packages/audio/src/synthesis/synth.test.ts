import { expect, test } from 'vitest';
import { measureSound, renderSound, soundFile, synth } from '../index';

const RATE = 48_000;

/** The amplitude at one frequency, through a Hann window. */
function amplitude(data, hertz, from = 0, seconds = 0.2) {
  const frames = seconds * RATE;
  let [real, imaginary] = [0, 0];
  for (let i = 0; i < frames; i++) {
    const sample = data[Math.round(from * RATE) + i] * (1 - Math.cos((2 * Math.PI * i) / frames));
    real += sample * Math.cos((2 * Math.PI * hertz * i) / RATE);
    imaginary += sample * Math.sin((2 * Math.PI * hertz * i) / RATE);
  }
  return (2 * Math.hypot(real, imaginary)) / frames;
}

const steady = (voice) => renderSound(synth({ seconds: 0.5, sustain: 1, ...voice })).left;

test.each(['sine', 'triangle', 'square', 'saw', 'pluck'])('a %s is in tune', (wave) => {
  const data = steady({ wave, pitch: 'A5' });
  expect(amplitude(data, 880)).toBeGreaterThan(0.1);
  expect(amplitude(data, 880)).toBeGreaterThan(
    Math.max(amplitude(data, 879), amplitude(data, 881)),
  );
});

test.each(['triangle', 'square', 'saw'])(
  'a high %s folds nothing audible below its pitch',
  (wave) => {
    // The 15th harmonic of 3100 Hz would fold back to 1500 Hz: at -24 dB in a plain saw.
    const data = steady({ wave, pitch: 3100 });
    expect(amplitude(data, 1500) / amplitude(data, 3100)).toBeLessThan(0.0005);
  },
);

test.each(['sine', 'saw', 'pluck', 'noise', 'chipNoise'])(
  'a filtered %s peaks at its volume',
  (wave) => {
    const sound = synth({ wave, seconds: 0.2, volume: 0.3, filter: { cutoff: 200 } });
    expect(measureSound(sound)).toMatchObject({ seconds: 0.2, peak: expect.closeTo(0.3, 5) });
    const { left } = renderSound(sound);
    expect(Math.abs(left[0]) + Math.abs(left.at(-1))).toBeLessThan(0.001);
  },
);

test('each filter keeps its own side of the cutoff', () => {
  const tilt = (type) => {
    const data = steady({ wave: 'saw', pitch: 200, filter: type && { type, cutoff: 1000 } });
    return amplitude(data, 4000) / amplitude(data, 200);
  };
  expect(tilt('lowpass')).toBeLessThan(tilt() / 10);
  expect(tilt('highpass')).toBeGreaterThan(tilt() * 10);
});

test('a run plays its notes a step apart', () => {
  const data = steady({ wave: 'sine', pitch: 'A4 A5', seconds: 0.25, step: 0.25 });
  expect(amplitude(data, 440, 0.01)).toBeCloseTo(0.5, 2);
  expect(amplitude(data, 880, 0.26)).toBeCloseTo(0.5, 2);
});

test('a slide is half way, in octaves, at half time', () => {
  const data = steady({ wave: 'sine', pitch: 400, slideTo: 1600, seconds: 4 });
  expect(amplitude(data, 800, 1.99, 0.02)).toBeCloseTo(0.5, 1);
});

test('pan moves a voice, and detune widens it', () => {
  const panned = renderSound(synth({ wave: 'saw', seconds: 0.1, pan: 1 }));
  expect(panned.left.every((sample) => sample === 0)).toBe(true);
  const wide = renderSound(synth({ wave: 'saw', seconds: 0.1, detune: 20 }));
  expect(wide.left.some((sample, i) => Math.abs(sample - wide.right[i]) > 0.05)).toBe(true);
});

test('a loop joins itself at full level, even at a pitch that does not fit', () => {
  const loop = synth({ wave: 'sine', pitch: 101, seconds: 0.5 }, { loop: true });
  expect(measureSound(loop).seam).toBeLessThan(0.001);
  expect(amplitude(renderSound(loop).left, 102, 0, 0.1)).toBeCloseTo(0.5, 2);
});

test('loud layers never clip, and the same sound comes out each time', () => {
  const sound = synth(Array(8).fill({ wave: 'noise', seconds: 0.05, volume: 1 }));
  expect(measureSound(sound).peak).toBeLessThan(1);
  expect(renderSound(sound)).toEqual(renderSound(sound));
});

test('loudness is as ITU-R BS.1770 defines it: a 997 Hz sine in both channels reads its level', () => {
  const tone = synth({ wave: 'sine', pitch: 997, seconds: 1, volume: 0.1 }, { loop: true });
  expect(measureSound(tone).loudness).toBeCloseTo(-20, 1);
});

test('a sound that stops short has a seam', () => {
  const ramp = Float32Array.from({ length: 1000 }, (_, i) => i / 2000);
  const render = function* () {
    yield;
    return { left: ramp, right: ramp };
  };
  expect(measureSound({ isLoop: true, render }).seam).toBeCloseTo(0.5, 2);
});

test.each([
  [{ wave: 'sawtooth' }, 'Synth voice 2: "sawtooth" is not a wave'],
  [{ pitch: 'C4 H4' }, 'Synth voice 2: "H4" is not a note'],
  [{ seconds: 1e9 }, 'seconds must be from 0.001 to 30, not 1000000000'],
  [{ seconds: undefined }, 'seconds must be from'],
  [{ filter: { cutoff: Number.NaN } }, 'Synth voice 2, filter: cutoff must be from 1 to 20000'],
])('a bad voice is refused by name: %j', (fault, message) => {
  const good = { wave: 'sine', seconds: 0.1 };
  expect(() => synth([good, { ...good, ...fault }])).toThrow(message);
});

test('a sound file cannot be rendered', () => {
  expect(() => renderSound(soundFile('door.ogg'))).toThrow('not a sound file');
});
