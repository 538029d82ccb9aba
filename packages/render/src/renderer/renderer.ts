import { clamp, type ReadonlyWorld, type Vector } from '@playhead/core';
import { CanvasRenderer } from 'pixi.js';
import type { Scene } from '../scene/scene';
import { LiveStage } from '../stage/live-stage';
import type { Stage } from '../stage/stage';
import { loadTextures } from '../texture/load-textures';
import { fitViewport } from '../viewport/viewport';
import { type Backend, createBackend, type RendererKind } from './backend';
import { batchWithoutShader } from './canvas-batcher';
import { Presenter } from './presenter';

const LOWEST_QUALITY = 0.25;

/** Where and how a scene is drawn. */
export interface RendererOptions {
  /** The element to fill. It needs a size of its own, and its background shows as the bars. */
  readonly parent: HTMLElement;
  /** By default WebGL, unless it is missing or runs in software. */
  readonly preference?: RendererKind;
  /** Hears what share of the textures has loaded, up to 1. */
  readonly onProgress?: (fraction: number) => void;
}

/** Draws a scene into a canvas. It has no loop of its own. */
export interface Renderer {
  readonly stage: Stage;
  /** It covers the picture exactly, without the bars. */
  readonly canvas: HTMLCanvasElement;
  readonly kind: RendererKind;
  /** Stills the camera's shake and the drift of backgrounds. */
  reducedMotion: boolean;
  /** From 1 down to 0.25. It thins particles, and below 0.5 lowers the resolution too. */
  quality: number;
  /** What the stage's `hasHud` reads. True at first. */
  hasHud: boolean;
  /** Whether the picture is waiting for a mode's textures. A loop should hold the run meanwhile. */
  readonly isLoading: boolean;
  /** Who is at this screen, for the stage's `localPlayers`. By default it is undefined, for everyone. */
  localPlayers: readonly number[] | undefined;
  /** The world of a second run, which `addGhost` draws. Step its sim after `afterTick`. */
  ghost: ReadonlyWorld | undefined;
  /** Starts showing a world: a new run, or the same one after a seek. */
  show(world: ReadonlyWorld): void;
  /** Call it after each `sim.step`: it notes where things are, and delivers the tick's events. */
  afterTick(): void;
  /** In a match's `onLateEvents`: delivers the events of the tick at which the world stands. */
  afterLateEvents(): void;
  /** In a match's `onRollback`: lets things glide to their corrected places. Effects go on. */
  afterRollback(tick: number): void;
  /** Draws a frame `alpha` of the way through the last tick, `dt` seconds after the last frame. */
  draw(alpha: number, dt: number): void;
  /** The world point under a pointer event's `clientX` and `clientY`. */
  toWorld(clientX: number, clientY: number): Vector;
  /** Removes the canvas and frees everything. A second call is harmless. */
  destroy(): void;
}

class SceneRenderer implements Renderer {
  readonly stage: LiveStage;
  readonly canvas: HTMLCanvasElement;
  readonly kind: RendererKind;
  private readonly observer = new ResizeObserver(() => this.followParent());
  private readonly parentPosition: string | undefined;
  private readonly presenter: Presenter;
  private pixelRatio = 1;
  /** The parent's size at the last fitting. */
  private room = { width: 0, height: 0 };
  /** Of the last frame, if there has been one. */
  private alpha: number | undefined;
  private isDestroyed = false;

  constructor(
    private readonly scene: Scene,
    private readonly parent: HTMLElement,
    private readonly backend: Backend,
  ) {
    const { canvas } = backend;
    this.canvas = canvas;
    this.stage = new LiveStage(scene, backend);
    this.presenter = Presenter.of(backend);
    this.kind = this.stage.rendererKind;
    // Out of the flow, the canvas can't prop open the parent whose size it follows.
    canvas.style.position = 'absolute';
    if (scene.pixelArt) canvas.style.imageRendering = 'pixelated';
    if (getComputedStyle(parent).position === 'static') {
      this.parentPosition = parent.style.position;
      parent.style.position = 'relative';
    }
    this.observer.observe(parent);
  }

  get reducedMotion(): boolean {
    return this.stage.reducedMotion;
  }

  set reducedMotion(isReduced: boolean) {
    this.stage.reducedMotion = isReduced;
  }

