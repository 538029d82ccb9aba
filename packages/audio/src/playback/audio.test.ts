import { createWorld, defineEvent } from '@playhead/core';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createAudio, defineSound, presets, song, synth } from '../index';

const Rang = defineEvent('Rang');
const effects = { bell: synth({ wave: 'sine', seconds: 0.1 }) };
const start = (design) => createAudio(defineSound(design), { element: new EventTarget() });

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('cues hear each event once, and two mounts keep their own', () => {
  const heard = [];
  const design = { setup: (cues) => cues.on(Rang, ({ by }) => heard.push(by)) };
  const [first] = [start(design), start(design)];
  const ring = (world) => [1, 2].map((by) => world.emit(Rang, { by }));
  const world = createWorld({ systems: { react: [ring] } });
  world.step();
  first.afterTick(world);
  expect(heard).toEqual([1, 2]);
});

test('an unknown name or a value that is no number is an error, even in silence', () => {
  const world = createWorld();
  const playing = (...cue) =>
    start({ effects, setup: (cues) => cues.onTick(() => cues.play(...cue)) });
  expect(() => playing('gong').afterTick(world)).toThrow(
    'no effect named "gong"; the game has: bell',
  );
  expect(() => playing('bell', { pan: 0 / 0 }).afterTick(world)).toThrow(
    'pan of the effect "bell"',
  );
  const lost = start({ music: () => 'theme' });
  expect(() => lost.update({ screen: 'title', world })).toThrow('no track named "theme"');
});

test('tracks are rendered in slices, the wanted one first, and no more once destroyed', () => {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const steps = [];
  const endless = (name) => ({
    isLoop: true,
    *render() {
      for (;;) {
        steps.push(name);
        clock += 1;
        yield;
      }
    },
  });
  const audio = start({ tracks: { a: endless('a'), b: endless('b') }, music: () => 'b' });
  expect(steps).toEqual([]);
  vi.runOnlyPendingTimers();
  audio.update({ screen: 'title', world: createWorld() });
  vi.runOnlyPendingTimers();
  expect(steps.splice(0).join('')).toBe('aaaabbbbbbbb');
  // After a long frame, a slice is half as long as that, up to a limit.
  const slices = [40, 1000].map((frame) => {
    clock += frame;
    vi.runOnlyPendingTimers();
    return steps.splice(0).length;
  });
  expect(slices).toEqual([20, 32]);
  audio.destroy();
  expect(vi.getTimerCount()).toBe(0);
});

/** Two songs, of which `b` is wanted, and the names of what has been rendered so far. */
function twoSongs() {
  const rendered = [];
  const named = (name, opening) => ({
    isLoop: true,
    opening,
    *render() {
      rendered.push(name);
      return yield* effects.bell.render();
    },
  });
  const tracks = { a: named('a', named('start of a')), b: named('b', named('start of b')) };
  const audio = start({ tracks, music: () => 'b' });
  return (settings) => {
    Object.assign(audio, settings).update({ screen: 'title', world: createWorld() });
    vi.runAllTimers();
    return rendered;
  };
}

test("the wanted track's opening is rendered before any whole track, and no other's is", () => {
  expect(twoSongs()()).toEqual(['start of b', 'b', 'a']);
});

test.each([
  [{ muted: true }, { muted: false }],
  [{ musicVolume: 0 }, { musicVolume: 0.1 }],
])('with %o only the opening is rendered, and the songs follow on %o', (off, on) => {
  const renderedWith = twoSongs();
  expect(renderedWith(off)).toEqual(['start of b']);
  expect(renderedWith(on)).toEqual(['start of b', 'b', 'a']);
});

test('even one long note is rendered in small steps', () => {
  const sections = { only: { pad: 'C4' } };
  const track = song({ bpm: 60, instruments: { pad: presets.pad }, sections, order: ['only'] });
  const stepsPerSecond = [...track.render()].length / 4;
  expect(stepsPerSecond).toBeGreaterThan(100);
});
