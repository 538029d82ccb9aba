import { createSim } from '@playhead/core';
import { createControls, defineBindings, keyName } from '@playhead/input';
import { actions, game } from '../core';
import { addBox } from './box';

export const bindings = defineBindings(actions, {
  move: {
    label: 'Drive',
    keys: { negative: ['ArrowLeft'], positive: ['ArrowRight'] },
    stick: 'leftX',
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
  honk: { label: 'Honk', keys: ['Space'], pad: ['a'], pointer: 'primary' },
});

export function run(): object {
  const { world } = createSim(game);
  const element = addBox();
  const controls = createControls(bindings, {
    element,
    surface: element,
    toWorld: (x, y) => ({ x, y }),
  });
  controls.enabled = true;
  const slot = controls.keySlots().find(({ label }) => label === 'Honk');
  controls.rebind(slot?.id ?? '', ['KeyH']);
  for (const code of ['ArrowRight', 'KeyH'])
    element.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
  const result = {
    input: controls.sample(world),
    overrides: controls.overrides,
    labels: controls.describe('keyboard').map(({ label }) => label),
    name: keyName('KeyH'),
  };
  controls.destroy();
  element.remove();
  return result;
}
