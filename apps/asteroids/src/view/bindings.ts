import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';

export const bindings = defineBindings(actions, {
  turn: {
    label: 'Turn',
    keys: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    stick: 'leftX',
    pad: { negative: ['left'], positive: ['right'] },
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
  thrust: {
    label: 'Thrust',
    keys: ['ArrowUp', 'KeyW'],
    pad: ['leftTrigger', 'up', 'b'],
    touch: { icon: 'thrust', side: 'right' },
  },
  fire: {
    label: 'Fire',
    keys: ['Space'],
    pad: ['a', 'rightTrigger'],
    touch: { icon: 'fire', side: 'right' },
  },
});
