function find<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}`);
  return found;
}

export const elements = {
  field: find('field', HTMLElement),
  note: find('note', HTMLElement),
  tick: find('tick', HTMLElement),
  drawing: find('drawing', HTMLElement),
  frame: find('frame', HTMLElement),
  contacts: find('contacts', HTMLElement),
  count: find('count', HTMLElement),
  clock: find('clock', HTMLElement),
  sprites: find('sprites', HTMLInputElement),
  time: find('time', HTMLInputElement),
  rewind: find('rewind', HTMLButtonElement),
  play: find('play', HTMLButtonElement),
};
