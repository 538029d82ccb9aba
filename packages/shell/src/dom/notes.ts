import { element } from './element';

const SECONDS_SHOWN = 9;

/** Short messages that stop nothing, and leave by themselves or at a click. */
export class Notes {
  readonly element = element('div', 'notes', [], { role: 'status' });

  show(message: string): void {
    for (const old of [...this.element.children]) if (old.textContent === message) old.remove();
    const note = element('p', 'note', [message]);
    this.element.append(note);
    note.addEventListener('click', () => note.remove());
    const fade = note.animate({ opacity: 0 }, { delay: SECONDS_SHOWN * 1000, duration: 300 });
    fade.addEventListener('finish', () => note.remove());
  }
}
