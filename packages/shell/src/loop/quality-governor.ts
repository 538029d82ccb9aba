const LEVELS = [1, 0.7, 0.45, 0.25];
/** In seconds: under about 45 frames a second. */
const LONG_FRAME = 0.022;
const WINDOW_SECONDS = 2;
/** So that one stall is never a whole window. */
const FEWEST_FRAMES = 10;

/** Lowers the picture's quality, a step at a time, while most frames run long. */
export class QualityGovernor {
  private level = 0;
  private seconds = 0;
  private frames = 0;
  private longFrames = 0;

  get quality(): number {
    return LEVELS[this.level];
  }

  /** Hears how long a frame took. */
  observe(seconds: number): void {
    this.seconds += seconds;
    this.frames++;
    if (seconds > LONG_FRAME) this.longFrames++;
    if (this.seconds < WINDOW_SECONDS || this.frames < FEWEST_FRAMES) return;
    if (this.longFrames > this.frames / 2) this.level = Math.min(this.level + 1, LEVELS.length - 1);
    this.seconds = this.frames = this.longFrames = 0;
  }
}
