import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';

/** The controls. Cheats are on the keyboard alone. */
export const bindings = defineBindings(actions, {
  left: {
    label: 'Left',
    keys: ['ArrowLeft', 'KeyA'],
    pad: ['left', 'stickLeft'],
    swipe: 'left',
    touch: { icon: 'left', side: 'left' },
  },
  right: {
    label: 'Right',
    keys: ['ArrowRight', 'KeyD'],
    pad: ['right', 'stickRight'],
    swipe: 'right',
    touch: { icon: 'right', side: 'right' },
  },
  jump: {
    label: 'Jump',
    keys: ['Space', 'ArrowUp', 'KeyW'],
    pad: ['a'],
    swipe: 'up',
    touch: { icon: 'up', side: 'middle' },
  },
  special: {
    label: 'Shock wave',
    keys: ['KeyQ'],
    pad: ['x', 'rightTrigger'],
    touch: { icon: 'bolt', side: 'middle', size: 'small' },
  },
  healthUp: { label: 'Cheat: health +1', keys: ['KeyG'], optional: true },
  healthDown: { label: 'Cheat: health −1', keys: ['KeyH'], optional: true },
  abilityUp: { label: 'Cheat: ability +1', keys: ['KeyJ'], optional: true },
  abilityDown: { label: 'Cheat: ability −1', keys: ['KeyK'], optional: true },
  invincible: { label: 'Cheat: invincibility', keys: ['KeyL'], optional: true },
});
