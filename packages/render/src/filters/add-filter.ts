import { type Container, type Filter, Rectangle, WebGLRenderer } from 'pixi.js';
import { createFill } from '../stage/fill';
import type { LiveStage } from '../stage/live-stage';
import { layerOf, type Stage } from '../stage/stage';
import { startFilters } from './start-filters';

/** What a filter is put on. */
export interface FilterOptions<Layer extends string = string> {
  /** A layer by name, or any sprite or container. By default, the whole screen. */
  readonly on?: Layer | Container;
}

/**
 * Makes the screen one opaque picture of its own size, so that a filter takes in the background too.
 * Returns a function that undoes it.
 */
function fillScreen(stage: LiveStage): () => void {
  const { screen } = stage;
  const background = screen.addChildAt(createFill(stage.scene.background ?? 0), 0);
  function fit(): void {
    const { width, height } = stage.size;
    background.setSize(width, height);
    screen.filterArea = new Rectangle(0, 0, width, height);
  }
  fit();
  const stopFitting = stage.onResize(fit);
  return () => {
    stopFitting();
    background.destroy();
  };
}

/**
 * Puts a filter on the screen, a layer or a sprite, after any that it has. Canvas 2D skips it. Returns
 * a function that takes it off.
 */
export function addFilter<Layer extends string>(
  stage: Stage<unknown, Layer>,
  filter: Filter,
  { on }: FilterOptions<NoInfer<Layer>> = {},
): () => void {
  const live = stage as Stage as LiveStage;
  const named = on === undefined ? undefined : layerOf(stage, on);
  if (!(live.backend instanceof WebGLRenderer)) return () => {};
  startFilters(live.backend);
  const target = named ?? live.screen;
  const unfill = named ? undefined : fillScreen(live);
  target.filters = [...(target.filters ?? []), filter];
  // The screen outlives the stage of a mode.
  const forget = named ? undefined : stage.onDestroy(remove);
  function remove(): void {
    forget?.();
    unfill?.();
    if (!target.destroyed) target.filters = target.filters?.filter((other) => other !== filter);
  }
  return remove;
}
