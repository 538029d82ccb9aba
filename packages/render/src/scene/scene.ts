import type { ColorSource } from 'pixi.js';
import type { Stage } from '../stage/stage';
import type { Loaded, TextureSources } from '../texture/texture-source';
import type { Framing } from '../viewport/viewport';

type NamedSources = Readonly<Record<string, TextureSources>>;

/** A scene's textures and layers, from which its stage takes its type. */
export interface Art<Sources = NamedSources, Layer extends string = string> {
  readonly textures?: Sources;
  /** The layers' names, from back to front. */
  readonly layers: readonly Layer[];
}

/** The stage of a scene with this art: `StageOf<typeof art>`, where `art` is declared `as const`. */
export type StageOf<A extends Art> = Stage<Loaded<NonNullable<A['textures']>>, A['layers'][number]>;

/** How a game looks. */
export interface Scene extends Framing, Art {
  /** Black by default. */
  readonly background?: ColorSource;
  /**
   * Has the first picture wait only for the textures that are in it. Any other that is baked by then
   * is painted when it is first drawn, or sooner if the browser is idle. That is also when its painter may throw.
   */
  readonly paintsOnDemand?: boolean;
  /** Adds the scene's features. It runs once for each renderer, when the first world is shown. */
  setup?(stage: Stage): void;
}

/** What {@link defineScene} takes: a scene whose `setup` knows its textures and layers. */
export interface SceneDefinition<Sources, Layer extends string>
  extends Omit<Scene, keyof Art | 'setup'>,
    Art<Sources, Layer> {
  setup?(stage: Stage<Loaded<Sources>, NoInfer<Layer>>): void;
}

/** Describes how a game looks. Nothing is loaded or drawn until a renderer takes it. */
export function defineScene<Sources extends NamedSources, const Layer extends string>(
  scene: SceneDefinition<Sources, Layer>,
): Scene {
  const repeated = scene.layers.find((name, index) => scene.layers.indexOf(name) !== index);
  if (repeated !== undefined) throw new Error(`Two layers are called "${repeated}": rename one`);
  return scene;
}
