import { boards, mount, type Shell, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { levelEditor } from './editor/extension';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { banner, ending, headingOf, hint, hud, isDecided, levels } from './view/hud';
import { worldMap } from './view/pages/map';
import { safeguards } from './view/pages/safeguards';
import { scoreLabel } from './view/score-label';
import { credits, howToPlay } from './view/texts/help';
import { theme } from './view/theme';

const server = import.meta.env.VITE_PLAYHEAD_SERVER;
let progress: Shell['progress'] | undefined;

mount(game, {
  title: about.title,
  tagline: { en: about.tagline, es: about.es.tagline },
  languages: [spanish],
  logo,
  levels,
  theme,
  scene: async () => (await import('./view/scene')).scene,
  sound: async () => (await import('./view/sound/sound')).sound,
  bindings,
  hud,
  banner,
  hint,
  ending: (status, world) => ending(status, world, progress?.()),
  scoreLabel,
  howToPlay,
  credits,
  createBot,
  isDecided,
  extensions: [
    saving({ countIn: false, label: headingOf }),
    worldMap,
    safeguards,
    levelEditor,
    server && boards({ server }),
  ],
  onReady(shell): void {
    progress = shell.progress;
  },
});
