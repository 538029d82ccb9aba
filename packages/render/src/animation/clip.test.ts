import { expect, test } from 'vitest';
import { createClip, frameAt } from './clip';

const [a, b, c] = ['a', 'b', 'c'].map((label) => ({ label }));
const shown = (clip, times) => times.map((time) => frameAt(clip, time).label).join('');

test('each frame shows for its own time, or for the default', () => {
  const clip = createClip([a, { texture: b, seconds: 3 }, c], { frameSeconds: 1 });
  expect(shown(clip, [0, 0.9, 1, 3.9, 4, 5, -0.5])).toBe('aabbcac');
});

test('a clip that does not loop stays on its last frame', () => {
  expect(shown(createClip([a, b], { loop: false }), [0, 0.15, 99])).toBe('abb');
});

test('a clip can run backwards, or there and back', () => {
  const times = [0, 1, 2, 3, 4, 5];
  const clip = (options) => createClip([a, b, c], { frameSeconds: 1, ...options });
  expect(shown(clip({ direction: 'reverse' }), times)).toBe('cbacba');
  expect(shown(clip({ direction: 'pingPong' }), times)).toBe('abcbab');
  expect(shown(clip({ direction: 'pingPong', loop: false }), times)).toBe('abcbaa');
});

test('a clip with no frames, or a frame with no time, is refused', () => {
  expect(() => createClip([])).toThrow('one frame');
  expect(() => createClip([a, { texture: b, seconds: 0 }])).toThrow('Frame 2');
});
