import { eraseLine } from './output';

/** In milliseconds. A log gets few lines. */
const TERMINAL_INTERVAL = 1000;
const LOG_INTERVAL = 5000;

/** Names a step of unknown length on standard error, and counts the seconds until it ends. */
export async function showStep<T>(
  name: string,
  work: () => Promise<T>,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
): Promise<T> {
  const start = Date.now();
  stream.write(`${name}...\n`);
  const timer = setInterval(
    () => {
      const line = `  ${Math.round((Date.now() - start) / 1000)} s`;
      stream.write(stream.isTTY ? `\r${line}` : `${line}\n`);
    },
    stream.isTTY ? TERMINAL_INTERVAL : LOG_INTERVAL,
  );
  try {
    return await work();
  } finally {
    clearInterval(timer);
    eraseLine();
  }
}
