import type { Shell } from '../api/shell';
import { element, setText } from '../dom/element';

const styles = `
.playhead-tags { flex-basis: 100%; contain: inline-size; display: grid; justify-items: start; gap: .3em; }
.playhead-tags:empty { display: none; }
.playhead-tag {
  display: flex; gap: .6em; max-width: min(22em, 48cqw); padding: .2em .7em; font-size: .85em; white-space: nowrap;
  border-radius: var(--radius); background: var(--shade); text-shadow: none; font-variant-numeric: tabular-nums;
}
.playhead-tag bdi { overflow: hidden; text-overflow: ellipsis; }
.playhead-tag b { color: var(--accent); }
`;

/** A small label that an extension keeps in the HUD, such as a ghost's name and score. */
export class HudTag {
  private readonly label = element('bdi');
  private readonly value = element('b');
  private readonly element: HTMLElement;

  constructor(
    private readonly shell: Shell,
    name: string,
  ) {
    this.element = element('p', 'tag', [this.label, this.value], { 'data-tag': name });
    shell.addStyles(styles);
  }

  /** Call it on each frame, since the HUD is made afresh when the language or the players change. */
  show(label: string, value: string): void {
    setText(this.label, label);
    setText(this.value, value);
    if (this.element.isConnected) return;
    const left = this.shell.element.querySelector('.playhead-hud [data-place=left]');
    const tags = left?.querySelector('.playhead-tags') ?? left?.appendChild(element('div', 'tags'));
    tags?.append(this.element);
  }

  hide(): void {
    this.element.remove();
  }
}
