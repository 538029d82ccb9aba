import { expect, test } from 'vitest';
import { drumKit, presets, renderSound, song, synth } from '../index';
import { finish } from '../samples/samples';
import { recipeOf } from './recipe';
import { renderRecipe } from './render-recipe';

const bell = synth({ wave: 'sine', pitch: 'C5 E5', seconds: 0.1 }, { echo: 0.3 });
const songWith = (kit) =>
  song({
    bpm: 240,
    instruments: { pad: presets.pad, kit },
    sections: { only: { pad: 'C4 E4', kit: 'k k' } },
    order: ['only'],
  });
const bytesOf = ({ left, right }) =>
  Buffer.concat([left, right].map(({ buffer }) => Buffer.from(buffer)));

test.each([
  ['an effect', bell],
  ['a song', songWith(drumKit({ volume: 0.5 }))],
])('%s that is sent to another thread sounds the same to the bit', (_, source) => {
  const sent = finish(renderRecipe(structuredClone(recipeOf(source))));
  expect(bytesOf(sent).equals(bytesOf(renderSound(source)))).toBe(true);
});

test("a sound that holds a game's own code is not sent", () => {
  const own = { ...bell, render: () => bell.render() };
  expect(recipeOf(own)).toBeUndefined();
  expect(recipeOf(songWith({ drums: { k: own } }))).toBeUndefined();
});
