import { defineBindings } from '@playhead/input';
import { actions } from '../sim/actions';
import { text } from './words/text';

/**
 * The controls. Cheats are on the keyboard alone. Every touch button is `small`, so that a swipe
 * across it doesn't press it; the theme gives them their sizes.
 */
export const bindings = defineBindings(actions, {
  left: {
    label: text('action.left'),
    keys: ['ArrowLeft', 'KeyA'],
    pad: ['left', 'stickLeft'],
    swipe: 'left',
    touch: { icon: 'left', side: 'left', size: 'small' },
  },
  right: {
    label: text('action.right'),
    keys: ['ArrowRight', 'KeyD'],
    pad: ['right', 'stickRight'],
    swipe: 'right',
    touch: { icon: 'right', side: 'right', size: 'small' },
  },
  jump: {
    label: text('action.jump'),
    keys: ['Space', 'ArrowUp', 'KeyW'],
    pad: ['a'],
    swipe: 'up',
    touch: { icon: 'up', side: 'middle', size: 'small' },
  },
  special: {
    label: text('action.special'),
    keys: ['KeyQ'],
    pad: ['x', 'rightTrigger'],
    touch: { icon: 'bolt', side: 'apart', size: 'small' },
  },
  healthUp: { label: text('action.healthUp'), keys: ['KeyG'], optional: true },
  healthDown: { label: text('action.healthDown'), keys: ['KeyH'], optional: true },
  abilityUp: { label: text('action.abilityUp'), keys: ['KeyJ'], optional: true },
  abilityDown: { label: text('action.abilityDown'), keys: ['KeyK'], optional: true },
  invincible: { label: text('action.invincible'), keys: ['KeyL'], optional: true },
});
