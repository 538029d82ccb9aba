function show(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${show(field)}`);
  return `{ ${fields.join(', ')} }`;
}

/** A call of `console.log` as one line, written as the examples' comments write it. */
export function printed(values: readonly unknown[]): string {
  return values.map((value) => (typeof value === 'string' ? value : show(value))).join(' ');
}

/** An example has a frame to itself, so it runs as written: it may fill the page, or print. */
export function printToPage(): void {
  console.log = (...values: unknown[]): void => {
    document.querySelector('pre')?.append(`${printed(values)}\n`);
  };
}
