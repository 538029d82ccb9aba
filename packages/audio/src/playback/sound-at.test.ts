import { expect, test } from 'vitest';
import { soundAt } from '../index';
import { EffectPlayer } from './effect-player';

const origin = { x: 0, y: 0 };
const range = { near: 100, far: 500 };

test('a sound is whole within near, a quarter half way out, and silent from far on', () => {
  const volumes = [0, 100, 300, 500, 9000].map((y) => soundAt({ x: 0, y }, origin, range).volume);
  expect(volumes).toEqual([1, 1, 0.25, 0, 0]);
  expect(soundAt(origin, origin, { volume: 0.5, pitch: 2 })).toEqual({
    volume: 0.5,
    pitch: 2,
    pan: 0,
  });
});

test('it pans to its side of the picture, however that is turned', () => {
  expect([-400, 125].map((x) => soundAt({ x, y: 0 }, origin, range).pan)).toEqual([-0.6, 0.3]);
  const turned = { ...origin, angle: Math.PI / 2 };
  expect(soundAt({ x: 0, y: 125 }, turned, range).pan).toBeCloseTo(0.3);
});

test('the nearest listener counts, and with none there is silence', () => {
  expect(soundAt({ x: 900, y: 0 }, [origin, { x: 900, y: 50 }], range).volume).toBe(1);
  expect([[], undefined].map((none) => soundAt(origin, none).volume)).toEqual([0, 0]);
});

test('a range that makes no sense is refused', () => {
  expect(() => soundAt(origin, origin, { near: 900 })).toThrow('not 900 and 800');
});

/** The volumes still sounding after one effect has been played at each time and volume. */
async function survivors(plays) {
  const sounding = new Set();
  const output = {
    context: { currentTime: 0 },
    play(_buffer, { volume }) {
      const voice = { volume, isOver: false, stop: () => sounding.delete(voice) };
      sounding.add(voice);
      return voice;
    },
  };
  const player = new EffectPlayer();
  for (const [time, volume] of plays) {
    output.context.currentTime = time;
    await player.play(output, 'growl', { volume });
  }
  return [...sounding].map(({ volume }) => volume);
}

test('a distant crowd neither keeps out nor cuts off a sound that is close', async () => {
  expect(await survivors([0, 0.1, 0.05, 1, 0.1].map((volume) => [0, volume]))).toEqual([0.1, 1]);
  const apart = [1, 0.1, 0.11, 0.12, 0.13].map((volume, time) => [time, volume]);
  expect(await survivors(apart)).toEqual([1, 0.11, 0.12, 0.13]);
});
