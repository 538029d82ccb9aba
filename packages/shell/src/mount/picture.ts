import type { ReadonlyWorld, Vector } from '@playhead/core';
import type { Renderer } from '@playhead/render';

/** Stands for the renderer, which may still be loading behind the title. Till then it draws nothing. */
export class Picture {
  reducedMotion = false;
  hasHud = true;
  localPlayers: readonly number[] | undefined;
  ghost: ReadonlyWorld | undefined;
  /** Resolves once the renderer has taken over. */
  readonly loaded: Promise<Renderer>;
  private renderer: Renderer | undefined;
  private world: ReadonlyWorld | undefined;

  constructor(loading: Promise<Renderer>) {
    this.loaded = loading.then((renderer) => {
      this.renderer = renderer;
      if (this.world) this.show(this.world);
      return renderer;
    });
  }

  get isLoading(): boolean {
    return this.renderer?.isLoading ?? true;
  }

  /** A new quality may draw a frame at once, so it is passed on now and not in the middle of a tick. */
  setQuality(quality: number): void {
    if (this.renderer) this.renderer.quality = quality;
  }

  show(world: ReadonlyWorld): void {
    this.world = world;
    this.upToDate()?.show(world);
  }

  afterTick(): void {
    this.upToDate()?.afterTick();
  }

  afterLateEvents(): void {
    this.upToDate()?.afterLateEvents();
  }

  afterRollback(tick: number): void {
    this.upToDate()?.afterRollback(tick);
  }

  draw(alpha: number, dt: number): void {
    this.upToDate()?.draw(alpha, dt);
  }

  toWorld(clientX: number, clientY: number): Vector {
    return this.upToDate()?.toWorld(clientX, clientY) ?? { x: 0, y: 0 };
  }

  private upToDate(): Renderer | undefined {
    const { renderer } = this;
    if (!renderer) return undefined;
    renderer.reducedMotion = this.reducedMotion;
    renderer.hasHud = this.hasHud;
    renderer.localPlayers = this.localPlayers;
    renderer.ghost = this.ghost;
    return renderer;
  }
}
