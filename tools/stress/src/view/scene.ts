import { Collider, lerp, Velocity } from '@playhead/core';
import { bindSprites, defineScene, drawn, type Scene } from '@playhead/render';
import { CURRENT_SPEED } from '../sim/current';

/** From still to fast, as red, green and blue. */
const STOPS = [
  [80, 70, 255],
  [40, 150, 255],
  [70, 240, 200],
  [255, 215, 100],
  [255, 90, 140],
];
/** The canvas renderer keeps a picture for each tint, so there are few. */
const SHADES = 32;
const FASTEST = 1.55 * CURRENT_SPEED;
/** The texture's side, and the radius of the solid dot in its middle. */
const GLOW = 24;
const DOT = 6;

const TINTS = Int32Array.from({ length: SHADES }, (_, shade) => {
  const place = (shade / SHADES) * (STOPS.length - 1);
  const [from, to] = STOPS.slice(Math.floor(place));
  return from.reduce((tint, level, i) => (tint << 8) | lerp(level, to[i], place % 1), 0);
});

const glow = drawn({ width: GLOW, height: GLOW }, (context) => {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, GLOW / 2);
  gradient.addColorStop((0.8 * DOT) / (GLOW / 2), '#fff');
  gradient.addColorStop((1.15 * DOT) / (GLOW / 2), '#ffffff50');
  gradient.addColorStop(1, '#ffffff00');
  context.fillStyle = gradient;
  context.fillRect(-GLOW / 2, -GLOW / 2, GLOW, GLOW);
});

/** Shows each sprite as a glow, coloured by its speed. The field covers whatever room there is. */
export function createScene(field: { width: number; height: number }): Scene {
  return defineScene({
    size: ({ width, height }) => {
      const scale = Math.min(field.width / width, field.height / height);
      return { width: width * scale, height: height * scale };
    },
    background: '#05060f',
    textures: { glow },
    layers: ['sprites'],
    setup(stage) {
      let velocity = stage.world.store(Velocity);
      let { radius } = stage.world.store(Collider);
      stage.onReset((world) => {
        velocity = world.store(Velocity);
        radius = world.store(Collider).radius;
      });
      bindSprites(stage, Collider, {
        layer: 'sprites',
        texture: stage.textures.glow,
        blend: 'add',
        scale: (sprite) => radius[sprite] / DOT,
        tint(sprite): number {
          const speed = Math.sqrt(velocity.x[sprite] ** 2 + velocity.y[sprite] ** 2);
          return TINTS[Math.min((SHADES * speed) / FASTEST, SHADES - 1) | 0];
        },
      });
    },
  });
}
