import { boards, daily, localPlay, mount, online, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { game } from './sim/game';
import { isSectorStart } from './sim/sectors';
import { banner } from './view/banner';
import { bindings } from './view/bindings';
import { credits, ending, howToPlay, hud } from './view/hud';
import { multiplayer } from './view/multiplayer';
import { scoreLabel } from './view/score-label';
import { theme } from './view/theme';

const server = import.meta.env.VITE_PLAYHEAD_SERVER;

mount(game, {
  title: about.title,
  tagline: { en: about.tagline, es: about.es.tagline },
  languages: [spanish],
  logo,
  theme,
  scene: async () => (await import('./view/scene')).scene,
  sound: async () => (await import('./view/sound/sound')).sound,
  bindings,
  hud,
  banner,
  ending,
  scoreLabel,
  howToPlay,
  multiplayer,
  credits,
  createBot,
  extensions: [
    saving({ checkpoint: isSectorStart }),
    daily(),
    localPlay(),
    server && online({ server, createBot }),
    server && boards({ server }),
  ],
});
