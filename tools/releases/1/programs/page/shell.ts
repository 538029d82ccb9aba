import { type DebugHandle, mount, readBestScore } from '@playhead/shell';
import { sound } from '../audio';
import { createBot, game } from '../core';
import { addBox } from './box';
import { bindings } from './input';
import { scene } from './render';

/** The page's address must end in `?debug&play`. */
export async function run(): Promise<object> {
  const parent = addBox();
  const mounted = mount(game, {
    parent,
    title: 'Cart',
    theme: { look: 'paper', accent: '#c33' },
    scene,
    sound,
    bindings,
    createBot,
    hud: [{ label: 'Honks', place: 'right', value: (status) => status.honks }],
    banner: (status) => (status.score === 1 ? { text: 'One more' } : undefined),
    hint: (_status, _world, device) => `Drive by ${device}`,
    levels: { name: (level) => `Road ${level}`, stars: (status) => status.score / 2 },
    ending: (status) => ({ lines: [`${status.honks} honks`] }),
    credits: [{ name: 'Horn', by: 'Us', licence: 'MIT' }],
  });
  await mounted.ready;
  const { playhead } = window as unknown as { playhead: DebugHandle };
  playhead.advance(600, { move: 1 });
  const result = { status: playhead.sim.status(), best: readBestScore('cart') };
  mounted.unmount();
  const left = parent.childElementCount;
  parent.remove();
  return { ...result, left };
}
