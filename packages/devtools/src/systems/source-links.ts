import type { System } from '@playhead/core';
import { action, make } from '../dom/element';
import type { InspectorHost } from '../host/host';

/** Makes systems' names into links to their source, and says what a click has opened. */
export class SourceLinks {
  readonly element: HTMLElement;
  private readonly text = make('p', { role: 'status' });

  constructor(private readonly host: InspectorHost) {
    const dismiss = action('Dismiss', () => this.element.toggleAttribute('hidden', true), '×');
    this.element = make('div', { className: 'answer plain', hidden: true }, this.text, dismiss);
  }

  nameOf(system: System): HTMLElement {
    const { name } = system;
    if (!name || !this.host.openSource) return make('span', {}, name || '(unnamed)');
    const link = action(`Open the source of ${name}`, () => this.open(system), name);
    link.className = 'link';
    return make('span', {}, link);
  }

  private async open(system: System): Promise<void> {
    const place = await this.host.openSource?.(system);
    this.text.textContent = place
      ? `Sent to your editor: ${place}`
      : `No loaded file defines a function called ${system.name}.`;
    this.element.hidden = false;
  }
}
