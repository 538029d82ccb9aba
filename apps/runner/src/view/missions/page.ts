import { fillPath, fillRadial, polygonPath, strokePath } from '@playhead/render';
import type { Page, ShellWords } from '@playhead/shell';
import { DRAWN_RADIUS, paintShell } from '../art/sphere-shell';
import { css, palette } from '../palette';
import { HOOP_STROKES, RollingPattern } from '../rolling-pattern';
import { text } from '../words/text';
import { LOOKS, type Look, type LookName } from './looks';
import { type Bests, isDone, MISSIONS, type Mission } from './missions';

/** What the page shows, and what it can do. */
interface Choices {
  readonly bests: Bests;
  readonly worn: LookName;
  wear(look: LookName): void;
}

/** The page's rules of style, for the theme. */
export const MISSION_STYLES = `
  [data-page=missions] .playhead-panel { width: min(100%, 56em); max-width: none; }
  .looks { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 15.5em), 1fr)); gap: .5em; padding: .25em; }
  .look {
    display: grid; grid-template-columns: auto 1fr auto; gap: .1em .7em; align-content: center; align-items: center;
    padding: .55em .7em; border: 0; border-radius: .4em; background: #ffffff12; color: inherit;
    font: inherit; text-align: left; cursor: pointer;
  }
  .look:hover { background: #ffffff22; }
  .look[aria-pressed=true] { background: ${css(palette.cyan, 0.16)}; box-shadow: inset 0 0 0 .12em ${css(palette.cyan)}; }
  .look:focus-visible { outline: .16em solid #fff; }
  .look canvas { grid-row: span 3; width: 3.3em; height: 3.3em; }
  .look small { font-size: .78em; color: ${css(palette.cyan)}; }
  .look span { grid-column: span 2; font-size: .8em; opacity: .85; }
  .look i { grid-column: span 2; height: .3em; border-radius: 1em; background: linear-gradient(90deg, ${css(palette.pink)} var(--done), #fff3 0); }
  .look[aria-disabled=true] { cursor: default; background: #ffffff08; }
  .look[aria-disabled=true] canvas { filter: saturate(.55) brightness(.5); }
  .look[aria-disabled=true] small { color: inherit; opacity: .8; }
`;

function portraitOf(look: Look): HTMLElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 136, height: 136 });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.translate(68, 68);
  paintShell(context, look);
  context.clip();
  const pattern = new RollingPattern();
  for (const patch of pattern.patches(look, DRAWN_RADIUS))
    fillPath(context, polygonPath(patch), css(look.bright));
  for (const { color = look.bright, alpha, width } of HOOP_STROKES) {
    for (const hoop of pattern.hoops(look, DRAWN_RADIUS)) {
      strokePath(context, polygonPath(hoop, { isClosed: false }), css(color, alpha), width);
    }
  }
  const shading = [
    [0, '#fffc'],
    [0.25, '#fff0'],
    [0.6, '#0000'],
    [1, '#10044080'],
  ] as const;
  fillRadial(context, DRAWN_RADIUS + 1, shading, { focus: { x: -20, y: -30 } });
  return canvas;
}

function part(tag: string, textContent = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

function cardOf(words: ShellWords, choices: Choices, mission?: Mission): HTMLElement {
  const name = mission?.look ?? 'chrome';
  const isWorn = name === choices.worn;
  const isLocked = mission !== undefined && !isDone(mission, choices.bests);
  const done = mission ? (choices.bests[mission.feat] ?? 0) : 0;
  const state = isLocked
    ? text('missions.progress', { done, goal: mission.goal })
    : text(isWorn ? 'missions.worn' : 'missions.wear');
  const task = mission
    ? text(`feat.${mission.feat}`, { goal: mission.goal })
    : text('missions.free');
  const card = part('button');
  card.className = 'look';
  card.dataset.id = name;
  card.ariaPressed = String(isWorn);
  card.ariaDisabled = String(isLocked);
  card.append(
    portraitOf(LOOKS[name]),
    part('b', words.text(text(`look.${name}`))),
    part('small', words.text(state)),
    part('span', words.text(task)),
  );
  if (isLocked)
    card.appendChild(part('i')).style.setProperty('--done', `${(100 * done) / mission.goal}%`);
  else card.addEventListener('click', () => choices.wear(name));
  return card;
}

/** Every mission with its progress, and the looks to choose from. */
export function missionsPage(words: ShellWords, choices: Choices): Page {
  const cards = part('div');
  cards.className = 'looks';
  cards.append(...[undefined, ...MISSIONS].map((mission) => cardOf(words, choices, mission)));
  return {
    name: 'missions',
    title: text('missions.title'),
    body: [text('missions.about'), cards],
    focus: choices.worn,
  };
}
