import { boards, daily, ghosts, localPlay, mount, online, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { game } from './sim/game';
import type { BeagleStatus } from './sim/status';
import { bindings } from './view/bindings';
import { banner, credits, ending, howToPlay, hud } from './view/hud';
import { multiplayer } from './view/multiplayer';
import { scoreLabel } from './view/score-label';
import { theme } from './view/theme';

const server = import.meta.env.VITE_PLAYHEAD_SERVER;

mount(game, {
  title: about.title,
  tagline: { en: about.tagline, es: about.es.tagline },
  howToPlay,
  credits,
  languages: [spanish],
  logo,
  theme,
  scene: async () => (await import('./view/scene')).scene,
  bindings,
  sound: async () => (await import('./view/sound/sound')).sound,
  hud,
  banner,
  ending,
  scoreLabel,
  multiplayer,
  createBot,
  extensions: [
    saving(),
    daily({
      summary: ({ level }: BeagleStatus) => ({ en: `Level ${level}`, es: `Nivel ${level}` }),
    }),
    ghosts(),
    localPlay({ rightKeys: { dash: ['Enter', 'ShiftRight'] } }),
    server && online({ server, createBot }),
    server && boards({ server }),
  ],
});
