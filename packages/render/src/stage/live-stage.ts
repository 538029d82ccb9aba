import {
  type AnyComponent,
  createRandom,
  type Entity,
  type EventType,
  type ReadonlyWorld,
  type Vector,
} from '@playhead/core';
import { Container, type Texture, WebGLRenderer } from 'pixi.js';
import { StageCamera } from '../camera/camera';
import { nearestPixel } from '../camera/pixel-grid';
import { History, type Place, type Places } from '../interpolation/history';
import type { Backend, RendererKind } from '../renderer/backend';
import type { Scene } from '../scene/scene';
import { CanvasBaker } from '../texture/canvas-baker';
import type { Paint, TextureShape } from '../texture/texture-source';
import type { Size, Viewport } from '../viewport/viewport';
import { Listeners } from './listeners';
import type { Frame, Stage } from './stage';

/** As a share of the view. After a rollback, what is further than this from its true place jumps there. */
const LONGEST_GLIDE = 1 / 8;

/** The one implementation of {@link Stage}, with the controls that only a renderer and this package may use. */
export class LiveStage implements Stage {
  readonly root = new Container();
  /** All that a filter on the screen takes in. A transition lies over it, in the root. */
  readonly screen = this.root.addChild(new Container({ label: 'screen' }));
  readonly backdrop = new Container({ label: 'backdrop' });
  readonly overlay = new Container({ label: 'overlay' });
  readonly layers: Record<string, Container> = {};
  readonly camera: StageCamera = new StageCamera(this);
  readonly history = new History();
  readonly random = createRandom(1, 'view');
  readonly pixelArt: boolean;
  readonly rendererKind: RendererKind;
  /** The parts of the scene that should be showing, and have yet to load. */
  readonly awaited = new Set<object>();
  textures: unknown;
  ghost: ReadonlyWorld | undefined;
  size: Size = { width: 1, height: 1 };
  pixelScale = 1;
  reducedMotion = false;
  quality = 1;
  hasHud = true;
  /** Who is at this screen, where that is not everyone. */
  chosenPlayers: readonly number[] | undefined;
  toWorld = (viewPoint: Vector): Vector => this.camera.toWorld(viewPoint);
  toView = (worldPoint: Vector): Vector | undefined => this.camera.toView(worldPoint);

  private readonly underCamera = new Container({ label: 'world' });
  private readonly baker: CanvasBaker;
  private readonly frame = { dt: 0, time: 0, alpha: 1 };
  private readonly ticked = new Listeners<ReadonlyWorld>();
  private readonly heardLate = new Listeners<ReadonlyWorld>();
  private readonly rolledBack = new Listeners<number>();
  private readonly framed = new Listeners<Frame>();
  private readonly framedLate = new Listeners<Frame>();
  private readonly resized = new Listeners<Size>();
  private readonly wasReset = new Listeners<ReadonlyWorld>();
  private readonly destroyed = new Listeners<void>();
  private shown: ReadonlyWorld | undefined;
  private everyone: readonly number[] = [];
  private heardTick = 0;

  constructor(
    readonly scene: Scene,
    readonly backend: Backend,
  ) {
    this.rendererKind = backend instanceof WebGLRenderer ? 'webgl' : 'canvas';
    this.pixelArt = scene.pixelArt ?? false;
    this.baker = new CanvasBaker(this.pixelArt, scene.paintsOnDemand);
    for (const label of scene.layers) {
      this.layers[label] = this.underCamera.addChild(new Container({ label }));
    }
    this.screen.addChild(this.backdrop, this.underCamera, this.overlay);
  }

  get world(): ReadonlyWorld {
    if (!this.shown) throw new Error('The stage has no world yet: call renderer.show(world)');
    return this.shown;
  }

  get localPlayers(): readonly number[] {
    // The choice may outlast its run, as when a demo for one follows a match.
    const { chosenPlayers: chosen, everyone } = this;
    return chosen?.length && chosen.every((player) => player in everyone) ? chosen : everyone;
  }

  on<T>(type: EventType<T>, listener: (payload: T, world: ReadonlyWorld) => void): () => void {
    function hear(world: ReadonlyWorld): void {
      for (const payload of world.events(type)) listener(payload, world);
    }
    const stops = [this.ticked.add(hear), this.heardLate.add(hear)];
    return () => {
      for (const stop of stops) stop();
    };
  }

  onTick(listener: (world: ReadonlyWorld) => void): () => void {
    return this.ticked.add(listener);
  }