  get hasHud(): boolean {
    return this.stage.hasHud;
  }

  set hasHud(hasHud: boolean) {
    this.stage.hasHud = hasHud;
  }

  get isLoading(): boolean {
    return this.stage.awaited.size > 0;
  }

  get localPlayers(): readonly number[] | undefined {
    return this.stage.chosenPlayers;
  }

  set localPlayers(players: readonly number[] | undefined) {
    this.stage.chosenPlayers = players;
  }

  get ghost(): ReadonlyWorld | undefined {
    return this.stage.ghost;
  }

  set ghost(world: ReadonlyWorld | undefined) {
    this.stage.ghost = world;
  }

  get quality(): number {
    return this.stage.quality;
  }

  set quality(wanted: number) {
    if (!Number.isFinite(wanted)) throw new Error(`"quality" must be a number, not ${wanted}`);
    const quality = clamp(wanted, LOWEST_QUALITY, 1);
    if (quality === this.stage.quality) return;
    this.stage.quality = quality;
    this.refit();
  }

  show(world: ReadonlyWorld): void {
    this.stage.show(world);
  }

  afterTick(): void {
    this.stage.afterTick();
  }

  afterLateEvents(): void {
    this.stage.afterLateEvents();
  }

  afterRollback(tick: number): void {
    this.stage.afterRollback(tick);
  }

  draw(alpha: number, dt: number): void {
    if (this.isDestroyed) return;
    // Moving to another screen changes the ratio without resizing the parent.
    if (devicePixelRatio !== this.pixelRatio) this.fit();
    // The first screen may have made room for a HUD, and the observer would say so only after this frame.
    if (this.alpha === undefined) this.followParent();
    this.alpha = clamp(alpha, 0, 1);
    this.stage.compose(this.alpha, dt);
    this.presenter.present(this.stage.root, dt > 0);
  }

  toWorld(clientX: number, clientY: number): Vector {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { size } = this.stage;
    // A hidden canvas measures 0 by 0.
    return this.stage.toWorld({
      x: ((clientX - left) * size.width) / (width || 1),
      y: ((clientY - top) * size.height) / (height || 1),
    });
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    this.observer.disconnect();
    this.stage.destroy();
    this.backend.destroy({ removeView: true });
    if (this.parentPosition !== undefined) this.parent.style.position = this.parentPosition;
  }

  fit(): void {
    const { parent, canvas, stage } = this;
    this.pixelRatio = devicePixelRatio;
    this.room = { width: parent.clientWidth, height: parent.clientHeight };
    const viewport = fitViewport(this.scene, this.room, this.pixelRatio, stage.quality);
    const { size, pixelScale, box } = viewport;
    const onePixel = 1 / pixelScale;
    this.backend.resize(
      Math.max(onePixel, size.width),
      Math.max(onePixel, size.height),
      pixelScale,
    );
    this.presenter.reset();
    canvas.style.left = `${box.x}px`;
    canvas.style.top = `${box.y}px`;
    canvas.style.width = `${box.width}px`;
    canvas.style.height = `${box.height}px`;
    stage.resize(viewport);
  }

  /** An observer also reports the size that it finds at first, which would draw that frame twice. */
  private followParent(): void {
    const { parent, room } = this;
    if (parent.clientWidth !== room.width || parent.clientHeight !== room.height) this.refit();
  }

  private refit(): void {
    if (this.isDestroyed) return;
    this.fit();
    // Resizing wipes the canvas, which would flash until the next frame.
    if (this.alpha !== undefined) this.draw(this.alpha, 0);
  }
}

/** Loads a scene's textures and puts a canvas in `parent`. A failure names its cause and leaves nothing behind. */
export async function createRenderer(
  scene: Scene,
  { parent, preference, onProgress }: RendererOptions,
): Promise<Renderer> {
  const backend = await createBackend(scene, preference);
  if (backend instanceof CanvasRenderer) batchWithoutShader(backend);
  const renderer = new SceneRenderer(scene, parent, backend);
  try {
    renderer.fit();
    renderer.stage.textures = await loadTextures(scene.textures ?? {}, renderer.stage, onProgress);
  } catch (error) {
    renderer.destroy();
    throw error;
  }
  parent.append(renderer.canvas);
  return renderer;
}
