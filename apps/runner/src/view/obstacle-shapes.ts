import { type BoxSize, boxFaces, type Face, type Material } from '@playhead/render';
import { palette } from './palette';

const INK = 0x22062e;

/** A marking on the side that faces the sphere, from pairs of x and z. It leans back by `slope`. */
function marking(size: BoxSize, slope: number, glow: number, outline: number[][]): Face {
  return { glow, corners: outline.map(([x, z]) => ({ x, z, y: size.depth / 2 - slope * z })) };
}

function shifted(faces: readonly Face[], x: number, z = 0): Face[] {
  return faces.map((face) => ({
    ...face,
    corners: face.corners.map((corner) => ({ x: corner.x + x, y: corner.y, z: corner.z + z })),
  }));
}

/** One lane: a tapered block with an exclamation mark. */
function block(size: BoxSize): Face[][] {
  const { width, depth, height } = size;
  const slope = (0.15 * depth) / height;
  const mark = (outline: number[][]): Face =>
    marking(
      size,
      slope,
      INK,
      outline.map(([x, z]) => [x, z * height]),
    );
  return [
    [
      ...boxFaces(size, { width: 0.55 * width, depth: 0.7 * depth }),
      mark([
        [-0.15, 0.86],
        [0.15, 0.86],
        [0.08, 0.4],
        [-0.08, 0.4],
      ]),
      mark([
        [-0.1, 0.3],
        [0.1, 0.3],
        [0.1, 0.13],
        [-0.1, 0.13],
      ]),
    ],
  ];
}

/** Two lanes: a striped beam on two feet. */
function barrier(size: BoxSize): Face[][] {
  const { width, height } = size;
  const clearance = 0.3 * height;
  const beam = { ...size, height: height - clearance };
  const [low, high] = [0.08, beam.height - 0.08];
  const stripes = Array.from({ length: 5 }, (_, i) => {
    const x = ((i - 2) * width) / 5.3;
    return marking(beam, 0, INK, [
      [x - 0.04, high],
      [x + 0.38, high],
      [x + 0.04, low],
      [x - 0.38, low],
    ]);
  });
  const foot = boxFaces({ width: 0.6, depth: size.depth, height: clearance }, { width: 0.35 });
  return [
    shifted(foot, -0.38 * width),
    shifted(foot, 0.38 * width),
    shifted([...boxFaces(beam), ...stripes], 0, clearance),
  ];
}

/** Three lanes: a wall with arrows that say to jump, and a post at each end. */
function wall(size: BoxSize): Face[][] {
  const { width, depth, height } = size;
  const post = { width: 0.5, depth, height: 1.7 * height };
  const arrows = [-0.32, 0, 0.32].flatMap((along) => {
    const x = along * width;
    const [top, bottom, thick] = [0.88 * height, 0.12 * height, 0.36 * height];
    return [
      [
        [x - 0.62, bottom + thick],
        [x, top],
        [x, top - thick],
        [x - 0.62, bottom],
      ],
      [
        [x - 0.01, top],
        [x + 0.62, bottom + thick],
        [x + 0.62, bottom],
        [x - 0.01, top - thick],
      ],
    ].map((outline) => marking(size, 0, palette.white, outline));
  });
  const posts = [-1, 1].map((side) =>
    shifted(boxFaces(post, { width: 0.12, depth: 0.3 }), (side * (width + post.width)) / 2),
  );
  return [[...boxFaces(size), ...arrows], ...posts];
}

/** The convex parts of an obstacle that blocks so many lanes. */
export function obstacleParts(lanes: number, size: BoxSize): Face[][] {
  return [block, barrier, wall][lanes - 1](size);
}

/** How an obstacle is coloured, by how many lanes it blocks. */
export const obstacleMaterials: Material[] = [
  { color: 0xfff06a, shade: 0xb8480c, edge: { color: 0xfffbd0, width: 0.05 } },
  { color: 0xffa63d, shade: 0xa3200f, edge: { color: 0xffe0b0, width: 0.05 } },
  { color: 0xff4d68, shade: 0x750428, edge: { color: 0xffc2cc, width: 0.05 } },
];
