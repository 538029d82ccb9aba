import { mount, type Shell, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { banner, credits, ending, howToPlay, hud, setsRecord } from './view/hud';
import { createScene } from './view/scene';
import { scoreLabel } from './view/score-label';
import { sound } from './view/sound/sound';
import { theme } from './view/theme';
import { text } from './view/words/text';

let shell: Pick<Shell, 'settings'> | undefined;

mount(game, {
  title: about.title,
  tagline: text('tagline'),
  languages: [spanish],
  logo,
  theme,
  scene: createScene({ language: () => shell?.settings.language ?? 'en' }),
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
  onReady(loaded) {
    shell = loaded;
  },
});
