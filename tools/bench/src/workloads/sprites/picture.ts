import { type Proof, sumOf, type Trial } from '../trial';
import { SIDE, SPRITE_SIDE } from './flock';

export function whiteSquare(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = SPRITE_SIDE;
  canvas
    .getContext('2d')
    ?.putImageData(
      new ImageData(new Uint8ClampedArray(4 * SPRITE_SIDE ** 2).fill(255), SPRITE_SIDE),
      0,
      0,
    );
  return canvas;
}

/** The mean of each colour over each half of the picture, from 0 to 255. */
function shades(pixels: Uint8Array): Proof {
  const halves = [pixels.subarray(0, pixels.length / 2), pixels.subarray(pixels.length / 2)];
  return Object.fromEntries(
    halves.flatMap((half, side) =>
      ['red', 'green', 'blue'].map((colour, channel) => [
        `shade of ${colour} ${side}`,
        sumOf(half.keys(), (at) => (at % 4 === channel ? half[at] : 0)) / (half.length / 4),
      ]),
    ),
  );
}

/**
 * Gives a function that turns a context's draw calls off and on. In software a frame takes so long to
 * draw that a warm-up would see a few dozen, and leave the code colder than in any game.
 */
function addDrawSwitch(gl: object): (isOff: boolean) => void {
  const calls = gl as Record<string, ((...given: number[]) => void) | undefined>;
  let isOn = true;
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    const draw = calls[name]?.bind(gl);
    calls[name] = (...given) => isOn && draw?.(...given);
  }
  return (isOff) => {
    isOn = !isOff;
  };
}

/** A trial that draws with WebGL. It waits for each picture off the clock, so no queue builds up. */
export function drawingTrial(
  canvas: HTMLCanvasElement,
  tick: () => void,
  places: () => number,
): Trial {
  const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
  if (!gl) throw new Error('This browser has no WebGL');
  const pixels = new Uint8Array(4 * SIDE * SIDE);
  const read = (): Uint8Array => {
    gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };
  return {
    tick,
    rest: read,
    setWarmingUp: addDrawSwitch(gl),
    proof: () => ({ places: places(), ...shades(read()) }),
  };
}
