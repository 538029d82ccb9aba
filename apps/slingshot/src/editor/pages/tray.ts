import type { LocalText } from '@playhead/input';
import type { Shell } from '@playhead/shell';
import { boundsOf } from '../../sim/format/geometry';
import type { Piece } from '../../sim/format/pieces';
import type { Material, WorldName } from '../../sim/kinds';
import { box } from '../../sim/levels/kit';
import { button, element, painted } from '../../view/pages/dom';
import { NAMES } from '../../view/texts/play';
import { TOOLS, type ToolName } from '../board/catalogue';
import { Painter } from '../board/drawing';
import type { Workbench } from '../board/workbench';
import { EDITOR, TOOL_NAMES } from '../texts';
import { icon } from './icons';

const PICTURE = 80;
const MATERIAL_NAMES = { wood: NAMES.wood, stone: NAMES.stone, ice: NAMES.ice, iron: EDITOR.iron };
/** How far a piece's picture reaches beyond its points. */
const OVERHANG: Partial<Record<Piece['kind'], number>> = {
  gates: 50,
  wind: 60,
  flier: 50,
  bumper: 60,
  hinge: 12,
};

function pictureOf(painter: Painter, pieces: readonly Piece[], world: WorldName): HTMLElement {
  const [piece] = pieces;
  const isMover = piece.kind === 'flier' || piece.kind === 'bumper';
  const { left, right, top, bottom } = boundsOf(
    isMover ? { ...piece, points: [piece.points[0]] } : piece,
  );
  const size = Math.max(right - left, bottom - top) + 2 * (OVERHANG[piece.kind] ?? 10);
  return painted(size, size, PICTURE / size, (context) => {
    context.translate((size - left - right) / 2, (size - top - bottom) / 2);
    painter.drawPieces(context, pieces, world, false);
  });
}

/** The row of materials and tools. It gives its element, and what brings that up to date. */
export function createTray(
  { words }: Shell,
  bench: Workbench,
  onPick: (isByKey: boolean) => void,
): { element: HTMLElement; refresh(): void } {
  const painter = new Painter(1.5);
  const tools = [undefined, ...(Object.keys(TOOLS) as ToolName[])];
  const materials = Object.keys(MATERIAL_NAMES) as (keyof typeof MATERIAL_NAMES & Material)[];
  let shownFor = '';

  function chip(id: string, label: LocalText, pick: () => void): HTMLElement {
    const made = button(
      id,
      { class: 'editor-chip' },
      pick,
      element('i'),
      element('small', {}, words.text(label)),
    );
    // A click that came from a key has no count.
    made.addEventListener('click', ({ detail }) => onPick(detail === 0 && id.startsWith('tool')));
    return made;
  }

  const toolChips = tools.map((tool) =>
    chip(
      `tool-${tool ?? 'hand'}`,
      tool ? TOOL_NAMES[tool] : EDITOR.hand,
      () => (bench.tool = tool),
    ),
  );
  const materialChips = materials.map((material) =>
    chip(`material-${material}`, MATERIAL_NAMES[material], () => (bench.material = material)),
  );

  function refresh(): void {
    const { world } = bench.editing.level;
    for (const [i, tool] of tools.entries()) toolChips[i].ariaPressed = String(tool === bench.tool);
    for (const [i, material] of materials.entries())
      materialChips[i].ariaPressed = String(material === bench.material);
    if (shownFor === world + bench.material) return;
    shownFor = world + bench.material;
    const pictures = [
      ...tools.map((tool) =>
        tool ? pictureOf(painter, TOOLS[tool](bench.material), world) : icon('hand'),
      ),
      ...materials.map((material) => pictureOf(painter, [box(material, 0, 0)], world)),
    ];
    for (const [i, made] of [...toolChips, ...materialChips].entries())
      made.firstElementChild?.replaceChildren(pictures[i]);
  }

  const groups = [
    element('div', { class: 'editor-tools' }, ...toolChips),
    element('div', { class: 'editor-materials' }, ...materialChips),
  ];
  return { element: element('div', { class: 'editor-tray' }, ...groups), refresh };
}
