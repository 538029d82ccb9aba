// The browser's entry. `mount` brings the loop, the menus, settings and high scores; the game
// brings its rules (start reading at sim/game.ts), and a view that watches them (view/scene.ts).

import { mount } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { game } from './sim/game';
import { bindings } from './view/bindings';
import { ending, hint, hud, stars } from './view/hud';
import { scene } from './view/scene';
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
  hint,
  ending,
  levels: { select: true, stars },
  bot: createBot,
  straightToPlay: 'offline',
  howToPlay: [
    'Inject a colony to destroy it. The bigger it has grown, the more it scores.',
    'A colony bursts at 30 degrees wide, for 20 points and a life. It turns the rim red first. Two bursts lose the round.',
    'Colonies that touch merge, so close neighbours can burst long before the rest.',
    'Each injection spreads a ring of poison. Colonies that it reaches score nothing.',
    'A miss costs 20 points. Clear the dish with a score of 0 or more to win.',
  ],
  credits: [
    { name: 'Art, music and sounds', by: 'Playhead', licence: 'MIT' },
    { name: 'Fredoka', by: 'The Fredoka Project Authors', licence: 'OFL-1.1' },
  ],
});
