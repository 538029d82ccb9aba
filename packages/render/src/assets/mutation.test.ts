import { expect, test } from 'vitest';
import { expectNoSlip, withOddValues } from '../../../testing/test/mutations';
import { assembleAseprite } from './aseprite-clips';
import { assembleAtlas } from './atlas-frames';
import { readSheetData } from './sheet-data';

const box = { x: 0, y: 0, w: 8, h: 8 };
const frame = { frame: box, spriteSourceSize: box, duration: 50 };
const sheet = {
  frames: { 'run 0': frame, 'run 1': { ...frame }, 2: { ...frame } },
  animations: { spin: ['run 0', '2'] },
  meta: {
    scale: '1',
    frameTags: [{ name: 'run', from: 0, to: 1, direction: 'pingpong', repeat: '2' }],
  },
};

test('a damaged sheet gives clips that play, or is refused with the cause', () =>
  expectNoSlip({ cases: 300, refusal: /^(it |its |the |frames|meta|animations)/ }, (random) => {
    const data = readSheetData(withOddValues(sheet, random));
    const textures = data.frames.map((_, index) => ({ index }));
    const { clips } = random.chance(0.5)
      ? assembleAseprite(data, textures)
      : assembleAtlas(data, textures, {});
    for (const { frames } of Object.values(clips)) {
      for (const { texture, seconds } of frames) {
        expect([textures.includes(texture), seconds > 0]).toEqual([true, true]);
      }
    }
  }));
