import type { PadButton } from '@playhead/input';
import type { Page } from '../api/page';
import type { Shell } from '../api/shell';
import { backEntry } from '../menus/items';
import { nameOf } from '../players/players';
import { hearPads } from './hear-pads';
import {
  firstVacancy,
  isPresent,
  type Lineup,
  type PlayerDevice,
  resized,
  withDevice,
  withJoined,
} from './lineup';
import { PAD_DIRECTIONS } from './pad-buttons';
import type { Party } from './party';
import { halvesOf, invitations, seatCards } from './seat-cards';
import { localWords } from './words';

const PRESSES_BUTTONS = /^(Space|Enter|NumpadEnter)$/;

/** Where players take their places: for a new run, or for the one on screen, which keeps its number. */
export class JoinScreen {
  private readonly shell: Shell;
  private lineup: Lineup;
  /** The pads that were connected when the page was drawn. */
  private pads: readonly number[];

  /** `start` begins a new run. Without it, the screen serves the run in progress. */
  constructor(
    private readonly party: Party,
    private readonly start?: (lineup: Lineup) => void,
  ) {
    const { shell } = party;
    this.shell = shell;
    this.pads = shell.controls.pads;
    this.lineup = start
      ? resized([], shell.game.players?.max ?? 2)
      : resized(party.lineup, shell.sim.world.players);
  }

  page(): Page {
    const { shell, party, lineup, start } = this;
    const words = localWords(shell);
    this.pads = shell.controls.pads;
    const vacancy = firstVacancy(lineup, this.pads);
    const cards = seatCards(party, lineup, (player) => this.leave(player));
    hearPads(shell, cards, (pad, button) => this.hearPad(pad, button));
    const label = start ? words('local.start') : shell.words('resume');
    return {
      name: 'players',
      title: this.title(vacancy),
      body: [
        cards,
        vacancy >= 0 && words('local.invite'),
        vacancy >= 0 && invitations(party, lineup, (device) => this.join(device)),
      ],
      footer: [{ id: 'go', label, onSelect: () => this.go() }, backEntry(shell)],
      focus: 'go',
      onKey: (code) => this.hearKey(code),
      update: () => this.followPads(),
    };
  }

  private title(vacancy: number): string {
    const { shell } = this;
    if (this.start) return localWords(shell)('local.title');
    return typeof this.lineup[vacancy] === 'number'
      ? localWords(shell)('local.unplugged', { name: nameOf(shell, vacancy) })
      : localWords(shell)('local.players');
  }

  private go(): void {
    const { shell, lineup, start } = this;
    const present = lineup.filter((device) => isPresent(device, shell.controls.pads));
    const needed = start ? Math.max(2, shell.game.players?.min ?? 2) : lineup.length;
    if (present.length < needed)
      shell.note(localWords(shell)('local.tooFew', { count: needed - present.length }));
    else if (start) start(present);
    else shell.resume();
  }

  private change(lineup: Lineup): void {
    const { shell } = this;
    if (this.start) {
      // Before a run, those who stay close ranks, so that each keeps the number that is shown.
      const present = lineup.filter((device) => isPresent(device, shell.controls.pads));
      this.lineup = resized(present, lineup.length);
    } else this.lineup = this.party.lineup = lineup;
    shell.refresh();
  }

  private join(device: PlayerDevice): boolean {
    const joined = withJoined(this.lineup, device, this.shell.controls.pads);
    if (joined === this.lineup) return false;
    this.shell.playSound('accept');
    this.change(joined);
    return true;
  }

  private leave(player: number): void {
    this.change(withDevice(this.lineup, player, null));
  }

  private hearKey(code: string): boolean {
    // These still press whichever button the player has moved to.
    const focused = document.activeElement as HTMLElement | null;
    if (PRESSES_BUTTONS.test(code) && (focused?.dataset.id ?? 'go') !== 'go') return false;
    const half = halvesOf(this.party).find((each) =>
      this.party
        .controlsOf(each)
        .keySlots()
        .some(({ keys }) => keys.includes(code)),
    );
    return half !== undefined && this.join(half);
  }

  private hearPad(pad: number, button: PadButton): boolean {
    const player = this.lineup.indexOf(pad);
    if (PAD_DIRECTIONS.test(button)) return false;
    if (player < 0) return button !== 'b' && this.join(pad);
    // The press that woke a returning pad.
    if (!this.pads.includes(pad)) return true;
    if (button === 'start') this.go();
    else if (button === 'b' && this.start) this.leave(player);
    else return false;
    return true;
  }

  /** A pad that is plugged in takes the place of one that was pulled out, with no press. */
  private followPads(): void {
    const { pads } = this.shell.controls;
    if (String(pads) === String(this.pads)) return;
    let { lineup } = this;
    for (const pad of pads) {
      const lost = lineup.findIndex((each) => each !== null && !isPresent(each, pads));
      const isNew = !this.pads.includes(pad) && !lineup.includes(pad);
      if (isNew) lineup = withDevice(lineup, lost, pad);
    }
    this.change(lineup);
  }
}
