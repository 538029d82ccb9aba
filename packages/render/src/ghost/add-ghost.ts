import type { ReadonlyWorld } from '@playhead/core';
import { LiveStage } from '../stage/live-stage';
import type { Stage } from '../stage/stage';

/** How a ghost is drawn. */
export interface GhostOptions<Textures = unknown, Layer extends string = string> {
  /** How solid it is: 0.45 by default. */
  readonly alpha?: number;
  /** False hides it for a frame, as when it is on another level than the player. */
  readonly isShown?: (ghost: ReadonlyWorld, world: ReadonlyWorld) => boolean;
  /** Adds what is drawn of it, when the first ghost comes. It gets a stage that shows the ghost's world. */
  setup(ghost: Stage<Textures, Layer>): void;
}

/**
 * Draws a ghost's run faintly, whenever there is one. What `setup` puts in a layer shows in the
 * stage's layer of that name, behind what is there already.
 */
export function addGhost<Textures, Layer extends string>(
  stage: Stage<Textures, Layer>,
  { alpha = 0.45, isShown, setup }: GhostOptions<NoInfer<Textures>, NoInfer<Layer>>,
): void {
  const parent = stage as Stage as LiveStage;
  let own: LiveStage | undefined;
  let seen: { world: ReadonlyWorld; tick: number } | undefined;

  function createStage(): LiveStage {
    const scene = { ...parent.scene, setup: setup as (ghost: Stage) => void };
    const made = new LiveStage(scene, parent.backend);
    for (const [name, layer] of Object.entries(made.layers)) {
      layer.alpha = alpha;
      parent.layers[name].addChildAt(layer, 0);
    }
    parent.onDestroy(() => made.destroy());
    return made;
  }

  /** The ghost moves just after the run, so its tick is heard before the run's next, or the frame. */
  function keepUp(): LiveStage | undefined {
    const { ghost: world, textures, reducedMotion, quality, hasHud, camera } = parent;
    if (!world) return undefined;
    own ??= createStage();
    Object.assign(own, { textures, reducedMotion, quality, hasHud });
    Object.assign(own.camera, { x: camera.x, y: camera.y, zoom: camera.zoom, angle: camera.angle });
    own.resize(parent);
    const step = world === seen?.world ? world.tick - seen.tick : undefined;
    seen = { world, tick: world.tick };
    if (step === 1) own.afterTick();
    else if (step !== 0) own.show(world);
    return own;
  }

  parent.onTick(keepUp);
  parent.onFrame((frame) => {
    const ghost = keepUp();
    const isVisible = ghost !== undefined && (isShown?.(ghost.world, parent.world) ?? true);
    for (const name in own?.layers) own.layers[name].visible = isVisible;
    // One whose replay is over stands still, and is not between two ticks.
    if (isVisible) ghost.compose(ghost.world.tick < parent.world.tick ? 1 : frame.alpha, frame.dt);
  });
}
