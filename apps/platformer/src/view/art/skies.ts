import { createRandom } from '@playhead/core';
import { drawn, type TextureSource } from '@playhead/render';
import type { Texture } from 'pixi.js';
import type { Theme } from '../../sim/cave/level';
import type { Paint } from './lazily';
import { dithered, plot, rolling } from './plot';

interface SkyStyle {
  /** From overhead down to the horizon. */
  readonly air: readonly string[];
  readonly cloud: string;
  /** The far ridge and its lit side, then the near one's. */
  readonly ridges: readonly [string, string, string, string];
  readonly skyline: 'craters' | 'spires' | 'mushrooms' | 'peaks';
  /** A planet's two kinds of ground, each from dark to light. */
  readonly sea: readonly string[];
  readonly land: readonly string[];
  /** How far its ground is drawn out into bands. */
  readonly banding: number;
  readonly ring?: readonly string[];
}

const SKIES: Readonly<Record<Theme, SkyStyle>> = {
  moon: {
    air: ['#090c2c', '#101848', '#182864', '#233c82', '#34569e', '#5078b8'],
    cloud: '#7a8cff',
    ridges: ['#34508f', '#4666a6', '#24376e', '#304784'],
    skyline: 'craters',
    sea: ['#14246a', '#1f4fae', '#3585e0', '#7cc4ff'],
    land: ['#17385a', '#237a68', '#4cb870', '#d4f5c0'],
    banding: 1.3,
  },
  crystal: {
    air: ['#1e0c42', '#3a1666', '#612284', '#93328e', '#c94e8c', '#f5808a'],
    cloud: '#ff9ad8',
    ridges: ['#8c3688', '#b04c96', '#5c2474', '#783088'],
    skyline: 'spires',
    sea: ['#5c2478', '#c0508a', '#f59478', '#ffd8a0'],
    land: ['#4c1c6c', '#9a3c84', '#dc6c78', '#ffb08c'],
    banding: 7,
    ring: ['#ffe6c8', '#d890b8'],
  },
  jungle: {
    air: ['#062636', '#094250', '#106264', '#228672', '#52aa7c', '#a4d088'],
    cloud: '#b4ffb0',
    ridges: ['#2f8470', '#48a07a', '#1a5c5c', '#267466'],
    skyline: 'mushrooms',
    sea: ['#1c4a5a', '#a8584c', '#e88c48', '#ffd078'],
    land: ['#184050', '#84444c', '#c4663e', '#f5a858'],
    banding: 4,
  },
  ice: {
    air: ['#0c1240', '#14245e', '#1e3e80', '#2e62a0', '#4c8ebc', '#86c0d8'],
    cloud: '#58ffc8',
    ridges: ['#4c80b8', '#8cbce0', '#30568f', '#5484bc'],
    skyline: 'peaks',
    sea: ['#283684', '#6464c4', '#a49cf0', '#e4dcff'],
    land: ['#222e74', '#5050a8', '#8880dc', '#c8c0fa'],
    banding: 2.5,
    ring: ['#d8fcff', '#78b4dc'],
  },
  ember: {
    air: ['#1c0618', '#3c0c22', '#68162a', '#9c2a2c', '#d0522c', '#f8903c'],
    cloud: '#ffb060',
    ridges: ['#a03430', '#c44c34', '#701e2c', '#8c2a2e'],
    skyline: 'peaks',
    sea: ['#8c1c24', '#e8502a', '#ffa03c', '#fff0a0'],
    land: ['#38101e', '#5c1824', '#8c2a28', '#c8482c'],
    banding: 1.2,
  },
  nebula: {
    air: ['#2c2470', '#4c3c98', '#7858b8', '#a878cc', '#d8a0d8', '#ffd0dc'],
    cloud: '#ffffff',
    ridges: ['#b890d4', '#e0b8e4', '#9074c0', '#b494d8'],
    skyline: 'mushrooms',
    sea: ['#285c90', '#38a0b0', '#78dcc8', '#e0fff0'],
    land: ['#28508c', '#3480a8', '#58bcc0', '#a8f0dc'],
    banding: 6,
    ring: ['#fff0f8', '#f0a8d8'],
  },
  dunes: {
    air: ['#143c5c', '#206078', '#3c8c94', '#78b4a0', '#c0d0a0', '#f8dc98'],
    cloud: '#fff0c0',
    ridges: ['#c8b088', '#e4c890', '#a88870', '#c8a078'],
    skyline: 'craters',
    sea: ['#6c4468', '#c86860', '#f8a870', '#fff0c0'],
    land: ['#5c3c60', '#a05058', '#e08460', '#ffd098'],
    banding: 5,
  },
  gold: {
    air: ['#08081c', '#140e34', '#24144c', '#3c1c60', '#5c286c', '#884070'],
    cloud: '#ffd860',
    ridges: ['#50285c', '#784464', '#341c48', '#543058'],
    skyline: 'spires',
    sea: ['#104838', '#188858', '#48d080', '#c8ffc0'],
    land: ['#0c3830', '#146848', '#30a868', '#90f0a0'],
    banding: 3,
    ring: ['#fff4b0', '#c89830'],
  },
};

