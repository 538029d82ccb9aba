import type { ReadonlyWorld, Status } from '@playhead/core';
import type { Shell } from '../api/shell';
import { inColorOf, isYou, nameOf, playerBadge } from '../players/players';
import { scoreReading } from '../players/score';
import { HudItemView } from './hud-item';

/** One player's entry in the HUD: their name, score and icons, in their colour. */
export class PlayerCard extends HudItemView {
  constructor(
    private readonly shell: Shell,
    private readonly player: number,
  ) {
    const { icons, emptyIcons, meter } = shell.options.multiplayer ?? {};
    super(
      {
        label: nameOf(shell, player),
        // Half go on each side, which is also where two panes are.
        place: player < shell.sim.world.players / 2 ? 'left' : 'right',
        value: scoreReading(shell.options).bind(undefined, player),
        icons: icons?.bind(undefined, player),
        emptyIcons: emptyIcons?.bind(undefined, player),
        meter: meter?.bind(undefined, player),
      },
      shell.words,
    );
    const card = inColorOf(player, this.element);
    card.classList.add('playhead-player-card');
    card.removeAttribute('data-label');
    card.toggleAttribute('data-named', Boolean(shell.roster[player]?.name));
    card.toggleAttribute('data-you', isYou(shell, player));
    card.prepend(playerBadge(player));
  }

  override update(status: Status, world: ReadonlyWorld, isStill: boolean): void {
    super.update(status, world, isStill);
    const isOut = this.shell.options.multiplayer?.isOut?.(this.player, status, world) ?? false;
    this.element.toggleAttribute('data-out', isOut);
  }
}
