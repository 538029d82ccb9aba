import { mount, saving } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { banner, credits, ending, howToPlay, hud, setsRecord } from './view/hud';
import { scene } from './view/scene';
import { scoreLabel } from './view/score-label';
import { sound } from './view/sound/sound';
import { theme } from './view/theme';

mount(game, {
  title: about.title,
  tagline: about.tagline,
  logo,
  theme,
  scene,
  bindings,
  sound,
  hud,
  banner,
  howToPlay,
  ending,
  scoreLabel,
  credits,
  createBot,
  setsRecord,
  countIn: true,
  extensions: [saving()],
});