const WIDTH = 512;
/** Enough for a phone held upright. */
const HEIGHT = 960;

function air(style: SkyStyle, paint: Paint): TextureSource {
  const strip = { width: 4, height: HEIGHT };
  const bands = paint(
    plot(strip, (x, y) => {
      const place = (y - HEIGHT / 2 + 135) / 34;
      const whole = Math.floor(place);
      return dithered(style.air, whole + Math.max(0, (place - whole) * 2 - 1), x, y);
    }),
  );
  return drawn({ width: WIDTH, height: HEIGHT }, (context) => {
    for (let x = -WIDTH / 2; x < WIDTH / 2; x += strip.width)
      context.drawImage(bands.source.resource, x, -HEIGHT / 2);
    const random = createRandom(1, style.skyline);
    context.fillStyle = '#ffffff';
    for (let star = 0; star < 520; star++) {
      const [x, y] = [random.integer(-254, 253), random.integer(-HEIGHT / 2, 30)];
      context.globalAlpha = random.range(0.2, y > -20 ? 0.4 : 1);
      context.fillRect(x, y, 1, 1);
      if (star % 14 > 0) continue;
      context.fillRect(x - 1, y, 3, 1);
      context.fillRect(x, y - 1, 1, 3);
    }
  });
}

function clouds({ cloud }: SkyStyle): TextureSource {
  const ramp = [undefined, `${cloud}14`, `${cloud}28`, `${cloud}40`];
  const middles = Array.from(
    { length: WIDTH },
    (_, x) => 30 + 50 * rolling(3, x / 128, 0, WIDTH / 128),
  );
  return plot({ width: WIDTH, height: 110 }, (x, y) => {
    const density = 1 - Math.abs(y - middles[x]) / 30;
    return density > 0
      ? dithered(ramp, density * 4.4 * rolling(8, x / 32, y / 9, WIDTH / 32) - 0.4, x, y)
      : undefined;
  });
}

function planet(style: SkyStyle, radius: number, seed: number): TextureSource {
  const half = Math.ceil(radius * 2.1);
  return plot({ width: 2 * half, height: 2 * radius + 8 }, (column, row) => {
    const [x, y] = [(column + 0.5 - half) / radius, (row - 3.5 - radius) / radius];
    const tilted = y + x * 0.28;
    const out = Math.hypot(x, y);
    const orbit = Math.hypot(x, tilted * 4.4);
    if (
      style.ring &&
      orbit > 1.35 &&
      orbit < 2 &&
      (out > 1 || tilted > 0) &&
      Math.abs(orbit - 1.72) > 0.04
    ) {
      return style.ring[orbit < 1.72 ? 0 : 1];
    }
    if (out > 1) return out < 1 + 3 / radius ? `${style.sea[3]}20` : undefined;
    const depth = Math.sqrt(1 - out * out);
    const [u, v] = [((x / (1 + depth) + 2) * 5) / style.banding, (tilted / (1 + depth) + 2) * 5];
    const isLand = rolling(seed, u, v) + 0.4 * rolling(seed, u * 3, v * 3) > 0.74;
    return dithered(
      isLand ? style.land : style.sea,
      1 + 2.1 * (depth * 0.5 - x * 0.65 - y * 0.5),
      column,
      row,
    );
  });
}

