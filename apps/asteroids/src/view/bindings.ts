import { defineBindings } from '@playhead/input';
import bombIcon from '../../assets/bomb.svg';
import { actions } from '../sim/actions';

export const bindings = defineBindings(actions, {
  turn: {
    label: { en: 'Turn', es: 'Girar' },
    keys: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    stick: 'leftX',
    pad: { negative: ['left'], positive: ['right'] },
    touch: { negative: { icon: 'left', side: 'left' }, positive: { icon: 'right', side: 'left' } },
  },
  thrust: {
    label: { en: 'Thrust', es: 'Acelerar' },
    keys: ['ArrowUp', 'KeyW'],
    pad: ['leftTrigger', 'up', 'b'],
    touch: { icon: 'thrust', side: 'right' },
  },
  fire: {
    label: { en: 'Fire', es: 'Disparar' },
    keys: ['Space'],
    pad: ['a', 'rightTrigger'],
    touch: { icon: 'fire', side: 'right' },
  },
  bomb: {
    label: { en: 'Bomb', es: 'Bomba' },
    keys: ['ArrowDown', 'KeyS'],
    pad: ['x', 'rightBumper'],
    touch: { icon: bombIcon, side: 'middle', size: 'small' },
  },
});
