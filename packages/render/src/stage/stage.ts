import type {
  Component,
  Entity,
  EventType,
  Random,
  ReadonlyWorld,
  Schema,
  Vector,
} from '@playhead/core';
import type { Container } from 'pixi.js';
import type { Camera } from '../camera/camera';
import type { Place, Places } from '../interpolation/history';
import type { RendererKind } from '../renderer/backend';
import type { Baker } from '../texture/texture-source';
import type { Size } from '../viewport/viewport';

/** The frame being drawn. The object is reused: copy what you keep. */
export interface Frame {
  /** Seconds since the last frame; 0 while paused. */
  readonly dt: number;
  /** The sum of every `dt` so far. */
  readonly time: number;
  /** How far the frame is from the tick before last, at 0, to the last, at 1. */
  readonly alpha: number;
}

/** The names of a component's numeric fields. */
type NumericField<S extends Schema> = {
  [K in keyof S & string]: S[K]['initial'] extends number ? K : never;
}[keyof S & string];

/**
 * All that a scene's features draw with. Listeners run in the order they were added, and each `on`
 * method returns a function that removes its listener.
 */
export interface Stage<Textures = unknown, Layer extends string = string> extends Baker {
  /** The world now shown. Read it afresh each time: a restart brings another. */
  readonly world: ReadonlyWorld;
  /** @internal The world of a second run that the player is racing, if any. `addGhost` draws it. */
  readonly ghost: ReadonlyWorld | undefined;
  readonly textures: Textures;
  /** Containers in world space, under the camera. */
  readonly layers: { readonly [Name in Layer]: Container };
  /** A container behind the layers, in view units with the origin top left. */
  readonly backdrop: Container;
  /** A container in front of the layers, in view units with the origin top left. */
  readonly overlay: Container;
  /** What is visible now, in view units: world units at zoom 1. */
  readonly size: Size;
  /** Canvas pixels to a view unit. */
  readonly pixelScale: number;
  readonly camera: Camera;
  /** How the stage is drawn. Canvas 2D skips filters. */
  readonly rendererKind: RendererKind;
  /** Whether the player has asked for less motion. */
  readonly reducedMotion: boolean;
  /** From 1 down to 0.25: the share of its decoration that a feature should draw. */
  readonly quality: number;
  /** Whether the HUD is up, as it isn't behind a title or an ending. Show a drawn map or gauge by it. */
  readonly hasHud: boolean;
  /** The numbers of the players who are at this screen: all of them, unless the run is online. */
  readonly localPlayers: readonly number[];
  /** The view's own random numbers, apart from the simulation's. */
  readonly random: Random;

  /** Hears each event exactly once, right after its tick, and none while seeking. */
  on<T>(type: EventType<T>, listener: (payload: T, world: ReadonlyWorld) => void): () => void;
  /** Runs after each tick. */
  onTick(listener: (world: ReadonlyWorld) => void): () => void;
  /** Runs before each frame is drawn. */
  onFrame(listener: (frame: Frame) => void): () => void;
  /** Runs after every `onFrame` listener, when the camera has found its place. */
  onLateFrame(listener: (frame: Frame) => void): () => void;
  /** Runs once after setup, and whenever `size` or `pixelScale` changes. */
  onResize(listener: (size: Size) => void): () => void;
  /** Runs for each new run, the first included, and after a seek: drop what is transient. */
  onReset(listener: (world: ReadonlyWorld) => void): () => void;
  /** Runs in an online match when all that came after a tick has been run again, and may differ. */
  onRollback(listener: (tick: number) => void): () => void;

  /** Where to draw an entity in this frame. Pass `into` to have it filled instead of a new object. */
  placeOf(entity: Entity, into?: Place): Place;
  /** As `placeOf`, but faster for thousands. The arrays are shared: the next call overwrites them. */
  placesOf(entities: readonly Entity[]): Places;
  /** Gives a reader for any numeric field, blended between ticks as positions are. */
  track<S extends Schema>(
    component: Component<S>,
    field: NumericField<S>,
  ): (entity: Entity) => number;
  /** Replaces the camera's way from a point in view units to the world, for the pointer, and the way back. */
  setPointerMapping(
    toWorld: (viewPoint: Vector) => Vector,
    toView?: (worldPoint: Vector) => Vector | undefined,
  ): void;
  /** Where a world point is drawn, in view units, unless it is behind the camera. */
  toView(worldPoint: Vector): Vector | undefined;
}

/** The container that a feature's `layer` option means: a layer by name, or the container given. */
export function layerOf(stage: Stage, layer: string | Container): Container {
  if (typeof layer === 'object') return layer;
  if (!Object.hasOwn(stage.layers, layer)) {
    throw new Error(`There is no layer "${layer}": add it to the scene's "layers"`);
  }
  return stage.layers[layer];
}
