import { type AutoTiles, autoTiles, type TextureSource } from '@playhead/render';
import type { Texture } from 'pixi.js';
import type { Theme } from '../../sim/cave/level';
import { TILE } from '../../sim/tuning';
import type { Paint } from './lazily';
import { byteAt } from './noise';
import { plot, rolling } from './plot';

/** The stones repeat after this many tiles each way, and each of those tiles has its own sheet. */
export const PHASES = 3;
const PERIOD = PHASES * TILE;

interface RockStyle {
  /** From the darkest to the lightest. */
  readonly stone: readonly string[];
  /** What lies on top: light, middle and dark. */
  readonly crust: readonly string[];
  /** The wall behind, and the deep rock: crack, stone and lit edge. */
  readonly wall: readonly string[];
  readonly deep: readonly string[];
  readonly speck: string;
  /** How many stones fit in the period, across and down. */
  readonly stones: readonly [number, number];
  /** Whether stones are cut with straight facets. */
  readonly isFaceted: boolean;
  /** How far the crust runs down, at most, in pixels. */
  readonly drip: number;
}

export const ROCKS: Readonly<Record<Theme, RockStyle>> = {
  moon: {
    stone: ['#14122a', '#2c2a50', '#474570', '#686694', '#9391b8'],
    crust: ['#f6f3ff', '#cfcbea', '#9f9cc6'],
    wall: ['#222650', '#2a2f5e', '#303768'],
    deep: ['#121026', '#191732', '#1f1d3b'],
    speck: '#ffd98a',
    stones: [4, 5],
    isFaceted: false,
    drip: 2,
  },
  crystal: {
    stone: ['#170928', '#321658', '#512685', '#7a3cb2', '#a868dc'],
    crust: ['#ffe6fc', '#ff92e4', '#cc52c4'],
    wall: ['#2e1554', '#391b64', '#42216f'],
    deep: ['#140824', '#1c0c32', '#24113e'],
    speck: '#7ff4ff',
    stones: [5, 3],
    isFaceted: true,
    drip: 3,
  },
  jungle: {
    stone: ['#190e16', '#38212a', '#5c3634', '#87523c', '#b4794c'],
    crust: ['#dcff78', '#62dc58', '#219660'],
    wall: ['#143238', '#1a3e42', '#1f484a'],
    deep: ['#160c14', '#20131b', '#2a1921'],
    speck: '#6dffc4',
    stones: [5, 6],
    isFaceted: false,
    drip: 4,
  },
  ice: {
    stone: ['#0a1936', '#183c70', '#2862a6', '#4696d6', '#92d8f8'],
    crust: ['#ffffff', '#e6f6ff', '#a9d0f2'],
    wall: ['#162e5c', '#1c396c', '#214278'],
    deep: ['#08142c', '#0c1d3c', '#11264a'],
    speck: '#ffffff',
    stones: [3, 4],
    isFaceted: true,
    drip: 4,
  },
  ember: {
    stone: ['#14080e', '#2e141c', '#4c242a', '#70383a', '#a05648'],
    crust: ['#fff0c0', '#e8b878', '#b07448'],
    wall: ['#4a1424', '#521828', '#5a1c2a'],
    deep: ['#3a100c', '#1a0a10', '#241016'],
    speck: '#ffa030',
    stones: [4, 3],
    isFaceted: true,
    drip: 2,
  },
  nebula: {
    stone: ['#0a1424', '#14303e', '#1e5260', '#2c8084', '#58bcb0'],
    crust: ['#ffffff', '#ffe0f0', '#e8a0d0'],
    wall: ['#303c70', '#38447c', '#404c88'],
    deep: ['#081220', '#0c1c2c', '#102638'],
    speck: '#ffe0f0',
    stones: [3, 3],
    isFaceted: false,
    drip: 5,
  },
  dunes: {
    stone: ['#28100c', '#602818', '#9c4824', '#c86c34', '#eca058'],
    crust: ['#fff8d8', '#ffdc90', '#e0a858'],
    wall: ['#5c3030', '#683834', '#744038'],
    deep: ['#200e0c', '#2e1610', '#3c1e14'],
    speck: '#fff8d8',
    stones: [3, 8],
    isFaceted: false,
    drip: 3,
  },
  gold: {
    stone: ['#1c1008', '#4c3010', '#86601c', '#b88c24', '#f0cc50'],
    crust: ['#ffffff', '#fff4b0', '#f0cc50'],
    wall: ['#20183c', '#281e48', '#302454'],
    deep: ['#140c08', '#20160c', '#2c2010'],
    speck: '#ffffff',
    stones: [4, 6],
    isFaceted: true,
    drip: 1,
  },
};

