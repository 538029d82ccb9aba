import { TAU } from '@playhead/core';
import {
  ellipsePath,
  fillPath,
  fillRadial,
  type Paint,
  starPath,
  strokePath,
} from '@playhead/render';
import { BOSS_COLORS, palette } from '../palette';
import { solid } from './craft';
import { glow, neon } from './neon';

/** The radius at which a boss is drawn, and the side of its textures. */
export const BOSS_ART = { radius: 74, side: 250 };

interface Design {
  /** One of the limbs that turn round the body, pointing along x. */
  readonly limb: string;
  readonly limbs: number;
  /** The right half of the body, and of what is drawn on it. The left is its mirror. */
  readonly body: string;
  readonly plating: string;
  readonly teeth: string;
  readonly dark: string;
  readonly eyes: readonly (readonly [x: number, y: number, radius: number])[];
}

/** By sector. */
export const DESIGNS: readonly Design[] = [
  {
    limb: 'M52-13L80-17 92-7V7L80 17 52 13zM92-3h9v6h-9z',
    limbs: 8,
    body: 'M0-68Q40-68 50-24L82-6 84 10 54 34 34 60H0',
    plating: 'M0-6H50L82-6 84 10 54 34 46 14H0zM0-68Q30-68 42-46L0-54z',
    teeth: 'M2 26h11l-5 15zM16 26h11l-6 13zM30 26h9l-6 10z',
    dark: '#4a0f45',
    eyes: [
      [0, -26, 21],
      [-60, 8, 7],
      [60, 8, 7],
    ],
  },
  {
    limb: 'M48-12L76-9 84-25 88-7 112 0 88 7 84 25 76 9 48 12z',
    limbs: 6,
    body: 'M0-84L16-52 44-70 46-38 70-22 58 18 34 44 0 80',
    plating: 'M0-84L16-52 44-70 46-38 0-22zM70-22L58 18 34 44 40 12z',
    teeth: 'M2 26h9l-4 14zM13 25h11l-7 28z',
    dark: '#123f7c',
    eyes: [
      [-25, -6, 15],
      [25, -6, 15],
    ],
  },
  {
    limb: 'M54-17L84-13 98 12 80 6 54 17z',
    limbs: 10,
    body: 'M0-54L30-54Q56-60 58-92Q84-56 60-28L66 20 44 62H0',
    plating: 'M30-54Q56-60 58-92Q84-56 60-28zM0-54H18L0-18zM66 20L44 62H0V52H36L48 14z',
    teeth: 'M1 20h10v13H1zM14 20h10v13H14zM27 50l6-38 7 36z',
    dark: '#35100a',
    eyes: [
      [-28, -14, 14],
      [28, -14, 14],
    ],
  },
  {
    limb: 'M54-14Q92-26 100 2Q104 22 86 38Q94 14 82 6Q72 2 54 14z',
    limbs: 9,
    body: 'M0-74Q48-76 68-32Q82 14 52 52Q30 76 0 76',
    plating:
      'M0-74Q48-76 68-32L48-46 38-40 24-60 12-52zM72 6Q68 32 52 52Q30 76 0 76V66Q50 62 58 8z',
    teeth: 'M1 20h13l-6 20zM16 19h13l-8 19zM31 16h14l-10 18zM3 62l6-16 7 14zM20 58l4-15 9 9z',
    dark: '#10260c',
    eyes: [
      [0, -22, 22],
      [-42, -16, 11],
      [42, -16, 11],
    ],
  },
];

/** The cracks that open at each phase after the first. */
const CRACKS = [
  'M-30-56L-22-42-34-34M56 24L40 30 42 44',
  'M30-52L36-36 24-30M-58 16L-42 26-46 38-30 52M4 52L-4 62',
];

export function paintLimbs(sector: number): Paint {
  const { limb, limbs, dark } = DESIGNS[sector];
  return (context) => {
    glow(context, [0, 0], 125, BOSS_COLORS[sector], 0.6);
    for (let i = 0; i < limbs; i++) {
      fillPath(context, limb, dark);
      fillPath(context, limb, `${BOSS_COLORS[sector]}58`);
      neon(context, new Path2D(limb), BOSS_COLORS[sector], 2);
      context.rotate(TAU / limbs);
    }
  };
}

export function paintBody(sector: number, phase: number): Paint {
  const { body, plating, teeth, dark, eyes } = DESIGNS[sector];
  const color = BOSS_COLORS[sector];
  function mirrored(half: string): Path2D {
    const path = new Path2D(half);
    path.addPath(new Path2D(half), { a: -1 });
    return path;
  }
  return (context) => {
    strokePath(context, mirrored(body), '#01020ab0', 16);
    fillPath(context, mirrored(body), dark);
    fillRadial(
      context,
      110,
      [
        [0, `${color}90`],
        [1, `${color}00`],
      ],
      { x: -20, y: -50, path: mirrored(body) },
    );
    fillPath(context, mirrored(plating), `${color}78`);
    strokePath(context, mirrored(plating), color, 1.2);
    fillPath(context, ellipsePath(0, 35, 36, 16), '#08020a');
    glow(context, [0, 38], 20 + 10 * phase, palette.danger);
    fillPath(context, mirrored(teeth), '#fff');
    neon(context, mirrored(body), color, 3.4);
    for (const crack of CRACKS.slice(0, phase)) neon(context, new Path2D(crack), palette.danger, 3);
    for (const [x, y, radius] of eyes) {
      fillPath(context, ellipsePath(x, y, radius + 3), '#08020a');
      fillRadial(
        context,
        radius,
        [
          [0.4, '#fff'],
          [1, ['#e8e0ff', '#ffd070', '#ff4d5e'][phase]],
        ],
        { x, y },
      );
      // Its brow comes down towards the middle, and further in each phase.
      const brow = new Path2D();
      const slant = -Math.sign(x) * (0.3 + 0.12 * phase);
      const gape = 0.4 - 0.1 * phase;
      brow.arc(x, y, radius + 1, Math.PI + gape + slant + 0.15, -gape + slant - 0.15);
      fillPath(context, brow, dark);
    }
  };
}

export function paintGuard(sector: number): Paint {
  return (context) => {
    solid(context, new Path2D('M4-23L18-11V11L4 23-14 12-8 0-14-12z'), BOSS_COLORS[sector]);
    context.translate(4, 0);
    fillPath(context, starPath(4, 8, 4), '#fff');
  };
}
