import type { LocalText } from '@playhead/input';
import type { ControlsHelp } from '../api/players';
import type { HudItem } from '../api/presentation';
import type { Shell } from '../api/shell';
import { type Child, element, fill, setText } from '../dom/element';
import { iconButton, keycaps } from '../dom/widgets';
import { ownControlsOf } from '../players/own-controls';
import { playersOf } from '../players/players';
import { HudItemView } from './hud-item';
import { PlayerCard } from './player-card';

const SECONDS_OF_CONTROLS = 6;
const MOST_CONTROLS_HINTED = 4;
/** In milliseconds. Any faster, and a screen reader would never stop talking. */
const BETWEEN_ANNOUNCEMENTS = 2000;

/** Everything that lies over the game in play: values, the banner, the hint and the pause button. */
export class Hud {
  readonly element: HTMLElement;
  private readonly views: HudItemView[];
  private readonly banner = element('div', 'banner', [], { 'aria-live': 'polite' });
  private readonly hint = element('p', 'hint', [], { hidden: '' });
  private readonly announcer = element('p', 'unseen', [], { 'aria-live': 'polite' });
  private announced: string[] = [];
  private announcedAt = Number.NEGATIVE_INFINITY;
  private shownTitle: string | undefined;
  private shownText: string | undefined;
  private shownHint: string | undefined;

  /** It is made for the language and the players of the moment. */
  constructor(private readonly shell: Shell) {
    const { options, words, pause: onPause } = shell;
    const score: HudItem = {
      label: { en: 'Score', [words.code]: words('score') },
      when: 'alone',
      value: (status) => status.score,
    };
    const isAlone = shell.sim.world.players === 1;
    const items = (options.hud ?? [score]).filter(
      ({ when }) => when !== (isAlone ? 'together' : 'alone'),
    );
    this.views = [
      ...(isAlone ? [] : playersOf(shell).map((player) => new PlayerCard(shell, player))),
      ...items.map((item) => new HudItemView(item, words)),
    ];
    const place = (name: HudItem['place']): HTMLElement =>
      element(
        'div',
        'hud-place',
        this.views.map((view) => (view.item.place ?? 'left') === name && view.element),
        { 'data-place': name },
      );
    const pause = iconButton(words('pause'), 'pause', onPause);
    // Browsers send no click for a second finger, or for the tap that stops a fling.
    pause.addEventListener('pointerup', ({ pointerType }) => pointerType === 'touch' && onPause());
    this.element = element('div', 'hud', [
      place('left'),
      place('centre'),
      element('div', 'corner', [place('right'), pause]),
      this.banner,
      this.hint,
      place('bottom'),
      this.announcer,
    ]);
    this.element.hidden = true;
  }

  /** `count` is the number that a count-in has reached. */
  update(count: number | undefined): void {
    const { sim, options, controls, settings } = this.shell;
    const { world } = sim;
    const status = sim.status();
    const { hint } = options;
    const { device } = controls;
    for (const view of this.views) view.update(status, world, settings.reducedMotion);
    const banner = count === undefined ? options.banner?.(status, world) : { title: String(count) };
    this.showBanner(this.say(banner?.title), this.say(banner?.text));
    this.banner.toggleAttribute('data-counting', count !== undefined);
    if (hint) {
      const text = this.say(hint(status, world, device));
      this.showHint(text, () => [text]);
    } else {
      // Touch buttons explain themselves.
      const turn = Math.floor(world.time / SECONDS_OF_CONTROLS);
      const key = device === 'touch' ? undefined : `${device} ${turn}`;
      this.showHint(key, () => this.controlsInBrief(turn));
    }
    this.announce();
  }

  private say(text: LocalText | undefined): string | undefined {
    return text && this.shell.words.text(text);
  }

  private showBanner(title: string | undefined, text: string | undefined): void {
    if (title === this.shownTitle && text === this.shownText) return;
    this.shownTitle = title;
    this.shownText = text;
    fill(this.banner, [
      title && element('p', 'heading', [title]),
      text && element('p', 'banner-text', [text]),
    ]);
  }

  private showHint(key: string | undefined, content: () => Child[]): void {
    if (key === this.shownHint) return;
    this.shownHint = key;
    fill(this.hint, key ? content() : []);
    this.hint.hidden = !this.hint.hasChildNodes();
  }

  /** A game with many controls shows them a few at a time. Cheats are left to How to Play. */
  private controlsInBrief(turn: number): Child[] {
    const brief = (help: ControlsHelp): HTMLElement[] =>
      help
        .filter(({ optional }) => !optional)
        .slice(turn * MOST_CONTROLS_HINTED, (turn + 1) * MOST_CONTROLS_HINTED)
        .map(({ label, controls }) => element('span', '', [keycaps(controls.slice(0, 1)), label]));
    const own = ownControlsOf(this.shell);
    if (own.length === 0) return brief(this.shell.controls.describe(this.shell.controls.device));
    return own.map(({ badges, help }) => {
      const shown = brief(help);
      return shown.length > 0 && element('span', 'player-hint', [badges, ...shown]);
    });
  }

  private announce(): void {
    const now = performance.now();
    if (now - this.announcedAt < BETWEEN_ANNOUNCEMENTS) return;
    const spoken = this.views.map((view) => view.spoken);
    const changed = spoken.filter((text, i) => text !== this.announced[i]);
    if (changed.length === 0) return;
    this.announced = spoken;
    this.announcedAt = now;
    setText(this.announcer, changed.join(', '));
  }
}
