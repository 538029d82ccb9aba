import type { JoinRequest, Seat } from '../protocol/messages';

/** One connection to a room. */
export interface Guest {
  send(message: unknown): void;
  close(): void;
}

/** A seat, while it is somebody's. */
export interface Holder {
  readonly token: string;
  name: string;
  guest: Guest | undefined;
  isReady: boolean;
  /** Whether their run has come to its end. */
  hasEnded: boolean;
  /** When a message last came from them, in milliseconds. */
  heardAt: number;
  roundTrip: number;
}

/** Who sits where in a room. */
export class Seats {
  #holders: (Holder | undefined)[];

  constructor(
    count: number,
    private readonly createToken: () => string,
  ) {
    this.#holders = Array.from({ length: count }, () => undefined);
  }

  get all(): readonly (Holder | undefined)[] {
    return this.#holders;
  }

  get taken(): Holder[] {
    return this.#holders.filter((holder) => holder !== undefined);
  }

  get isFull(): boolean {
    return !this.#holders.includes(undefined);
  }

  /** -1 for a watcher. */
  playerOf(guest: Guest): number {
    return this.#holders.findIndex((holder) => holder?.guest === guest);
  }

  /** The seat that a request has a right to, or may have: -1 if there is none. */
  find({ token, player }: JoinRequest): number {
    const own = this.#holders.findIndex((holder) => holder && holder.token === token);
    if (own >= 0) return own;
    const isFree = player !== undefined && player < this.#holders.length && !this.#holders[player];
    return isFree ? player : this.#holders.indexOf(undefined);
  }

  seat(
    player: number,
    guest: Guest,
    { name = '', isReady = true }: JoinRequest,
    now: number,
  ): void {
    const { token = this.createToken(), roundTrip = 0 } = this.#holders[player] ?? {};
    this.#holders[player] = {
      token,
      name,
      guest,
      isReady,
      hasEnded: false,
      heardAt: now,
      roundTrip,
    };
  }

  free(player: number): void {
    this.#holders[player] = undefined;
  }

  /** Frees the seats of those who dropped out before a time, and says whether there were any. */
  freeSilentSince(time: number): boolean {
    const isGone = (holder: Holder | undefined): boolean =>
      holder !== undefined && !holder.guest && holder.heardAt < time;
    if (!this.#holders.some(isGone)) return false;
    this.#holders = this.#holders.map((holder) => (isGone(holder) ? undefined : holder));
    return true;
  }

  /** Takes the empty seats away, so that the players' numbers have no gaps. */
  closeUp(): void {
    this.#holders = this.taken;
  }

  describe(): Seat[] {
    return this.#holders.map((holder) => ({
      isTaken: holder !== undefined,
      isConnected: holder?.guest !== undefined,
      isReady: holder?.isReady ?? false,
      name: holder?.name ?? '',
    }));
  }
}
