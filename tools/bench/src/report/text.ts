import type { Case } from '../page/trials';

export function count(n: number): string {
  return n.toLocaleString('en');
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function labelOf({ workload, n, engine }: Case): string {
  return `${workload} ${count(n)}, ${engine}`;
}

/** Goes to standard error, so that the output holds the results alone. */
export function progress(line: string): void {
  console.error(`[${String(Math.round(process.uptime())).padStart(3)} s] ${line}`);
}
