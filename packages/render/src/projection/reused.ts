import type { Container } from 'pixi.js';

/** Display objects that are handed out afresh in each frame. It grows to the busiest frame's need. */
export class Reused<T extends Container> {
  private readonly all: T[] = [];
  private used = 0;

  constructor(
    private readonly parent: Container,
    private readonly create: () => T,
  ) {}

  take(): T {
    if (this.used === this.all.length) this.all.push(this.parent.addChild(this.create()));
    return this.all[this.used++];
  }

  /** Shows those taken since the last call, hides the rest, and starts again. */
  finish(): void {
    this.all.forEach((view, i) => {
      view.visible = i < this.used;
    });
    this.used = 0;
  }
}
