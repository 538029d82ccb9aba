import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';

export const bindings = defineBindings(actions, {
  move: {
    label: { en: 'Run', es: 'Correr' },
    keys: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    stick: 'leftX',
    pad: { negative: ['left'], positive: ['right'] },
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
  dash: {
    label: { en: 'Dash', es: 'Embestir' },
    keys: ['KeyX', 'ShiftLeft', 'ShiftRight'],
    pad: ['x', 'b', 'rightTrigger'],
    touch: { icon: 'dash', side: 'right' },
  },
  jump: {
    label: { en: 'Jump', es: 'Saltar' },
    keys: ['Space', 'KeyW', 'ArrowUp'],
    pad: ['a'],
    touch: { icon: 'jump', side: 'right' },
  },
  reset: {
    label: { en: 'Retry level', es: 'Reintentar nivel' },
    keys: ['KeyR'],
    pad: ['y'],
    optional: true,
    touch: { icon: 'reset', side: 'apart', size: 'small' },
  },
});
