// The night goes by over thirty levels: from dusk in the valley to sunrise in the canyon.

import type { Random } from '@playhead/core';
import type { WorldName } from '../../sim/kinds';
import { type Context, placed } from './paper';
import {
  cactus,
  cottage,
  crystals,
  drift,
  fern,
  fir,
  flower,
  giantToadstool,
  oak,
  pricklyPear,
  snowman,
  snowyFir,
  toadstool,
  tuft,
} from './plants';

/** Draws one thing that stands on the origin. `color` is that of the hill under it. */
type Plant = (context: Context, random: Random, color: string) => void;

/** A row of hills. */
export interface Ridge {
  readonly color: string;
  readonly rim: string;
  readonly profile?: 'peaks' | 'mesas';
  /** The color of the snow on its tops. */
  readonly snow?: string;
  readonly plant?: Plant;
}

/** What is behind the play. */
export interface Look {
  /** From the top of the sky to the horizon. */
  readonly sky: readonly string[];
  /** The colors of the northern lights, or else the one of the clouds. */
  readonly aurora?: readonly string[];
  readonly clouds?: string;
  readonly hasSun?: boolean;
  /** Far to near. */
  readonly ridges: readonly Ridge[];
}

/** What the land is made of, and what grows on it. */
export interface Soil {
  readonly strata: readonly string[];
  /** Under the ground, from the top down. */
  readonly deeps: readonly string[];
  readonly edge: readonly [light: string, dark: string];
  readonly turf: readonly [under: string, over: string, rim: string];
  readonly plant: Plant;
  readonly hanging: 'vines' | 'icicles' | 'roots';
  /** The ground under the close-up of the sling, far and near, and the strip in front of all. */
  readonly meadows: readonly Ridge[];
  readonly foreground: Ridge;
}

function sized(scale: number, plant: Plant): Plant {
  return (context, random, color) =>
    placed(context, { x: 0, y: 0, scale }, () => plant(context, random, color));
}

function oneOf(...plants: Plant[]): Plant {
  return (context, random, color) => random.pick(plants)(context, random, color);
}

/** A plant of one color, which is its hill's unless another is given. */
function plain(paint: (context: Context, color: string) => void, own?: string): Plant {
  return (context, _, color) => paint(context, own ?? color);
}

const firs = plain(fir);
const oaks = plain(oak);
const cottages = plain(cottage);
const cacti = plain(cactus);
const snowyFirs =
  (snow: string): Plant =>
  (context, _, color) =>
    snowyFir(context, color, snow);
const toadstools =
  (cap: string): Plant =>
  (context, _, color) =>
    giantToadstool(context, color, cap);

