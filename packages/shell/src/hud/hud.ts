import type { ReadonlySim } from '@playhead/core';
import type { Controls } from '@playhead/input';
import { type Child, element, fill, setText } from '../dom/element';
import { iconButton, keycaps } from '../dom/widgets';
import type { Banner, HudItem, MountOptions } from '../mount/options';
import { HudItemView } from './hud-item';

const SCORE: HudItem = { label: 'Score', value: ({ score }) => score };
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
  private shownBanner: Banner | undefined;
  private shownHint: string | undefined;

  constructor(
    private readonly options: MountOptions,
    private readonly controls: Controls,
    onPause: () => void,
  ) {
    const items = options.hud ?? [SCORE];
    this.views = items.map((item) => new HudItemView(item));
    const place = (name: HudItem['place']): HTMLElement =>
      element(
        'div',
        'hud-place',
        this.views.map((view, i) => (items[i].place ?? 'left') === name && view.element),
        { 'data-place': name },
      );
    const pause = iconButton('Pause', 'pause', onPause);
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

  /** `isStill` leaves out motion. */
  update(sim: ReadonlySim, isStill: boolean): void {
    const { world } = sim;
    const status = sim.status();
    const { banner, hint } = this.options;
    const { device } = this.controls;
    for (const view of this.views) view.update(status, world, isStill);
    this.showBanner(banner?.(status, world));
    if (hint) {
      const text = hint(status, world, device);
      this.showHint(text, () => [text]);
    } else {
      // Touch buttons explain themselves.
      const isDue = world.time < SECONDS_OF_CONTROLS && device !== 'touch';
      this.showHint(isDue ? device : undefined, () => this.controlsInBrief());
    }
    this.announce();
  }

  private showBanner(banner: Banner | undefined): void {
    const { title, text } = banner ?? {};
    if (title === this.shownBanner?.title && text === this.shownBanner?.text) return;
    this.shownBanner = banner;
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

  private controlsInBrief(): Child[] {
    return this.controls
      .describe(this.controls.device)
      .slice(0, MOST_CONTROLS_HINTED)
      .map(({ label, controls }) => element('span', '', [keycaps(controls.slice(0, 1)), label]));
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