/** What a pixel of the pattern is part of. `x` and `y` lead from it to the middle of its stone. */
interface Grain {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly isCrack: boolean;
  /** 1 on the edge that faces the light, -1 on the edge that faces away. */
  readonly light: number;
}

/** The middle of a stone, in pixels of the pattern. */
interface Stone {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

/** The pattern's stones by row and column, with one more all round, where it starts again. */
function layStones({ stones: [across, down] }: RockStyle): Stone[][] {
  return Array.from({ length: down + 2 }, (_, row) =>
    Array.from({ length: across + 2 }, (_, column) => {
      const noise = (seed: number): number =>
        byteAt(seed, (column - 1 + across) % across, (row - 1 + down) % down);
      return {
        id: noise(53),
        x: (column - 1 + 0.1 + noise(11) / 320) * (PERIOD / across),
        y: (row - 1 + 0.1 + noise(97) / 320) * (PERIOD / down),
      };
    }),
  );
}

function grainAt(style: RockStyle, stones: readonly Stone[][], u: number, v: number): Grain {
  const { isFaceted } = style;
  const width = PERIOD / style.stones[0];
  const height = PERIOD / style.stones[1];
  let near = { id: 0, x: 0, y: 0, distance: Infinity };
  let nextDistance = Infinity;
  for (let index = 0; index < 9; index++) {
    const stone =
      stones[Math.floor(v / height) + Math.floor(index / 3)][Math.floor(u / width) + (index % 3)];
    const x = stone.x - u;
    const y = stone.y - v;
    const distance = Math.hypot(x, (y * width) / height);
    nextDistance = Math.min(nextDistance, Math.max(distance, near.distance));
    if (distance < near.distance) near = { id: stone.id, x, y, distance };
  }
  const margin =
    nextDistance - near.distance - (isFaceted ? 0 : Math.max(0, near.distance - width * 0.5));
  const towardsLight = near.x * 0.6 + near.y;
  const light = isFaceted
    ? margin < 2.6 && towardsLight > 0
      ? 1
      : near.x - near.y * 0.4 < -1
        ? -1
        : 0
    : margin < 3.6 && Math.abs(towardsLight) > 1.5
      ? Math.sign(towardsLight)
      : 0;
  return { id: near.id, x: near.x, y: near.y, isCrack: margin < 1.1, light };
}

/** How far a point of an auto-tile sheet is from the nearest edge, and from the top one. */
function depthAt(x: number, y: number, isInnerCorners: boolean): { edge: number; top: number } {
  if (isInnerCorners) {
    const across = Math.min(x - TILE, 2 * TILE - x);
    const top = Math.hypot(across, y);
    return { edge: Math.min(top, Math.hypot(across, TILE - y)), top };
  }
  const round = 4;
  const across = Math.min(x, 2 * TILE - x);
  const down = Math.min(y - TILE, 3 * TILE - y);
  const isCorner = across < round && down < round;
  return {
    edge: isCorner ? round - Math.hypot(round - across, round - down) : Math.min(across, down),
    top: y - TILE,
  };
}

interface Spot {
  readonly grain: Grain;
  /** Its column in the pattern. */
  readonly u: number;
  readonly edge: number;
  readonly top: number;
  /** How far from an edge the middle of its stone is. */
  readonly stoneEdge: number;
}

/** For each column of the pattern, how far the crust runs down, from 0 to 1. */
const DRIPS = Array.from({ length: PERIOD }, (_, u) => rolling(5, u / 3, 0, PERIOD / 3));

function face(
  { stone, crust, speck, drip }: RockStyle,
  { grain, u, edge, top }: Spot,
): string | undefined {
  const thickness = Math.round(3.4 + drip * DRIPS[u]);
  if (edge < 0) return undefined;
  if (top < thickness)
    return edge < 1 && top > 3
      ? stone[0]
      : crust[top < 1.5 || edge < 1 ? 0 : top < thickness - 1.5 ? 1 : 2];
  if (edge < 1) return grain.isCrack ? undefined : stone[0];
  if (grain.isCrack) return stone[edge < 2 ? 0 : 1];
  if (top < thickness + 1) return stone[1];
  if (grain.id % 9 === 0 && Math.hypot(grain.x, grain.y) < 1.1) return speck;
  const base = grain.id % 3 === 0 ? 2 : 3;
  return stone[Math.max(2, base + grain.light)];
}

/** Whole stones of a darker rock, so that its edge is ragged. */
function patch(ramp: readonly string[], { grain, edge, stoneEdge }: Spot): string | undefined {
  if (edge < 7 && stoneEdge < 3.5) return undefined;
  return ramp[grain.isCrack ? 0 : grain.light > 0 ? 2 : 1];
}

/** The wall behind is a flat silhouette, with no stones or lit edge that could pass for ground. */
function backdrop({ wall }: RockStyle, { edge, u, grain }: Spot): string | undefined {
  if (edge < 0 || (edge < 3 && (u + Math.round(edge)) % 2 === 0)) return undefined;
  return `${wall[grain.id % 4 === 0 ? 2 : 1]}a0`;
}

/** A slope that rises to one `side`, for each column of the pattern. */
function slopes(style: RockStyle, pattern: readonly Grain[], side: number): TextureSource[] {
  return Array.from({ length: PHASES }, (_, phase) =>
    plot({ width: TILE, height: TILE }, (x, y) => {
      const top = y + 0.5 - (side > 0 ? TILE - 1 - x : x);
      const u = phase * TILE + x;
      const grain = pattern[y * PERIOD + u];
      return top < 0
        ? undefined
        : face(style, { grain, u, edge: top + 1, top: 0.8 * top, stoneEdge: top });
    }),
  );
}

/** A theme's tiles: the lit face of the rock, its dark inside, the wall behind, and slopes. */
export function rockTiles(
  theme: Theme,
  paint: Paint,
): Record<'face' | 'deep' | 'wall', AutoTiles[]> & Record<'slopeLeft' | 'slopeRight', Texture[]> {
  const style = ROCKS[theme];
  const stones = layStones(style);
  const pattern = Array.from({ length: PERIOD * PERIOD }, (_, index) =>
    grainAt(style, stones, index % PERIOD, Math.floor(index / PERIOD)),
  );
  function sheets(colourOf: (spot: Spot) => string | undefined): AutoTiles[] {
    return Array.from({ length: PHASES * PHASES }, (_, phase) =>
      autoTiles(
        plot({ width: 2 * TILE, height: 3 * TILE }, (x, y) => {
          if (x < TILE && y < TILE) return undefined;
          const u = (phase % PHASES) * TILE + (x % TILE);
          const v = Math.floor(phase / PHASES) * TILE + (y % TILE);
          const grain = pattern[v * PERIOD + u];
          const { edge, top } = depthAt(x + 0.5, y + 0.5, y < TILE);
          return colourOf({
            grain,
            u,
            edge,
            top,
            stoneEdge: depthAt(x + grain.x, y + grain.y, y < TILE).edge,
          });
        }),
      ),
    ).map(paint);
  }
  return {
    face: sheets((spot) => face(style, spot)),
    deep: sheets((spot) => patch(style.deep, spot)),
    wall: sheets((spot) => backdrop(style, spot)),
    slopeLeft: slopes(style, pattern, -1).map(paint),
    slopeRight: slopes(style, pattern, 1).map(paint),
  };
}
