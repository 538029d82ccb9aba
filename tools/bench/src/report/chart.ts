import type { Timing } from '../measure/race';
import { byWork, ENGINE_NAMES } from './tables';
import { figure } from './text';

const WIDTH = 760;
const MARGIN = 28;
const BARS_LEFT = 108;
const LONGEST_BAR = 550;
const ROW = 21;
const HEADING = 40;
const TOP = 62;
const COLORS: Readonly<Record<string, string>> = { playhead: '#5cf2c2', limit: '#8f9bc4' };
const PEER_COLOR = '#f2a65c';

function bar({ engine, ms }: Timing, slowest: number, y: number): string {
  const length = Math.max(1.5, (LONGEST_BAR * ms) / slowest);
  const color = COLORS[engine] ?? PEER_COLOR;
  const name = ENGINE_NAMES[engine as keyof typeof ENGINE_NAMES];
  return `<text x="${MARGIN}" y="${y}" fill="${color}">${name}</text>
<rect x="${BARS_LEFT}" y="${y - 12}" width="${length.toFixed(1)}" height="15" rx="2" fill="${color}"/>
<text x="${(BARS_LEFT + length + 8).toFixed(1)}" y="${y}">${figure(ms)} ms</text>`;
}

/** A bar for each engine in each workload that the peers ran, as SVG. Each has its own linear scale. */
export function chart(timings: readonly Timing[]): string {
  const shapes: string[] = [];
  let y = TOP;
  for (const [title, group] of byWork(timings).filter(([, { length }]) => length > 1)) {
    y += HEADING;
    shapes.push(`<text x="${MARGIN}" y="${y}" font-size="15" font-weight="700">${title}</text>`);
    const slowest = Math.max(...group.map(({ ms }) => ms));
    for (const timing of group) {
      y += ROW;
      shapes.push(bar(timing, slowest, y));
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + MARGIN}" width="${WIDTH}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#e8ecff">
<title>Time of one tick, by workload and engine</title>
<rect width="100%" height="100%" rx="12" fill="#0d1126"/>
<text x="${MARGIN}" y="42" font-size="20" font-weight="700">Time of one tick</text>
<text x="${MARGIN}" y="64" fill="#8f9bc4">Shorter is better. Each workload has its own scale. The limit is the same job with no framework.</text>
${shapes.join('\n')}
</svg>
`;
}