/** A skyline's height at a column. */
function skylineAt(skyline: SkyStyle['skyline'], seed: number, x: number): number {
  const noise = (length: number): number => rolling(seed + length, x / length, 0, WIDTH / length);
  const teeth = (length: number): number =>
    (1 - Math.abs(((x % length) / length) * 2 - 1)) * rolling(seed, Math.floor(x / length));
  if (skyline === 'peaks') return 62 * teeth(128) + 22 * teeth(64) + 5 * noise(8);
  if (skyline === 'spires')
    return 22 * noise(64) + Math.max(0, 130 * teeth(32) - 45) + Math.max(0, 50 * teeth(16) - 22);
  if (skyline === 'craters')
    return 58 * (0.7 - Math.abs(noise(64) - 0.7)) + 10 * noise(16) + 2 * noise(4);
  return 26 * noise(64) + 9 * Math.sqrt(teeth(16));
}

function ridge({ skyline }: SkyStyle, seed: number, body: string, lit: string): TextureSource {
  const base = 100;
  return drawn({ width: WIDTH, height: HEIGHT / 2 + base, anchor: { x: 0.5, y: 0 } }, (context) => {
    context.resetTransform();
    const paint = (colour: string, x: number, y: number, width: number, height: number): void => {
      context.fillStyle = colour;
      context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
    };
    const random = createRandom(seed);
    for (let x = 40; skyline === 'mushrooms' && x < WIDTH - 30; x += random.integer(45, 110)) {
      const [top, spread] = [random.integer(8, 55), random.integer(14, 28)];
      for (let y = top + 4; y < base; y++)
        paint(
          body,
          x - spread / 8 + 2 * Math.sin((y - top) / 14),
          y,
          spread / 4 + (y - top) / 30,
          1,
        );
      for (let y = 0; y < spread * 0.55; y++) {
        const half = spread * Math.sqrt(1 - (1 - (y + 0.5) / (spread * 0.55)) ** 2);
        paint(body, x - half, top + y, 2 * half, 1);
        paint(lit, x - half, top + y, Math.max(3, 2 * half - 3.4 * y), 1);
      }
    }
    const heights = Array.from({ length: WIDTH }, (_, x) => skylineAt(skyline, seed, x));
    paint(body, 0, base, WIDTH, HEIGHT);
    for (const [x, height] of heights.entries()) {
      const reach = skyline === 'spires' ? 1 : 5;
      const rise = (heights[(x + reach) % WIDTH] - heights[(x + WIDTH - reach) % WIDTH]) / reach;
      paint(body, x, base - height, 1, height + 1);
      paint(
        lit,
        x,
        base - height,
        1,
        rise > 0 && skyline !== 'mushrooms'
          ? 2 + Math.min(1, rise) * height * (skyline === 'craters' ? 0.2 : 0.45)
          : 2,
      );
    }
  });
}

/** The layers of a theme's sky. */
export function skyOf(
  theme: Theme,
  paint: Paint,
): Record<'air' | 'clouds' | 'planet' | 'moon' | 'far' | 'near', Texture> {
  const style = SKIES[theme];
  const [far, farLit, near, nearLit] = style.ridges;
  const grey = [style.air[2], '#8c86b8', '#c8c4e4', '#f4f0ff'];
  return {
    air: paint(air(style, paint)),
    clouds: paint(clouds(style)),
    planet: paint(planet(style, style.ring ? 24 : 31, 4)),
    moon: paint(
      planet(
        { ...style, sea: grey, land: [grey[0], ...grey.slice(0, 3)], banding: 1, ring: undefined },
        9,
        9,
      ),
    ),
    far: paint(ridge(style, 21, far, farLit)),
    near: paint(ridge(style, 64, near, nearLit)),
  };
}
