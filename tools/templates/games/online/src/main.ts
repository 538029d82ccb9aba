import { defineSound, synth } from '@playhead/audio';
import { defineBindings } from '@playhead/input';
import { mount, online } from '@playhead/shell';
import about from '../about.json';
import { createBot } from './bot';
import { actions, Bumped, Fell, game } from './sim/game';
import { scene } from './view/scene';

// `npm start` sets this. For a build, set it to the address of your `playhead serve`.
const server = import.meta.env.VITE_PLAYHEAD_SERVER;

mount(game, {
  title: about.title,
  tagline: about.tagline,
  theme: {
    accent: about.color,
    panel: '#1f1747',
    background: '#120d2b',
    align: 'left',
    css: '& { --playhead-title-shift: 17%; }',
  },
  scene,
  bindings: defineBindings(actions, {
    steer: {
      label: 'Steer',
      keys: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'] },
      stick: 'left',
      touch: { kind: 'stick', side: 'left' },
    },
    dash: { label: 'Dash', keys: ['Space'], pad: ['a'], touch: { icon: 'fire', side: 'right' } },
  }),
  sound: defineSound({
    effects: {
      bump: synth({ wave: 'triangle', pitch: 220, slideTo: 70, seconds: 0.15, volume: 0.5 }),
      fall: synth({ wave: 'square', pitch: 600, slideTo: 60, seconds: 0.6, volume: 0.2 }),
    },
    setup(cues): void {
      cues.on(Bumped, () => cues.play('bump'));
      cues.on(Fell, () => cues.play('fall'));
    },
  }),
  hud: [{ label: 'Bouts', when: 'alone', value: ({ won }) => won.join(' – ') }],
  multiplayer: { score: (player, { won }) => won[player] },
  ending: ({ winners }) => ({ winners }),
  howToPlay: ['Shove your rival out of the ring, which keeps shrinking.', 'Win three bouts.'],
  createBot,
  extensions: [server && online({ server, createBot })],
});
