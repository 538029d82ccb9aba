import { beforeEach, expect, test, vi } from 'vitest';
import { dataIn } from '../../test/open-session';
import { Speech } from '../languages/speech';
import { Preferences } from './preferences';

beforeEach(() => {
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('navigator', { languages: ['en'] });
  return () => vi.unstubAllGlobals();
});

function tab(items, { gameId, own = [] } = {}) {
  return new Preferences(dataIn(items, gameId), new Speech([]), own, new AbortController().signal);
}

test('two tabs that change different keys keep both', () => {
  const items = new Map();
  const [first, second] = [tab(items), tab(items)];
  first.change({ keys: { jump: ['KeyJ'] } });
  second.change({ keys: { fire: ['KeyF'] } });
  second.change({ musicVolume: 0.1 });
  expect(tab(items).settings.keys).toEqual({ jump: ['KeyJ'], fire: ['KeyF'] });
  first.change({ keys: {} });
  expect(tab(items).settings).toMatchObject({ keys: { fire: ['KeyF'] }, musicVolume: 0.1 });
});

test('muting one game mutes the others of the site, and volumes stay apart', () => {
  const items = new Map();
  tab(items, { gameId: 'one' }).change({ muted: true, musicVolume: 0 });
  expect(tab(items, { gameId: 'two' }).settings).toMatchObject({ muted: true, musicVolume: 0.7 });
  tab(items, { gameId: 'two' }).change({ muted: false });
  expect(tab(items, { gameId: 'one' }).settings.muted).toBe(false);
});

test('a game’s own setting is kept, unless a later build has no such value', () => {
  const items = new Map();
  const pace = { id: 'pace', initial: 'slow', choices: { slow: 'Slow', fast: 'Fast' } };
  const shake = { id: 'shake', initial: true };
  tab(items).change({ own: { pace: 'fast' } });
  tab(items).change({ own: { shake: false } });
  expect(tab(items, { own: [pace, shake] }).settings.own).toEqual({ pace: 'fast', shake: false });
  const later = [
    { ...pace, choices: { slow: 'Slow' } },
    { ...shake, initial: 0.5 },
  ];
  expect(tab(items, { own: later }).settings.own).toEqual({ pace: 'slow', shake: 0.5 });
});
