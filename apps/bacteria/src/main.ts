// The browser's entry. `mount` brings the loop, the menus, settings and high scores; the game
// brings its rules (start reading at sim/game.ts), and a view that watches them (view/scene.ts).

import { boards, daily, localPlay, mount, online, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { credits } from './view/credits';
import { ending, stars } from './view/ending';
import { howToPlay } from './view/how-to-play';
import { hud } from './view/hud';
import { banner, hint, levelName } from './view/lessons';
import { multiplayer } from './view/multiplayer';
import { scoreLabel } from './view/score-label';
import { theme } from './view/theme';

const server = import.meta.env.VITE_PLAYHEAD_SERVER;

mount(game, {
  title: about.title,
  tagline: { en: about.tagline, es: about.es.tagline },
  logo,
  theme,
  scene: async () => (await import('./view/scene')).scene,
  bindings,
  sound: async () => (await import('./view/sound/sound')).sound,
  hud,
  banner,
  hint,
  ending,
  isDecided: ({ isCured }) => isCured,
  scoreLabel,
  levels: { select: true, name: levelName, stars },
  createBot,
  straightToPlay: 'offline',
  howToPlay,
  multiplayer,
  credits,
  languages: [spanish],
  extensions: [
    saving(),
    daily(),
    localPlay({ mouse: true }),
    server && online({ server, createBot }),
    server && boards({ server }),
  ],
});
