import fontUrl from '@fontsource/jersey-10/files/jersey-10-latin-400-normal.woff2';
import { mount } from '@playhead/shell';
import about from '../about.json';
import { createBot } from './bot';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { scene } from './view/scene';
import { sound } from './view/sound';

mount(game, {
  title: about.title,
  tagline: about.tagline,
  theme: {
    font: { family: 'Jersey 10', url: fontUrl, weight: 400 },
    accent: about.color,
    pixelArt: true,
    align: 'left',
    css: '* { font-size-adjust: 0.58; }',
    panel: '#2a2440',
    background: '#2a2440',
  },
  scene,
  sound,
  bindings,
  hud: [
    { label: 'Score', value: (status) => status.score },
    { label: 'Hearts', place: 'right', value: (status) => status.hearts },
  ],
  howToPlay: ['Hold the jump to go higher.', 'Land on slimes, and stay out of the sea.'],
  credits: [
    {
      name: 'Jersey 10',
      by: 'The Soft Type Project Authors',
      licence: 'SIL Open Font License 1.1',
    },
  ],
  createBot,
});
