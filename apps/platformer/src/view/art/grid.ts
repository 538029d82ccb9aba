/** Pixel art as text: a string for each row, and a dot where it is clear. */
export type Grid = readonly string[];

export const INK = '#1a1228';

/** Reads a picture written as rows parted by white space. */
export function grid(text: string): Grid {
  return text.trim().split(/\s+/);
}

export function gridOf(width: number, height: number, at: (x: number, y: number) => string): Grid {
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) row += at(x, y);
    rows.push(row);
  }
  return rows;
}

function letterAt(rows: Grid, x: number, y: number): string {
  return y >= 0 && y < rows.length && x >= 0 && x < rows[y].length ? rows[y][x] : '.';
}

/** Lays pictures over each other, the first at the back. */
export function layered(
  width: number,
  height: number,
  parts: readonly (readonly [Grid, x: number, y: number])[],
): Grid {
  const letters = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const [rows, left, top] of parts) {
    for (let y = Math.max(0, top); y < Math.min(height, top + rows.length); y++) {
      const row = rows[y - top];
      for (let x = Math.max(0, left); x < Math.min(width, left + row.length); x++) {
        if (row[x - left] !== '.') letters[y][x] = row[x - left];
      }
    }
  }
  return letters.map((row) => row.join(''));
}

/** The picture with a line of `k` round it, and so a pixel larger on each side. */
export function outlined(rows: Grid): Grid {
  const width = Math.max(...rows.map((row) => row.length));
  return gridOf(width + 2, rows.length + 2, (x, y) => {
    const own = letterAt(rows, x - 1, y - 1);
    if (own !== '.') return own;
    const isAlone =
      letterAt(rows, x - 2, y - 1) === '.' &&
      letterAt(rows, x, y - 1) === '.' &&
      letterAt(rows, x - 1, y - 2) === '.' &&
      letterAt(rows, x - 1, y) === '.';
    return isAlone ? '.' : 'k';
  });
}

/** The picture turned clockwise by a quarter. */
export function turned(rows: Grid): Grid {
  return gridOf(rows.length, rows[0].length, (x, y) => letterAt(rows, y, rows.length - 1 - x));
}
