import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';
import { words } from './words';

export const bindings = defineBindings(actions, {
  walk: {
    label: words.walk,
    keys: { left: ['KeyA'], right: ['KeyD'], up: ['KeyW'], down: ['KeyS'] },
    stick: 'left',
    touch: { kind: 'stick', side: 'left' },
  },
  shoot: {
    label: words.shoot,
    keys: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
    stick: 'right',
    touch: { kind: 'stick', side: 'right' },
  },
  bag: { label: words.bag, keys: ['KeyI'], pad: ['y'], touch: { icon: 'star', side: 'right' } },
});
