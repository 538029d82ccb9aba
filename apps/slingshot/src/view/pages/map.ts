import { fillText } from '@playhead/input';
import { strokePath } from '@playhead/render';
import type { Extension, MenuEdit, Page, Shell } from '@playhead/shell';
import { WORLDS, type WorldName } from '../../sim/kinds';
import { LEVELS, LEVELS_IN_A_WORLD } from '../../sim/levels/levels';
import { paintBackdrop } from '../art/backdrop';
import { grumpPicture } from '../art/grumps';
import { LOOKS } from '../art/looks';
import { stamp } from '../art/paper';
import { palette } from '../palette';
import { levelTitle } from '../texts/levels';
import { MAP, TEXTS, WORLD_NAMES } from '../texts/play';
import { button, element, painted } from './dom';

const MOST_STARS = 3;
const SCENE = { width: 1600, height: 400 };
/** Where each level of a world stands, in hundredths of its scene: in one row, and in two. */
const STOPS = {
  wide: [58, 48, 56, 42, 52, 40, 54, 44, 56, 42].map((y, i) => [6 + i * 9.75, y]),
  narrow: [38, 33, 38, 33, 38, 76, 71, 76, 71, 76].map((y, i) => [
    11 + 19.5 * (i < 5 ? i : 9 - i),
    y,
  ]),
};

const STYLES = `
  [data-page=levels] .playhead-panel { width: min(100%, 66em); gap: .5em; padding: 1em; }
  [data-page=levels] .playhead-heading { font-size: 1.5em; }
  [data-page=levels] .playhead-body { gap: .5em; grid-auto-rows: max-content; }
  .map-world { position: relative; height: 8.7em; border-radius: 1em; overflow: hidden; text-shadow: var(--legible); }
  .map-world > canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: cover; object-position: bottom; }
  .map-world > .map-path { object-fit: fill; }
  .map-world h3 { position: absolute; inset: .1em .8em auto .3em; display: flex; align-items: center; gap: .2em; }
  .map-world h3 canvas { width: 2.4em; margin-block: -.2em; }
  .map-world h3 span { margin-left: auto; color: var(--accent); }
  .map-stop { position: absolute; left: var(--wide-x); top: var(--wide-y); width: 9.6%; min-width: 48px; translate: -50% -1.3em; display: grid; justify-items: center; line-height: 1.05; }
  .map-stop b { display: grid; place-items: center; width: 2.1em; height: 2.1em; padding-top: .15em; font-size: 1.2em; border-radius: 50%;
    background: var(--text); color: var(--ink); text-shadow: none; box-shadow: 0 .15em 0 #0007; transition: scale .2s var(--spring); }
  .map-stop[data-won] b { background: var(--accent); }
  .map-stop:focus b { scale: 1.16; outline: .16em solid var(--text); outline-offset: .1em; }
  .map-stop i { font-size: .8em; color: var(--accent); }
  .map-stop small { font-size: .68em; }
  .map-stop :is(i, small):not(:empty), .map-world h3 span { margin-top: .2em; padding: .15em .4em 0; border-radius: .5em; background: var(--shade); text-shadow: none; }
  .map-path[data-layout=narrow] { display: none; }
  @container (width < 700px) {
    .map-world { height: 13.4em; }
    .map-stop { left: var(--narrow-x); top: var(--narrow-y); width: 19%; }
    .map-stop small, .map-path[data-layout=wide] { display: none; }
    .map-path[data-layout=narrow] { display: block; }
  }
`;

function pathOf(layout: keyof typeof STOPS): HTMLElement {
  const [across, down] = layout === 'wide' ? [12, 1.6] : [3.3, 2];
  const path = painted(100 * across, 100 * down, 2, (context) => {
    context.setLineDash([0.1, 11]);
    const stops = STOPS[layout].map(([x, y]) => `${x * across} ${y * down}`);
    strokePath(context, `M${stops.join('L')}`, palette.cream, 5);
  });
  path.className = 'map-path';
  path.dataset.layout = layout;
  return path;
}

function stopOf(shell: Shell, level: number): HTMLElement {
  const { words } = shell;
  const won = shell.progress()[level];
  const title = levelTitle(level);
  const [count, score] = [won?.stars ?? 0, shell.highScores(level)[0]?.score ?? 0];
  const label = words.text(fillText(won ? MAP.won : MAP.notWon, { level, title, count, score }));
  const stop = button(
    `level-${level}`,
    { class: 'map-stop', 'aria-label': label, title: label },
    () => shell.play({ level }),
    element('b', {}, String(level)),
    element('i', {}, won ? '★'.repeat(count).padEnd(MOST_STARS, '☆') : ''),
    element('small', {}, words.text(title)),
  );
  stop.toggleAttribute('data-won', won !== undefined);
  for (const [layout, stops] of Object.entries(STOPS)) {
    const [x, y] = stops[(level - 1) % LEVELS_IN_A_WORLD];
    stop.style.setProperty(`--${layout}-x`, `${x}%`);
    stop.style.setProperty(`--${layout}-y`, `${y}%`);
  }
  return stop;
}

function worldOf(shell: Shell, world: WorldName): HTMLElement {
  const levels = LEVELS.flatMap((level, i) => (level.world === world ? [i + 1] : []));
  const progress = shell.progress();
  const stars = levels.reduce((sum, level) => sum + (progress[level]?.stars ?? 0), 0);
  const { width, height } = SCENE;
  const scene = painted(width, height, 0.8, (context) => {
    context.scale(0.6, 0.6);
    context.translate(0, height / 0.6);
    paintBackdrop(context, LOOKS[world][0], width / 0.6, height / 0.6);
  });
  const grump = painted(76, 76, 1.5, (context) =>
    stamp(context, grumpPicture(world, false), { x: 38, y: 42 }),
  );
  const tally = element('span', {}, `★ ${stars} / ${MOST_STARS * levels.length}`);
  const heading = element('h3', {}, grump, shell.words.text(WORLD_NAMES[world]), tally);
  const stops = levels.map((level) => stopOf(shell, level));
  return element(
    'section',
    { class: 'map-world' },
    scene,
    pathOf('wide'),
    pathOf('narrow'),
    heading,
    ...stops,
  );
}

function mapPage(shell: Shell): Page {
  const progress = shell.progress();
  const next = LEVELS.findIndex((_, i) => !progress[i + 1]) + 1;
  return {
    name: 'levels',
    title: shell.words('levelSelect'),
    body: WORLDS.map((world) => worldOf(shell, world)),
    focus: `level-${next || 1}`,
  };
}

/** Puts a map of the three worlds in the place of the shell's level select. A lost level can be skipped. */
export const worldMap: Extension = (shell) => {
  shell.addStyles(STYLES);
  const onSelect = (): void => shell.open(() => mapPage(shell));
  const withMap: MenuEdit = (items) =>
    items.map((item) => (item.id === 'level-select' ? { ...item, onSelect } : item));
  const withSkip: MenuEdit = (items) => {
    const { level = LEVELS.length, sim } = shell;
    const [restart, ...rest] = withMap(items, shell);
    const isStuck = sim.status().phase === 'lost' && level < LEVELS.length;
    const next = (): void => shell.play({ level: level + 1 });
    return [restart, isStuck && { id: 'next-level', label: TEXTS.skip, onSelect: next }, ...rest];
  };
  return { menus: { title: withMap, pause: withMap, ending: withSkip } };
};
