import { type BoxSize, boxFaces, type Face } from '@playhead/render';
import type { District } from '../../sim/legs';
import { palette } from '../palette';
import { crystal, marking, prism, rectangle, shifted, turned } from '../shapes';

/** The convex parts of an obstacle of a size. */
type Model = (size: BoxSize) => Face[][];

const INK = 0x22062e;
const { white: WHITE } = palette;

/** So many numbers, evenly spread across a width. */
function spread(count: number, width: number): number[] {
  return Array.from({ length: count }, (_, i) => ((i + 0.5) / count - 0.5) * width);
}

/** An arrow for each lane, from one height to another: up to jump, or down to stay low. */
function arrows({ width, depth }: BoxSize, tail: number, tip: number): Face[] {
  const thick = 0.45 * (tip - tail);
  return spread(Math.round(width / 2.3), width).flatMap((x) =>
    [-0.62, 0.62].map((wing) => {
      const outline = [
        [x + wing, tail + thick],
        [x, tip],
        [x, tip - thick],
        [x + wing, tail],
      ];
      return marking(depth / 2, WHITE, wing * thick < 0 ? outline : outline.toReversed());
    }),
  );
}

/** A wall whose arrows say to jump. Every district's three-lane obstacle is built round one. */
function jumpWall(size: BoxSize, share = 1): Face[] {
  const height = share * size.height;
  return [...boxFaces({ ...size, height }), ...arrows(size, 0.12 * height, 0.9 * height)];
}

const bollard: Model = (size) => {
  const { width, depth, height } = size;
  const mark = (bottom: number, tall: number): Face =>
    marking(
      depth / 2,
      INK,
      rectangle(-0.12, bottom * height, 0.24, tall * height),
      (0.15 * depth) / height,
    );
  return [
    [
      ...boxFaces(size, { width: 0.55 * width, depth: 0.7 * depth }),
      mark(0.4, 0.46),
      mark(0.13, 0.17),
    ],
  ];
};

const barrier: Model = (size) => {
  const { width, depth, height } = size;
  const clearance = 0.3 * height;
  const [low, high] = [0.08, height - clearance - 0.08];
  const stripes = spread(5, 0.94 * width).map((x) =>
    marking(depth / 2, INK, [
      [x - 0.04, high],
      [x + 0.38, high],
      [x + 0.04, low],
      [x - 0.38, low],
    ]),
  );
  const foot = boxFaces({ width: 0.6, depth, height: clearance }, { width: 0.35 });
  const beam = [...boxFaces({ ...size, height: height - clearance }), ...stripes];
  return [shifted(foot, -0.38 * width), shifted(foot, 0.38 * width), shifted(beam, 0, clearance)];
};

const postedWall: Model = (size) => {
  const post = boxFaces(
    { ...size, width: 0.5, height: 1.7 * size.height },
    { width: 0.12, depth: 0.3 },
  );
  return [jumpWall(size), ...[-1, 1].map((side) => shifted(post, side * (size.width / 2 + 0.25)))];
};

const taxi: Model = ({ width, depth, height }) => {
  const [half, sill, waist, y] = [width / 2, 0.14 * height, 0.6 * height, depth / 2];
  const body = [
    ...prism(rectangle(-half, sill, width, waist - sill), depth),
    ...[-half + 0.08, half - 0.5].flatMap((x) => [
      marking(y, INK, rectangle(x, 0, 0.42, 1.5 * sill)),
      marking(y, palette.dangers[2], rectangle(x, 0.36 * height, 0.42, 0.16 * height)),
    ]),
    marking(y, INK, rectangle(-0.3, 0.28 * height, 0.6, 0.14 * height)),
  ];
  const taper = (inset: number): number[][] => [
    [-0.58 * half + inset, height - inset],
    [0.58 * half - inset, height - inset],
    [0.85 * half - 1.6 * inset, waist + inset / 2],
    [-0.85 * half + 1.6 * inset, waist + inset / 2],
  ];
  const cabin = [...prism(taper(0), 0.7 * depth), marking(0.35 * depth, INK, taper(0.09))];
  return [body, cabin, prism(rectangle(-0.22, height, 0.44, 0.16), 0.2)];
};

const drums: Model = ({ width, depth, height }) => {
  const radius = width / 8.4;
  const drum = turned({
    sides: 6,
    profile: [
      [radius, 0],
      [radius, height],
    ],
    flatness: depth / 2 / radius,
  });
  const bands = [0.2, 0.6].map((z) =>
    marking(depth / 2, WHITE, rectangle(-0.85 * radius, z * height, 1.7 * radius, 0.18 * height)),
  );
  return spread(4, width).map((x) => shifted([...drum, ...bands], x));
};

