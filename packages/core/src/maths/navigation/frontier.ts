/** The cells that a search has reached but not yet left: a binary heap, as plain data. */
export interface Frontier {
  readonly cells: number[];
  readonly priorities: number[];
}

export function pushCell({ cells, priorities }: Frontier, cell: number, priority: number): void {
  let at = cells.length;
  while (at > 0) {
    const parent = (at - 1) >> 1;
    if (priorities[parent] <= priority) break;
    cells[at] = cells[parent];
    priorities[at] = priorities[parent];
    at = parent;
  }
  cells[at] = cell;
  priorities[at] = priority;
}

/** Takes the cell of the lowest priority. There must be one. */
export function popCell({ cells, priorities }: Frontier): number {
  const first = cells[0];
  const last = cells.pop() as number;
  const priority = priorities.pop() as number;
  const { length } = cells;
  if (length === 0) return first;
  let at = 0;
  for (let child = 1; child < length; child = 2 * at + 1) {
    if (child + 1 < length && priorities[child + 1] < priorities[child]) child++;
    if (priorities[child] >= priority) break;
    cells[at] = cells[child];
    priorities[at] = priorities[child];
    at = child;
  }
  cells[at] = last;
  priorities[at] = priority;
  return first;
}
