import fontUrl from '@fontsource/oxanium/files/oxanium-latin-600-normal.woff2';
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
    font: { family: 'Oxanium', url: fontUrl, weight: 600 },
    accent: about.color,
    look: 'glow',
    align: 'left',
    panel: '#141238',
    background: '#0b0a26',
  },
  scene,
  sound,
  bindings,
  hud: [
    { label: 'Score', value: (status) => status.score },
    { label: 'Wave', place: 'centre', value: (status) => status.wave },
    { label: 'Shields', place: 'right', value: (status) => status.shields },
  ],
  howToPlay: ['Shoot the swarm, and dodge its bombs.', 'Each wave is fiercer than the last.'],
  credits: [
    { name: 'Oxanium', by: 'The Oxanium Project Authors', licence: 'SIL Open Font License 1.1' },
  ],
  createBot,
});