const roadblock: Model = (size) => {
  const beacon = [
    ...prism(rectangle(-0.25, 0, 0.5, 0.3), 0.4),
    marking(0.2, WHITE, rectangle(-0.16, 0.06, 0.32, 0.18)),
  ];
  return [
    jumpWall(size),
    ...spread(4, 1.22 * size.width).map((x) => shifted(beacon, x, size.height)),
  ];
};

const toadstool: Model = ({ width, depth, height }) => {
  const [half, neck] = [width / 2, 0.35 * height];
  const cap = [
    [-half, neck],
    [-0.85 * half, 0.72 * height],
    [-0.4 * half, height],
    [0.4 * half, height],
    [0.85 * half, 0.72 * height],
    [half, neck],
  ];
  const spots = [
    [-0.52, 0.55],
    [0, 0.76],
    [0.5, 0.57],
  ].map(([x, z]) =>
    marking(
      depth / 2,
      INK,
      spread(6, 2 * Math.PI).map((angle) => [
        x * half + 0.19 * Math.sin(angle),
        z * height + 0.15 * Math.cos(angle),
      ]),
    ),
  );
  return [
    boxFaces({ width: 0.9, depth: 0.6, height: neck }, { width: 0.6 }),
    [...prism(cap, depth), ...spots],
  ];
};

const log: Model = ({ width, depth, height }) => {
  const lying = turned({
    sides: 6,
    profile: [
      [height / 2, -width / 2],
      [height / 2, width / 2],
    ],
    flatness: depth / height,
  });
  // A quarter turn lays the drum on its side.
  const trunk = lying.map(({ corners }) => ({
    corners: corners.map(({ x, y, z }) => ({ x: z, y, z: height / 2 - x })),
  }));
  const grain = spread(4, 0.92 * width).map((x, i) =>
    marking(depth / 2, INK, rectangle(x - 0.4, (i % 2 ? 0.34 : 0.56) * height, 0.8, 0.09)),
  );
  const stub = (lean: number): Face[] =>
    turned({
      sides: 4,
      profile: [
        [0.24, 0],
        [0.12, 0.45],
      ],
      lean,
    });
  return [
    [...trunk, ...grain],
    shifted(stub(-0.6), -0.25 * width, height),
    shifted(stub(0.5), 0.3 * width, height),
  ];
};

/** A wall with a row of points along its top. */
function crested(size: BoxSize, count: number, point: (i: number) => Face[]): Face[][] {
  const crest = spread(count, size.width).map((x, i) => shifted(point(i), x, 0.85 * size.height));
  return [jumpWall(size, 0.85), ...crest];
}

const brambles: Model = (size) =>
  crested(size, 9, (i) =>
    prism(
      [
        [-0.3, 0],
        [i % 2 ? 0.35 : -0.35, 0.55],
        [0.3, 0],
      ],
      0.2,
    ),
  );

/** So many crystals side by side, tallest in the middle. */
function cluster(count: number): Model {
  return ({ width, depth, height }) =>
    spread(count, 0.92 * width).map((x, i) => {
      const radius = (0.6 * width) / count;
      return shifted(
        crystal(radius, height * (i % 2 ? 1.3 : 0.95), (0.3 * x) / width, depth / 2 / radius),
        x,
      );
    });
}

const ridge: Model = (size) =>
  crested(size, 6, (i) =>
    boxFaces(
      { width: size.width / 6, depth: size.depth, height: i % 2 ? 0.4 : 0.7 },
      { width: 0, depth: 0 },
    ),
  );

/** Each district's obstacles of one, two and three lanes. */
export const DISTRICT_MODELS: Record<District, readonly Model[]> = {
  strip: [bollard, barrier, postedWall],
  city: [taxi, drums, roadblock],
  forest: [toadstool, log, brambles],
  glacier: [cluster(3), cluster(5), ridge],
};

/** Too tall to jump, and crossed out to say so. */
export const tower: Model = (size) => {
  const { width, depth, height } = size;
  const crosses = spread(Math.round(width / 2.1), width).flatMap((x) =>
    [0.27 * height, 0.73 * height].flatMap((z) =>
      [-0.5, 0.5].map((lean) =>
        marking(depth / 2, INK, [
          [x + lean - 0.17, z + 0.6],
          [x + lean + 0.17, z + 0.6],
          [x - lean + 0.17, z - 0.6],
          [x - lean - 0.17, z - 0.6],
        ]),
      ),
    ),
  );
  return [[...boxFaces(size), ...crosses]];
};

/** A beam on posts, whose underside is `clearance` above the road. Its arrows point down. */
export function gantry(size: BoxSize, clearance: number): Face[][] {
  const { width, height } = size;
  const post = boxFaces({ width: 0.24, depth: 0.3, height: clearance + height + 0.4 });
  return [
    [...boxFaces(size), ...arrows(size, 0.88 * height, 0.1 * height)],
    ...[-1, 1].map((side) => shifted(post, side * (width / 2 + 0.12), -clearance)),
  ];
}