  /** Runs after each tick, before any listener has changed the picture of the last frame. */
  onTickFirst(listener: (world: ReadonlyWorld) => void): () => void {
    return this.ticked.add(listener, true);
  }

  onFrame(listener: (frame: Frame) => void): () => void {
    return this.framed.add(listener);
  }

  onLateFrame(listener: (frame: Frame) => void): () => void {
    return this.framedLate.add(listener);
  }

  onResize(listener: (size: Size) => void): () => void {
    return this.resized.add(listener);
  }

  onReset(listener: (world: ReadonlyWorld) => void): () => void {
    return this.wasReset.add(listener);
  }

  onRollback(listener: (tick: number) => void): () => void {
    return this.rolledBack.add(listener);
  }

  /** Runs in the middle of a rollback, at a tick that has events which the view has yet to hear. */
  onLateEvents(listener: (world: ReadonlyWorld) => void): () => void {
    return this.heardLate.add(listener);
  }

  onDestroy(listener: () => void): () => void {
    return this.destroyed.add(listener);
  }

  placeOf(entity: Entity, into: Place = { x: 0, y: 0, angle: 0 }): Place {
    return this.history.placeOf(entity, into);
  }

  placesOf(entities: readonly Entity[]): Places {
    return this.history.placesOf(entities);
  }

  track(component: AnyComponent, field: string): (entity: Entity) => number {
    const { history } = this;
    const track = history.track(component, field);
    return (entity) => track.at(entity, history.lag);
  }

  setPointerMapping(toWorld: (viewPoint: Vector) => Vector, toView = this.toView): void {
    this.toWorld = toWorld;
    this.toView = toView;
  }

  bake(shape: TextureShape, paint: Paint): Texture {
    return this.baker.bake(shape, paint);
  }

  show(world: ReadonlyWorld): void {
    const isFirst = !this.shown;
    this.shown = world;
    this.everyone = Array.from({ length: world.players }, (_, player) => player);
    this.heardTick = world.tick;
    this.history.restart(world);
    this.camera.stopShaking();
    // Setup waits for a world, so that it can read the game's tuning.
    if (isFirst) {
      this.scene.setup?.(this);
      this.resized.call(this.size);
    }
    this.wasReset.call(world);
  }

  afterTick(): void {
    const { world } = this;
    if (world.tick === this.heardTick) return;
    this.heardTick = world.tick;
    this.history.record(world);
    this.ticked.call(world);
  }

  afterLateEvents(): void {
    // The history is of other ticks, so things are placed just where they are.
    this.history.lag = 0;
    this.heardLate.call(this.world);
  }

  afterRollback(tick: number): void {
    const { width, height } = this.size;
    this.history.correct(this.world, (LONGEST_GLIDE * Math.max(width, height)) / this.camera.zoom);
    this.rolledBack.call(tick);
  }

  resize({ size, pixelScale }: Pick<Viewport, 'size' | 'pixelScale'>): void {
    const isSameSize = size.width === this.size.width && size.height === this.size.height;
    if (isSameSize && pixelScale === this.pixelScale) return;
    this.size = size;
    this.pixelScale = pixelScale;
    this.baker.rescale(pixelScale);
    if (this.shown) this.resized.call(size);
  }

  /** Brings everything on the stage up to date for one frame. */
  compose(alpha: number, dt: number): void {
    if (!this.shown) return;
    this.baker.recover();
    const { frame } = this;
    frame.alpha = alpha;
    frame.dt = dt;
    frame.time += dt;
    this.history.lag = 1 - alpha;
    this.camera.advance(dt);
    this.framed.call(frame);
    this.framedLate.call(frame);
    this.aimCamera();
    this.baker.stopDeferring();
  }

  destroy(): void {
    this.destroyed.call();
    // Graphics contexts are left to the garbage collector: another renderer may share them.
    this.root.destroy({ children: true });
    this.baker.destroy();
  }

  private aimCamera(): void {
    const { camera, underCamera } = this;
    const { x, y } = camera.toView({ x: 0, y: 0 });
    const snapped = (length: number): number =>
      this.pixelArt ? nearestPixel(length * this.pixelScale) / this.pixelScale : length;
    underCamera.position.set(snapped(x + camera.shakeOffset.x), snapped(y + camera.shakeOffset.y));
    underCamera.scale.set(camera.zoom);
    underCamera.rotation = -camera.angle;
  }
}
