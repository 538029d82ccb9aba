import { playerColor } from '@playhead/core';
import { pixels, type StageOf, type TextureSource } from '@playhead/render';
import type { Texture } from 'pixi.js';
import type { Theme } from '../../sim/cave/level';
import { TILE } from '../../sim/tuning';
import { BEAGLE_COLOURS, BEAGLE_FRAMES, PARTNER_COLOURS } from './beagle';
import { ARROW, FOSSIL_COLOURS, FOSSILS, SCENERY } from './decorations';
import { ENEMY_FRAMES, ENEMY_RAMPS, enemyColours } from './enemies';
import { GEAR, GEAR_COLOURS, POWER_ICONS, SHOTS, SPIKES } from './gear';
import { type Grid, grid, INK, layered, outlined } from './grid';
import { lazily, type Paint } from './lazily';
import { DIGITS, GLINTS, PICKUP_COLOURS, PICKUPS } from './pickups';
import { glow } from './plot';
import { DOOR_FRAMES, kennel, PROP_COLOURS, ROCKET } from './props';
import { ROCKS, rockTiles } from './rock';
import { SAUCER_LOOKS, saucer } from './saucer';
import { skyOf } from './skies';

function mapped<K extends string, A, B>(
  record: Readonly<Record<K, A>>,
  change: (value: A, key: K) => B,
): Record<K, B> {
  return Object.fromEntries(
    Object.entries<A>(record).map(([key, value]) => [key, change(value, key as K)]),
  ) as Record<K, B>;
}

/** Each theme's art is painted when a cave first needs it. */
function byTheme<T>(
  make: (theme: Theme, paint: Paint) => T,
): Record<Theme, TextureSource<() => T>> {
  return mapped(ROCKS, (_, theme) => lazily((paint) => make(theme, paint)));
}

/** Placed by the middle of its feet. Its last row, the outline, sinks into the ground. */
function standing(rows: Grid, colours: Readonly<Record<string, string>>): TextureSource {
  return pixels(rows, colours, { anchor: { x: 0.5, y: 1 - 1 / rows.length } });
}

/** A picture in the middle of a tile's floor or ceiling. */
function inTile(rows: Grid, side: 'floor' | 'ceiling'): Grid {
  const left = Math.floor((TILE - Math.max(...rows.map((row) => row.length))) / 2);
  return layered(TILE, TILE, [[rows, left, side === 'floor' ? TILE - rows.length : 0]]);
}

function faint(colours: Readonly<Record<string, string>>): Record<string, string> {
  return mapped(colours, (colour) => `${colour}c0`);
}

const WHITE = { w: '#ffffff' };

/** By player: a pin that bears the number. */
const MARKERS = [
  '.ccccc. ccckccc cckkccc ccckccc ccckccc cckkkcc .ccccc. ..ccc.. ...c...',
  '.ccccc. cckkkcc cccckcc cckkkcc cckcccc cckkkcc .ccccc. ..ccc.. ...c...',
].map((text) => outlined(grid(text)));

/** The heart over a fainted beagle, to be tinted. */
const PLEA = outlined(grid('.ww.ww. wwwwwww wwwwwww .wwwww. ..www.. ...w...'));

export const art = {
  layers: [
    'sky',
    'wall',
    'props',
    'rock',
    'enemies',
    'lights',
    'pickups',
    'trail',
    'beagle',
    'effects',
  ],
  textures: {
    beagles: [BEAGLE_COLOURS, PARTNER_COLOURS].map((colours) =>
      mapped(BEAGLE_FRAMES, (frames) => frames.map((rows) => standing(rows, colours))),
    ),
    markers: MARKERS.map((rows, player) => standing(rows, { k: INK, c: playerColor(player) })),
    plea: standing(PLEA, { k: INK, w: '#ffffff' }),
    ghost: standing(BEAGLE_FRAMES.dash[0], {
      ...mapped(BEAGLE_COLOURS, () => '#5cd0ff'),
      k: '#f0ffff',
      c: '#f0ffff',
      C: '#f0ffff',
      a: '#7fe8ff20',
    }),
    enemies: ENEMY_FRAMES.map((frames) =>
      ENEMY_RAMPS.map((ramp) =>
        lazily((paint) => frames.map((rows) => paint(standing(rows, enemyColours(ramp))))),
      ),
    ),
    pickups: mapped(PICKUPS, (rows) => pixels(rows, PICKUP_COLOURS)),
    powers: mapped(POWER_ICONS, (rows) => pixels(rows, GEAR_COLOURS)),
    shots: mapped(SHOTS, (frames) => frames.map((rows) => pixels(rows, GEAR_COLOURS))),
    spikes: pixels(inTile(SPIKES, 'floor'), GEAR_COLOURS),
    gear: mapped(GEAR, (frames) =>
      lazily((paint) => frames.map((rows) => paint(standing(rows, GEAR_COLOURS)))),
    ),
    saucer: lazily((paint) =>
      SAUCER_LOOKS.map((look) => paint(pixels(saucer(look), GEAR_COLOURS))),
    ),
    glints: GLINTS.map((rows) => pixels(rows, WHITE)),
    kennel: Array.from({ length: DOOR_FRAMES }, (_, frame) =>
      standing(kennel(frame), PROP_COLOURS),
    ),
    rocket: standing(ROCKET, PROP_COLOURS),
    doorGlow: glow(44, '#6dffd8'),
    prizeGlow: glow(14, '#fff2b0'),
    puff: pixels(grid('.www. wwwww wwwww wwwww .www.'), WHITE),
    speck: pixels(grid('w'), WHITE),
    fossils: FOSSILS.map((rows) => pixels(inTile(rows, 'floor'), FOSSIL_COLOURS)),
    arrow: pixels(inTile(ARROW, 'floor'), { a: '#7dffd8b0' }),
    digits: DIGITS.map((rows) => pixels(rows, { k: INK, w: '#fff6c8' })),
    rock: byTheme(rockTiles),
    skies: byTheme(skyOf),
    scenery: byTheme((theme, paint) => {
      const { standing, hanging, colours } = SCENERY[theme];
      const placed = (pictures: readonly Grid[], side: 'floor' | 'ceiling'): Texture[] =>
        pictures.map((rows) => paint(pixels(inTile(rows, side), faint(colours))));
      return { standing: placed(standing, 'floor'), hanging: placed(hanging, 'ceiling') };
    }),
  },
} as const;

export type Stage = StageOf<typeof art>;
