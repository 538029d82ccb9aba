import type { Texture } from 'pixi.js';
import { loadTextures } from '../texture/load-textures';
import type { Baker, TextureSources } from '../texture/texture-source';

/** The wait before a second attempt. It doubles with each failure, up to the longest. */
const FIRST_WAIT_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 8;

/** A baker that remembers what it has made, to free it all before the renderer goes. */
export class Loan implements Baker {
  readonly pixelArt: boolean;
  private readonly textures = new Set<Texture>();
  private readonly listeners = new Set<() => void>();
  private isFreed = false;

  constructor(private readonly baker: Baker) {
    this.pixelArt = baker.pixelArt;
  }

  bake: Baker['bake'] = (shape, paint) => {
    // A file may arrive after its mode has been left, or after another file has failed.
    if (this.isFreed) throw new Error("A mode's stage can't bake once the mode has been left");
    const texture = this.baker.bake(shape, paint);
    this.textures.add(texture);
    texture.once('destroy', () => this.textures.delete(texture));
    return texture;
  };

  onDestroy: Baker['onDestroy'] = (listener) => {
    const entry = (): void => listener();
    if (this.isFreed) entry();
    else this.listeners.add(entry);
    return () => this.listeners.delete(entry);
  };

  /** Tells the listeners, runs `meanwhile` while the textures are still whole, and destroys them. */
  free(meanwhile?: () => void): void {
    this.isFreed = true;
    for (const listener of this.listeners) listener();
    this.listeners.clear();
    meanwhile?.();
    for (const texture of this.textures) texture.destroy(true);
  }
}

/** Loads a set of textures while they are wanted, trying until it succeeds, and frees them after. */
export class Holding {
  textures: unknown;
  progress = 0;
  error: Error | undefined;
  private loan: Loan | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(
    private readonly sources: TextureSources,
    private readonly baker: Baker,
  ) {}

  want(): void {
    if (!this.loan && this.timer === undefined) this.attempt();
  }

  /** Cuts short the wait after a failure. */
  retry(): void {
    if (this.timer !== undefined) this.attempt();
  }

  free(): void {
    this.drop();
    this.error = undefined;
    this.failures = 0;
  }

  private drop(): void {
    clearTimeout(this.timer);
    this.loan?.free();
    this.loan = this.timer = this.textures = undefined;
    this.progress = 0;
  }

  private attempt(): void {
    this.drop();
    const loan = new Loan(this.baker);
    this.loan = loan;
    loadTextures(this.sources, loan, (fraction) => {
      if (this.loan === loan) this.progress = fraction;
    }).then(
      (textures) => {
        if (this.loan !== loan) return;
        this.textures = textures;
        this.progress = 1;
        this.error = undefined;
      },
      (error: Error) => {
        if (this.loan === loan) this.fail(error);
      },
    );
  }

  private fail(error: Error): void {
    const seconds = Math.min(FIRST_WAIT_SECONDS * 2 ** this.failures++, LONGEST_WAIT_SECONDS);
    this.drop();
    this.error = error;
    this.timer = setTimeout(() => this.attempt(), 1000 * seconds);
  }
}
