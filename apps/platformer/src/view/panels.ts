import { Graphics } from 'pixi.js';
import type { Stage } from './art/art';
import { INK } from './art/grid';
import { byteAt } from './art/noise';

/** A room's open air is about this high, with a little of its floor and ceiling. */
const WINDOW = 248;
/** With less to spare than this, the cave has the whole screen. */
const LEAST_PANEL = 72;
const RIM = ['#0c0818', '#8a84c0', '#4a4578', '#2c2450'];

/**
 * The height of the panels above and below the cave, or 0 for none. An upright phone is twice as tall
 * as a room, so the rest goes to the map and the thumbs instead of showing rock.
 */
export function panelHeight({ size, hasHud, localPlayers }: Stage): number {
  const height = Math.floor((size.height - WINDOW) / 2);
  const isUpright = size.height > size.width && height >= LEAST_PANEL;
  return isUpright && hasHud && localPlayers.length === 1 ? height : 0;
}

/** Frames the cave as a starry console, on an upright phone. */
export function addPanels(stage: Stage): void {
  const panels = stage.overlay.addChild(new Graphics());
  let drawn = '';
  stage.onFrame(() => {
    const panel = panelHeight(stage);
    const { width, height } = stage.size;
    const key = `${panel} ${width} ${height}`;
    panels.visible = panel > 0;
    if (key === drawn || !panels.visible) return;
    drawn = key;
    panels
      .clear()
      .rect(0, 0, width, panel)
      .rect(0, height - panel, width, panel)
      .fill(INK);
    for (let star = 0; star < 60; star++) {
      const y = Math.floor((byteAt(2, star, 0) / 256) * panel);
      panels.rect(
        Math.floor((byteAt(1, star, 0) / 256) * width),
        star % 2 ? y : height - 1 - y,
        1,
        1,
      );
    }
    panels.fill('#6f6aa8');
    for (const [line, colour] of RIM.entries())
      panels
        .rect(0, panel - 1 - line, width, 1)
        .rect(0, height - panel + line, width, 1)
        .fill(colour);
  });
}
