import fontUrl from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2';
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
    font: { family: 'Fredoka', url: fontUrl, weight: 600 },
    accent: about.color,
    panel: '#2c2350',
    background: '#2c2350',
  },
  scene,
  sound,
  bindings,
  hud: [
    { label: 'Score', value: (status) => status.score },
    { label: 'Blocks', place: 'centre', value: (status) => status.blocks },
    { label: 'Balls', place: 'right', value: (status) => status.balls },
  ],
  howToPlay: ['Knock every block off before the balls run out.', 'Early falls score more.'],
  credits: [
    { name: 'Fredoka', by: 'The Fredoka Project Authors', licence: 'SIL Open Font License 1.1' },
  ],
  createBot,
});
