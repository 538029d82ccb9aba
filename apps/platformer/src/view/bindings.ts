import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';

export const bindings = defineBindings(actions, {
  move: {
    label: 'Run',
    keys: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    stick: 'leftX',
    pad: { negative: ['left'], positive: ['right'] },
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
  dash: {
    label: 'Dash',
    keys: ['KeyX', 'ShiftLeft', 'ShiftRight'],
    pad: ['x', 'b', 'rightTrigger'],
    touch: { icon: 'dash', side: 'right' },
  },
  jump: {
    label: 'Jump',
    keys: ['Space', 'KeyW', 'ArrowUp'],
    pad: ['a'],
    touch: { icon: 'jump', side: 'right' },
  },
  reset: {
    label: 'Retry level',
    keys: ['KeyR'],
    pad: ['y'],
    optional: true,
    touch: { icon: 'reset', side: 'apart', size: 'small' },
  },
});
