import { mount, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import fontUrl from '../assets/lantern.woff2';
import { createBot } from './bot';
import { Crystal, Owned } from './sim/components';
import { game } from './sim/game';
import { icons } from './view/art';
import { bindings } from './view/bindings';
import { bag, gifts, talk } from './view/panels';
import { scene } from './view/scene';
import { sound } from './view/sound';
import { words } from './view/words';

mount(game, {
  title: about.title,
  tagline: words.tagline,
  languages: [spanish],
  theme: {
    font: { family: 'Lantern', url: fontUrl, weight: 400 },
    accent: about.color,
    panel: '#2a2440',
    pixelArt: true,
    align: 'left',
  },
  scene,
  sound,
  bindings,
  hud: [
    { label: words.hearts, icons: (status) => Array(status.hearts).fill(icons.heart) },
    { label: words.score, place: 'right', value: (status) => status.score },
    {
      label: words.quest,
      value(_status, world) {
        if (world.first(Crystal)) return words.shatter;
        return world.resource(Owned).key > 0 ? words.findGate : words.findKeeper;
      },
    },
  ],
  extensions: [saving({ slots: 3 }), talk, gifts, bag],
  createBot,
});
