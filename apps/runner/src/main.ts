import { boards, daily, ghosts, mount, type Shell, saving, spanish } from '@playhead/shell';
import about from '../about.json';
import logo from '../assets/logo.svg';
import { createBot } from './bot';
import { game } from './sim/game';
import type { RunnerStatus } from './sim/status';
import { bindings } from './view/bindings';
import { buttonSwipes } from './view/button-swipes';
import { banner, credits, ending, howToPlay, hud } from './view/hud';
import { missionsPage } from './view/missions/page';
import { Wardrobe } from './view/missions/wardrobe';
import { scoreLabel } from './view/score-label';
import { theme } from './view/theme';
import { text } from './view/words/text';

const server = import.meta.env.VITE_PLAYHEAD_SERVER;
const wardrobe = new Wardrobe(missionsPage);
let shell: Pick<Shell, 'settings'> | undefined;

mount(game, {
  title: about.title,
  tagline: text('tagline'),
  languages: [spanish],
  logo,
  theme,
  scene: async () =>
    (await import('./view/scene')).createScene({
      language: () => shell?.settings.language ?? 'en',
      look: () => wardrobe.look,
    }),
  bindings,
  sound: async () => (await import('./view/sound/sound')).sound,
  hud,
  banner,
  howToPlay,
  ending: (status, world) => ending(status, world, wardrobe.nextMission),
  scoreLabel,
  credits,
  createBot,
  countIn: true,
  extensions: [
    saving(),
    daily({
      summary: ({ distance }: RunnerStatus) => text('hud.metres', { metres: Math.floor(distance) }),
    }),
    ghosts(),
    server && boards({ server }),
    wardrobe.extension,
    buttonSwipes,
  ],
  onReady(loaded) {
    shell = loaded;
  },
});
