import { eraseLine } from './output';

/** In milliseconds. A short run shows nothing, and a log gets few lines. */
const FIRST_AFTER = 1000;
const TERMINAL_INTERVAL = 200;
const LOG_INTERVAL = 5000;

/** How far a long run has come, on standard error. */
export interface Progress {
  update(done: number, total: number): void;
  end(): void;
}

export function startProgress(
  unit: string,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
  now = (): number => performance.now(),
): Progress {
  let due = now() + FIRST_AFTER;
  return {
    update(done, total): void {
      if (now() < due) return;
      due = now() + (stream.isTTY ? TERMINAL_INTERVAL : LOG_INTERVAL);
      const line = `${done.toLocaleString('en')} of ${total.toLocaleString('en')} ${unit}`;
      stream.write(stream.isTTY ? `\r${line}` : `${line}\n`);
    },
    end: eraseLine,
  };
}
