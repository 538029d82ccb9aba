/** One way for the sphere to look. It changes nothing in play. */
export interface Look {
  /** The shell's colours, from top to bottom. */
  readonly shell: readonly number[];
  /** Of the pattern, and of the middle of the trail. */
  readonly bright: number;
  /** Of the halo, and of the trail's edges. */
  readonly glow: number;
  readonly pattern: 'hoops' | 'belt' | 'spots' | 'stars' | 'tiles';
}

/** Every look. The player starts with the first, and each of the others is a mission's prize. */
// biome-ignore format: a table
export const LOOKS = {
  chrome: { shell: [0xffd27a, 0xff5fb0, 0x8a2be0, 0x2a1188, 0x1c5fe0], bright: 0x3df2ff, glow: 0xff3ea5, pattern: 'hoops' },
  mint: { shell: [0xeafff4, 0x7dffc0, 0x14c48e, 0x076058, 0x0aa0a0], bright: 0xeafff4, glow: 0x2cf5a8, pattern: 'spots' },
  midnight: { shell: [0x8ab4ff, 0x2a4ad0, 0x101a6a, 0x060a30, 0x2030a0], bright: 0xfff2b0, glow: 0x4a70ff, pattern: 'stars' },
  comet: { shell: [0xfffbd0, 0xffd04a, 0xff7a20, 0xa81c1c, 0xff4a30], bright: 0xfff0a0, glow: 0xff7a20, pattern: 'belt' },
  football: { shell: [0xffffff, 0xffffff, 0xe4e8f6, 0x9aa0c4, 0xc0c8e8], bright: 0x1a1a38, glow: 0xd0e0ff, pattern: 'tiles' },
  plasma: { shell: [0xe0b0ff, 0x7a2aff, 0x30087a, 0x100230, 0x5a10c0], bright: 0xb8ff4a, glow: 0x9b4dff, pattern: 'hoops' },
  pearl: { shell: [0xffffff, 0xffe8f4, 0xf0c0e8, 0xa890e0, 0xa0e8ff], bright: 0xff7ac8, glow: 0xffd0f0, pattern: 'belt' },
  ladybird: { shell: [0xffb0a0, 0xff4a4a, 0xe01430, 0x70061e, 0xb01030], bright: 0x18041a, glow: 0xff5a7a, pattern: 'spots' },
  frost: { shell: [0xffffff, 0xb0f0ff, 0x4ab4f6, 0x1850b8, 0x60d8ff], bright: 0xffffff, glow: 0x8fe8ff, pattern: 'stars' },
  disco: { shell: [0xffffff, 0xc8d0e8, 0x70789c, 0x282c50, 0x8890c0], bright: 0xff7af0, glow: 0x3df2ff, pattern: 'tiles' },
  gold: { shell: [0xffffff, 0xffeb8a, 0xe8a820, 0x7a4606, 0xf0b838], bright: 0xfff6c8, glow: 0xffd24a, pattern: 'hoops' },
} as const satisfies Record<string, Look>;

/** A look's name. */
export type LookName = keyof typeof LOOKS;
