import { playerColor, TAU } from '@playhead/core';
import { bindSprites, createParticles, defineScene, drawn, shape } from '@playhead/render';
import { Sprite } from 'pixi.js';
import { Bumped, Fell, RADIUS, RING, ringOf, Wrestler } from '../sim/game';

function disc(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  color: string,
): void {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
  context.fill();
}

const ring = drawn({ width: 2 * RING + 80, height: 2 * RING + 80 }, (context) => {
  for (let glow = 36; glow > 0; glow -= 3) disc(context, 0, 0, RING + glow, '#ffb3470a');
  disc(context, 0, 0, RING + 5, '#ffd166');
  for (let band = 0; band < 6; band++)
    disc(context, 0, 0, RING - 42 * band, band % 2 ? '#32266e' : '#2a1f5e');
});

const wrestlers = [0, 1].map((player) =>
  drawn({ width: 2 * RADIUS + 8, height: 2 * RADIUS + 8 }, (context) => {
    disc(context, 0, 0, RADIUS + 2, '#120d2b');
    disc(context, 0, 0, RADIUS, playerColor(player));
    disc(context, -4, 0, RADIUS - 9, '#ffffff38');
    for (const side of [-10, 10]) {
      disc(context, 12, side, 8, '#fff');
      disc(context, 15, side, 4, '#120d2b');
    }
  }),
);

export const scene = defineScene({
  size: { width: 580, height: 620 },
  fit: 'expand',
  background: '#120d2b',
  textures: { ring, wrestlers, spark: shape({ width: 10, height: 10, radius: 5, color: '#fff' }) },
  layers: ['ring', 'sparks', 'wrestlers'],
  setup(stage): void {
    const { textures, camera } = stage;
    const floor = stage.layers.ring.addChild(new Sprite(textures.ring));
    stage.onFrame(() => floor.scale.set(ringOf(stage.world) / RING));
    camera.x = camera.y = 0;
    bindSprites(stage, Wrestler, {
      layer: 'wrestlers',
      texture: textures.wrestlers,
      frame: (wrestler, world) => world.query(Wrestler).indexOf(wrestler),
      angle(wrestler, world) {
        const [own, rival] = [
          wrestler,
          ...world.query(Wrestler).filter((other) => other !== wrestler),
        ].map((each) => stage.placeOf(each));
        return Math.atan2(rival.y - own.y, rival.x - own.x);
      },
    });

    // Each event is heard once, however often a rollback runs its tick.
    const sparks = createParticles(stage, {
      layer: 'sparks',
      texture: textures.spark,
      seconds: [0.3, 0.8],
      speed: [80, 380],
      scale: [1.2, 0],
      drag: 3,
    });
    stage.on(Bumped, ({ x, y, speed }) =>
      sparks.burst({ x, y, count: speed / 14, tint: '#ffd166' }),
    );
    stage.on(Fell, ({ x, y, player }) => {
      sparks.burst({ x, y, count: 80, tint: playerColor(player) });
      camera.shake(10, 0.4);
    });
  },
});
