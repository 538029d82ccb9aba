import { Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { sumOf, type Trial } from '../trial';
import { createFlock, fly, SIDE, tintOf } from './flock';
import { drawingTrial, whiteSquare } from './picture';

/** Only places and angles are uploaded again, and nothing is interpolated. */
export async function createTrial(n: number): Promise<Trial> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: SIDE, height: SIDE });
  const texture = Texture.from(whiteSquare());
  const flock = createFlock(n);
  const particles = Array.from(
    { length: n },
    (_, i) => new Particle({ texture, anchorX: 0.5, anchorY: 0.5, tint: tintOf(i) }),
  );
  const container = new ParticleContainer({
    texture,
    particles,
    dynamicProperties: { position: true, rotation: true },
  });
  container.update();

  function tick(): void {
    const { x, y, angle } = flock;
    for (let i = 0; i < n; i++) {
      fly(flock, i);
      const particle = particles[i];
      particle.x = x[i];
      particle.y = y[i];
      particle.rotation = angle[i];
    }
    renderer.render(container);
  }
  return drawingTrial(renderer.canvas, tick, () =>
    sumOf(particles, ({ x, y, rotation }) => x + y + rotation),
  );
}
