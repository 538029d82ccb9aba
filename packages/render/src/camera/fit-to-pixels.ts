import type { Rectangle, Vector } from '@playhead/core';
import type { Sprite } from 'pixi.js';
import type { Stage } from '../stage/stage';

/**
 * Lays a sprite over an area, stretched to whole screen pixels, so that at any scale it meets its
 * neighbours with no seam. `shift` is where its parent is in the world.
 */
export function fitToPixels(stage: Stage, sprite: Sprite, area: Rectangle, shift: Vector): void {
  const { camera, pixelScale } = stage;
  const scale = pixelScale * camera.zoom;
  const origin = camera.toView({ x: 0, y: 0 });
  function snapped(value: number, axis: 'x' | 'y'): number {
    if (camera.angle !== 0) return value;
    // For pixel art, the stage has already put the world's origin on a whole pixel.
    const moved = stage.pixelArt ? 0 : (origin[axis] + camera.shakeOffset[axis]) * pixelScale;
    const lead = moved + shift[axis] * scale;
    return (Math.round(value * scale + lead) - lead) / scale;
  }
  sprite.position.set(snapped(area.x, 'x'), snapped(area.y, 'y'));
  sprite.setSize(
    snapped(area.x + area.width, 'x') - sprite.x,
    snapped(area.y + area.height, 'y') - sprite.y,
  );
}
