/** Writes a result to standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Writes to standard error, over any progress line. */
export function tell(text: string): void {
  eraseLine();
  process.stderr.write(`${text}\n`);
}

export function eraseLine(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The innermost calls of an error's stack, as lines to follow its message. */
export function whereThrown(error: unknown): string[] {
  const stack = (error as Error | undefined)?.stack ?? '';
  return stack
    .split('\n')
    .filter((line) => /^\s+at (?!.*node:)/.test(line))
    .slice(0, 3);
}
