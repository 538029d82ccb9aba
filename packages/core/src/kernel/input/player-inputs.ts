import type { Actions, Input, TickInput } from './action';
import { InputState, type PackedInput } from './input-state';

/** Each action's values by name. A player's after the first have the player's number in front: `1.fire`. */
export type NamedInputs = Readonly<Record<string, PackedInput>>;

function prefixOf(player: number): string {
  return player === 0 ? '' : `${player}.`;
}

/** Every player's input. One tick's is packed as each player's numbers in turn. */
export class PlayerInputs {
  readonly players: readonly InputState[];
  /** How many numbers one tick's input takes. */
  readonly width: number;

  constructor(actions: Actions, count: number) {
    this.players = Array.from({ length: count }, () => new InputState(actions));
    this.width = count * this.players[0].current.length;
  }

  /** Checks and rounds the inputs, changing nothing. A player who has none is at rest. */
  pack(given: TickInput): PackedInput {
    const { players } = this;
    if (players.length === 1 && !Array.isArray(given)) return players[0].pack(given as Input);
    const inputs = Array.isArray(given) ? given : [given];
    if (inputs.length > players.length) {
      throw new Error(
        `There are ${inputs.length} inputs, but this run's "players" is ${players.length}`,
      );
    }
    // `flatMap` is slow, and a rollback packs many ticks in a frame.
    const packed: number[] = [];
    for (const [player, state] of players.entries()) {
      packed.push(...state.pack(inputs[player] === undefined ? {} : inputs[player]));
    }
    return packed;
  }

  advance(packed: PackedInput): void {
    const { players } = this;
    const each = this.width / players.length;
    for (let player = 0; player < players.length; player++) {
      const own = players.length === 1 ? packed : packed.slice(player * each, (player + 1) * each);
      players[player].advance(own);
    }
  }

  /** The values by name, which outlive a change in the list of actions. */
  named(which: 'current' | 'previous'): NamedInputs {
    const named: Record<string, PackedInput> = {};
    for (const [player, state] of this.players.entries()) {
      state.writeNamed(state[which], prefixOf(player), named);
    }
    return named;
  }

  restore(previous: NamedInputs, current: NamedInputs): void {
    for (const [player, state] of this.players.entries()) {
      state.advance(state.fromNamed(previous, prefixOf(player)));
      state.advance(state.fromNamed(current, prefixOf(player)));
    }
  }
}
