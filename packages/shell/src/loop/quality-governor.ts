const LEVELS = [1, 0.7, 0.45, 0.25];
/** In seconds: under about 45 frames a second. */
const LONG_FRAME = 0.022;
/** In seconds. No screen or power-saving mode holds frames to fewer than 24 a second. */
const LONGEST_CAPPED_FRAME = 1 / 23;
/** Two mean frame times are the same where they differ by less than this share. */
const SAME_PACE = 0.06;
/** Under a cap, a frame is long when it takes this many times what the cap allows. */
const OVER_CAP = 1.32;
const WINDOW_SECONDS = 2;
/** So that one stall is never a whole window. */
const FEWEST_FRAMES = 10;
/** Smooth windows before the first step up. Each step up that has to be undone triples it. */
const PATIENCE = 5;

/** Lowers the picture's quality, a step at a time, while most frames run long, and raises it after. */
export class QualityGovernor {
  private level = 0;
  private longFrame = LONG_FRAME;
  private patience = PATIENCE;
  private hasRisen = false;
  private smoothWindows = 0;
  /** The mean frame time at each level on the way down from full quality. */
  private descent: number[] = [];
  private frames: number[] = [];
  private seconds = 0;

  get quality(): number {
    return LEVELS[this.level];
  }

  /** Hears how long a frame took. */
  observe(seconds: number): void {
    this.seconds += seconds;
    this.frames.push(seconds);
    if (this.seconds < WINDOW_SECONDS || this.frames.length < FEWEST_FRAMES) return;
    this.judgeWindow();
    this.seconds = 0;
    this.frames = [];
  }

  private judgeWindow(): void {
    const pace = this.seconds / this.frames.length;
    const long = this.share((seconds) => seconds > this.longFrame);
    this.descent = long > 0.5 ? [...this.descent, pace].slice(-LEVELS.length) : [];
    // The cap has gone.
    if (pace < LONG_FRAME) this.longFrame = LONG_FRAME;
    this.smoothWindows = long < 0.05 ? this.smoothWindows + 1 : 0;
    if (this.isCappedAt(pace)) {
      // No step down made any difference, so the picture isn't what holds the frames back.
      this.longFrame = pace * OVER_CAP;
      this.level = 0;
      this.descent = [];
    } else if (long > 0.5) {
      this.level = Math.min(this.level + 1, LEVELS.length - 1);
      if (this.hasRisen) this.patience *= 3;
      this.hasRisen = false;
    } else if (this.level > 0 && this.smoothWindows >= this.patience) {
      this.level--;
      this.hasRisen = true;
      this.smoothWindows = 0;
    }
  }

  private isCappedAt(pace: number): boolean {
    const isSame = (other: number): boolean => Math.abs(other - pace) < pace * SAME_PACE;
    return pace < LONGEST_CAPPED_FRAME && this.descent.filter(isSame).length === LEVELS.length;
  }

  private share(matches: (seconds: number) => boolean): number {
    return this.frames.filter(matches).length / this.frames.length;
  }
}
