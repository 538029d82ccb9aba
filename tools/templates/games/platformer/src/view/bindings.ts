import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';

export const bindings = defineBindings(actions, {
  jump: {
    label: 'Jump',
    keys: ['Space', 'ArrowUp', 'KeyW'],
    pad: ['a'],
    touch: { icon: 'jump', side: 'right' },
  },
  move: {
    label: 'Run',
    keys: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    pad: { negative: ['left'], positive: ['right'] },
    stick: 'leftX',
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
});
