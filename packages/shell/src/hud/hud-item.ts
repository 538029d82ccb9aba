import { clamp, type ReadonlyWorld, type Status } from '@playhead/core';
import { type LocalText, textIn } from '@playhead/input';
import type { HudItem } from '../api/presentation';
import { element, fill, setText } from '../dom/element';
import type { ShellWords } from '../languages/english';

/** In milliseconds. A value that changes more often, like a timer, doesn't swell each time. */
const CALM = 400;

/** One entry of the HUD. It touches the page only when what it shows has changed. */
export class HudItemView {
  readonly element: HTMLElement;
  private readonly value = element('div', 'hud-value');
  private readonly icons = element('div', 'hud-icons', [], { role: 'img' });
  private readonly meter = element('div', 'meter', [], { role: 'meter' });
  private shownIcons: readonly string[] | undefined;
  private iconCount: number | undefined;
  private shownValue: number | string | undefined;
  private shownPercent: number | undefined;
  private changedAt = 0;

  constructor(
    readonly item: HudItem,
    private readonly words: ShellWords,
  ) {
    const { value, icons, meter } = item;
    const label = words.text(item.label);
    this.meter.setAttribute('aria-label', label);
    this.element = element(
      'div',
      'hud-item',
      [
        element('div', 'hud-label', [label]),
        value && this.value,
        icons && this.icons,
        meter && this.meter,
      ],
      // In English, so that a theme's CSS finds it in any language.
      { 'data-label': textIn(item.label, 'en') },
    );
  }

  /** What a screen reader would say of it now. */
  get spoken(): string {
    return `${this.words.text(this.item.label)} ${this.shownValue ?? this.iconCount ?? `${this.shownPercent}%`}`;
  }

  update(status: Status, world: ReadonlyWorld, isStill: boolean): void {
    const { value, icons, emptyIcons, meter } = this.item;
    if (meter) this.showMeter(Math.round(100 * clamp(meter(status, world), 0, 1)));
    if (icons) this.showIcons(icons(status, world), emptyIcons?.(status, world) ?? []);
    if (value) this.showValue(value(status, world), isStill);
  }

  private showValue(given: number | LocalText, isStill: boolean): void {
    const value = typeof given === 'number' ? given : this.words.text(given);
    if (value === this.shownValue) return;
    const now = performance.now();
    if (!isStill && this.shownValue !== undefined && now - this.changedAt > CALM) {
      this.value.animate([{ scale: 1.2, color: 'var(--playhead-accent)' }, { scale: 1 }], 220);
    }
    this.changedAt = now;
    this.shownValue = value;
    setText(this.value, this.words.text(value));
  }

  private showIcons(full: readonly string[], empty: readonly string[]): void {
    const urls = [...full, ...empty];
    const shown = this.shownIcons;
    if (shown?.length === urls.length && urls.every((url, i) => url === shown[i])) return;
    this.shownIcons = urls;
    this.iconCount = full.length;
    this.icons.setAttribute('aria-label', String(full.length));
    fill(
      this.icons,
      urls.map((src) => element('img', '', [], { src, alt: '' })),
    );
  }

  private showMeter(percent: number): void {
    if (percent === this.shownPercent) return;
    this.shownPercent = percent;
    this.meter.setAttribute('aria-valuenow', String(percent));
    this.meter.style.setProperty('--fill', String(percent / 100));
  }
}