/** Each world's first five levels, and its last five. */
export const LOOKS: Record<WorldName, readonly [Look, Look]> = {
  valley: [
    {
      sky: ['#35237a', '#7a46a3', '#e0709a', '#ffb26b', '#ffdc8a'],
      clouds: '#ffd0d8',
      ridges: [
        { color: '#c9709a', rim: '#f09aa0' },
        { color: '#985596', rim: '#c273a2', plant: sized(0.7, oneOf(firs, firs, firs, cottages)) },
        { color: '#6b4088', rim: '#9159a0', plant: oneOf(firs, oaks, oaks) },
      ],
    },
    {
      sky: ['#0e1448', '#1a2f7c', '#2c58a8', '#5590cc', '#a5d2e6'],
      clouds: '#b8d4ff',
      ridges: [
        { color: '#4a7cc0', rim: '#78a8dc', plant: sized(1.5, firs) },
        {
          color: '#35579f',
          rim: '#5580c4',
          plant: sized(1.7, oneOf(firs, oaks, toadstools('#7a62c4'))),
        },
        {
          color: '#253a7c',
          rim: '#3f5ca8',
          plant: sized(1.6, oneOf(oaks, plain(fern), toadstools('#a0489f'))),
        },
      ],
    },
  ],
  peaks: [
    {
      sky: ['#061026', '#0a2440', '#0f4256', '#1d6a70', '#4fa08e'],
      aurora: ['#5cffb4', '#48d8ff'],
      ridges: [
        { color: '#44688f', rim: '#7fa6c6', profile: 'peaks', snow: '#b4d2e6' },
        {
          color: '#2d4a74',
          rim: '#54799f',
          profile: 'peaks',
          plant: sized(0.55, snowyFirs('#7fa0c4')),
        },
        {
          color: '#1e3358',
          rim: '#7f9fc8',
          plant: oneOf(snowyFirs('#93b2d6'), snowyFirs('#93b2d6'), cottages),
        },
      ],
    },
    {
      sky: ['#120a30', '#26145a', '#47267e', '#7c489c', '#c47cb0'],
      aurora: ['#ff6fd0', '#7f9bff'],
      ridges: [
        { color: '#6c58a4', rim: '#b592cc', profile: 'peaks', snow: '#ecc8e8' },
        {
          color: '#4a3d86',
          rim: '#7866ae',
          profile: 'peaks',
          plant: sized(0.55, snowyFirs('#a592cc')),
        },
        {
          color: '#2f2964',
          rim: '#9a8ccc',
          plant: oneOf(snowyFirs('#b3a4dc'), snowyFirs('#b3a4dc'), cottages),
        },
      ],
    },
  ],
  canyon: [
    {
      sky: ['#1d3468', '#2f6a94', '#7fb0ac', '#f6c99a', '#ff9f7a'],
      clouds: '#ffe0c4',
      ridges: [
        { color: '#cf8f8c', rim: '#f2b49c', profile: 'mesas' },
        { color: '#a4687c', rim: '#cc8a88', profile: 'mesas', plant: sized(0.5, cacti) },
        { color: '#74486a', rim: '#a46878', plant: cacti },
      ],
    },
    {
      sky: ['#2a62b0', '#4f9cd8', '#9fd4e4', '#ffeab4', '#ffc878'],
      clouds: '#ffffff',
      hasSun: true,
      ridges: [
        { color: '#eab09a', rim: '#ffd6b0', profile: 'mesas' },
        { color: '#cc8484', rim: '#eea896', profile: 'mesas', plant: sized(0.5, cacti) },
        { color: '#9a5c74', rim: '#c98080', plant: cacti },
      ],
    },
  ],
};

const grass = plain(tuft, '#6aa56a');
const wildflowers = oneOf(plain(fern), plain(tuft, '#4f8f78'), flower, flower, toadstool);
const frozen = oneOf(drift, drift, drift, crystals, sized(0.3, snowyFirs('#fff')));
const scrub = oneOf(
  plain(tuft, '#d9a860'),
  plain(tuft, '#d9a860'),
  pricklyPear,
  sized(0.3, plain(cactus, '#4f8a68')),
);

export const SOILS: Record<WorldName, Soil> = {
  valley: {
    strata: ['#8a5646', '#74453f', '#603739'],
    deeps: ['#4a2b38', '#553139', '#402636'],
    edge: ['#c98a62', '#3d2130'],
    turf: ['#3f7d68', '#7fb069', '#c4dd85'],
    plant: oneOf(grass, grass, grass, grass, grass, flower, flower, flower, toadstool),
    hanging: 'vines',
    meadows: ['#2a4f5e', '#213a56'].map((color) => ({ color, rim: '#4f8f78', plant: wildflowers })),
    foreground: { color: '#1f1445', rim: '#3b2566', plant: plain(fern) },
  },
  peaks: {
    strata: ['#66739f', '#55608c', '#464e7a'],
    deeps: ['#363c68', '#3d4472', '#2c3058'],
    edge: ['#9aa8d0', '#1f2348'],
    turf: ['#a9c0ea', '#f2f7ff', '#ffffff'],
    plant: oneOf(frozen, frozen, frozen, frozen, frozen, frozen, frozen, snowman),
    hanging: 'icicles',
    meadows: ['#53699f', '#3d4f86'].map((color) => ({ color, rim: '#d4e2fa', plant: frozen })),
    foreground: { color: '#121838', rim: '#56689c', plant: sized(0.8, snowyFirs('#56689c')) },
  },
  canyon: {
    strata: ['#c8613f', '#a94a38', '#d97f52'],
    deeps: ['#8c3c38', '#75323a', '#5e2a3a'],
    edge: ['#f0a56c', '#55222e'],
    turf: ['#d9964f', '#f7cf85', '#fff0bd'],
    plant: scrub,
    hanging: 'roots',
    meadows: ['#8f4f58', '#6e3a50'].map((color) => ({ color, rim: '#e0a070', plant: scrub })),
    foreground: { color: '#3a1c3c', rim: '#6e3a50', plant: sized(0.7, cacti) },
  },
};
