import { type Change, changeOf, FrameLog, type SealedFrame } from '../protocol/frame-log';
import { type TimedInput, takeDue } from '../protocol/input-queue';
import { isAway, type Layout, type Values } from '../protocol/layout';
import { INPUT_DELAY, MAX_PREDICTION } from '../protocol/limits';

/** Far more than a client that waits at the limit of prediction can have sent. */
const LONGEST_QUEUE = 600;
const NO_CHANGE: SealedFrame = [];
/**
 * So many frames that change no input may wait for the next message. Clients have guessed them
 * rightly already, and each message costs the server far more than a frame does.
 */
const QUIET_FRAMES = 2;

interface Player {
  /** Unknown until the first frame, which therefore sets every slot. */
  held: Values | undefined;
  queue: TimedInput[];
  lastTick: number;
}

/** Decides each player's input for each tick of one run, and never waits for any of them. */
export class Sealer {
  readonly log = new FrameLog();
  readonly #players: Player[];
  readonly #unsent: SealedFrame[] = [];

  constructor(
    private readonly layout: Layout,
    players: number,
    seconds: readonly string[] = [],
  ) {
    this.log.fill({ from: 0, seconds, rest: [] });
    this.#players = Array.from({ length: players }, () => ({
      held: undefined,
      queue: [],
      lastTick: 0,
    }));
  }

  /** Says whether an honest client could have sent it. */
  accept(number: number, tick: number, values: Values): boolean {
    const player = this.#players[number];
    const isInTime = tick > player.lastTick && tick <= this.log.end + MAX_PREDICTION + INPUT_DELAY;
    if (!isInTime || player.queue.length >= LONGEST_QUEUE) return false;
    if (!this.layout.allows(values)) return false;
    player.lastTick = tick;
    player.queue.push({ tick, values });
    return true;
  }

  /** Forgets what an earlier connection sent for a seat. */
  reset(number: number): void {
    Object.assign(this.#players[number], { queue: [], lastTick: 0 });
  }

  /** Seals every tick up to this one, and gives the frames to send now: none, if all can wait. */
  sealUpTo(tick: number, isThere: (player: number) => boolean): SealedFrame[] {
    const unsent = this.#unsent;
    while (this.log.end < tick) unsent.push(this.#seal(isThere));
    const isDue = unsent.length > QUIET_FRAMES || unsent.some((changes) => changes.length > 0);
    return isDue ? this.takeUnsent() : [];
  }

  /** Gives the frames that have been waiting, which the caller must now send. */
  takeUnsent(): SealedFrame[] {
    return this.#unsent.splice(0);
  }

  /** Seals the next tick. A player who isn't there, and has nothing on its way, lets go of all. */
  #seal(isThere: (player: number) => boolean): SealedFrame {
    const { layout, log } = this;
    const tick = log.end + 1;
    let changes: Change[] | undefined;
    for (const [number, player] of this.#players.entries()) {
      const { held: before, queue } = player;
      const held = layout.heldOn(before ?? layout.rest);
      const input = takeDue(queue, tick, held, layout);
      const hasLeft = !input && queue.length === 0 && !isAway(held) && !isThere(number);
      if (!input && !hasLeft && held === before) continue;
      player.held = hasLeft ? layout.away(held) : (input?.values ?? held);
      // No input is as late as the tick's own number, so that says that none was used.
      changes ??= [];
      changes.push(changeOf(number, tick - (input?.tick ?? 0), player.held, before));
    }
    log.push(changes ?? NO_CHANGE);
    return changes ?? NO_CHANGE;
  }
}
