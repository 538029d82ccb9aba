const LEVELS = [1, 0.7, 0.45, 0.25];
/** In seconds: under about 45 frames a second. */
const LONG_FRAME = 0.022;
/** The same where the browser allows only 30 frames a second, as a phone saving power does. */
const LONG_CAPPED_FRAME = 0.044;
const CAPPED_FRAME = 1 / 30;
/** In seconds: browsers round frame times. */
const ROUNDING = 0.002;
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
  /** Windows in a row in which nearly every frame took a thirtieth of a second. */
  private cappedWindows = 0;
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
    const capped = this.share((seconds) => Math.abs(seconds - CAPPED_FRAME) < ROUNDING);
    const long = this.share((seconds) => seconds > this.longFrame);
    this.cappedWindows = capped > 0.8 ? this.cappedWindows + 1 : 0;
    this.smoothWindows = long < 0.05 ? this.smoothWindows + 1 : 0;
    if (this.cappedWindows === LEVELS.length && this.longFrame === LONG_FRAME) {
      // No step down made any difference, so the picture isn't what holds the frames back.
      this.longFrame = LONG_CAPPED_FRAME;
      this.level = 0;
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

  private share(matches: (seconds: number) => boolean): number {
    return this.frames.filter(matches).length / this.frames.length;
  }
}
