import { mount, type Shell, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { levelEditor } from './editor/extension';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { banner, ending, headingOf, hint, hud, isDecided, levels } from './view/hud';
import { worldMap } from './view/pages/map';
import { safeguards } from './view/pages/safeguards';
import { scene } from './view/scene';
import { scoreLabel } from './view/score-label';
import { sound } from './view/sound/sound';
import { credits, howToPlay } from './view/texts/help';
import { theme } from './view/theme';

let progress: Shell['progress'] | undefined;

mount(game, {
  title: about.title,
  tagline: { en: about.tagline, es: about.es.tagline },
  languages: [spanish],
  logo,
  theme,
  scene,
  sound,
  bindings,
  hud,
  banner,
  hint,
  ending: (status, world) => ending(status, world, progress?.()),
  scoreLabel,
  levels,
  howToPlay,
  credits,
  createBot,
  isDecided,
  extensions: [saving({ countIn: false, label: headingOf }), worldMap, safeguards, levelEditor],
  onReady(shell): void {
    progress = shell.progress;
  },
});
