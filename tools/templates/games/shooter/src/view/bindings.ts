import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';

export const bindings = defineBindings(actions, {
  move: {
    label: 'Move',
    keys: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    stick: 'leftX',
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
  fire: { label: 'Fire', keys: ['Space'], pad: ['a'], touch: { icon: 'fire', side: 'right' } },
});
