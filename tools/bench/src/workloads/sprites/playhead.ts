import {
  createSim,
  defineComponent,
  defineGame,
  i32,
  movement,
  Position,
  Rotation,
  Spin,
  Velocity,
  type World,
} from '@playhead/core';
import { bindSprites, createRenderer, defineScene, drawn } from '@playhead/render';
import { sumOf, type Trial } from '../trial';
import { createFlock, SIDE, SPRITE_SIDE, tintOf } from './flock';
import { drawingTrial, whiteSquare } from './picture';

const Tint = defineComponent('Tint', { color: i32() });

function turnBackAtEdges(world: World): void {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const sprites = world.query(Position, Velocity);
  for (let i = 0; i < sprites.length; i++) {
    const sprite = sprites[i];
    if (x[sprite] < 0 || x[sprite] > SIDE) vx[sprite] = -vx[sprite];
    if (y[sprite] < 0 || y[sprite] > SIDE) vy[sprite] = -vy[sprite];
  }
}

const scene = defineScene({
  size: { width: SIDE, height: SIDE },
  textures: {
    square: drawn({ width: SPRITE_SIDE, height: SPRITE_SIDE }, (context) =>
      context.drawImage(whiteSquare(), -SPRITE_SIDE / 2, -SPRITE_SIDE / 2),
    ),
  },
  layers: ['sprites'],
  setup(stage) {
    stage.camera.x = stage.camera.y = SIDE / 2;
    const texture = stage.textures.square;
    bindSprites(stage, Tint, { layer: 'sprites', texture, tint: [Tint, 'color'] });
  },
});

export async function createTrial(n: number): Promise<Trial> {
  const sim = createSim(
    defineGame({
      id: 'sprites',
      capacity: n,
      plugins: [movement()],
      systems: { react: [turnBackAtEdges] },
    }),
  );
  const { world } = sim;
  const flock = createFlock(n);
  for (let i = 0; i < n; i++) {
    world.spawn(
      Position({ x: flock.x[i], y: flock.y[i] }),
      Velocity({ x: flock.vx[i], y: flock.vy[i] }),
      Rotation({ angle: flock.angle[i] }),
      Spin({ speed: flock.spin[i] }),
      Tint({ color: tintOf(i) }),
    );
  }
  const parent = document.body.appendChild(document.createElement('div'));
  parent.style.width = parent.style.height = `${SIDE}px`;
  const renderer = await createRenderer(scene, { parent, preference: 'webgl' });
  renderer.show(world);

  function tick(): void {
    sim.step();
    renderer.afterTick();
    // Between two ticks, yet near enough to the last for the pictures to match.
    renderer.draw(0.9, world.dt);
  }
  const { x, y } = world.store(Position);
  const { angle } = world.store(Rotation);
  return drawingTrial(renderer.canvas, tick, () =>
    sumOf(world.query(Tint), (sprite) => x[sprite] + y[sprite] + angle[sprite]),
  );
}
