/** A new part of the page, for one program. */
export function addBox(): HTMLElement {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = 'position: relative; display: grid; width: 320px; height: 180px';
  return box;
}
