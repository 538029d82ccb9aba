import { mount } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { Cheating } from './sim/components';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { banner, ending, howToPlay, hud } from './view/hud';
import { scene } from './view/scene';
import { sound } from './view/sound';
import { credits, theme } from './view/theme';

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
  credits,
  bot: createBot,
  setsRecord: (_, world) => !world.resource(Cheating).hasCheated,
});
