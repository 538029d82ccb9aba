import type { Change } from './extremes';
import type { FailedTrial, Inputs } from './trial';

/** Shrinking stops when it has played this many ticks. */
const TICK_BUDGET = 200_000;
/** What starting a run costs, in ticks. */
const START_COST = 60;
/** What a tick costs where it is played twice and hashed. */
const TWIN_COST = 10;

/** Changes the ticks from `from` up to `to`. Answers with nothing if that would change nothing. */
type Edit = (inputs: Inputs, from: number, to: number) => Inputs | undefined;

const cut: Edit = (inputs, from, to) => inputs.toSpliced(from, to - from);

function release(player: number, action: string): Edit {
  return (inputs, from, to) =>
    inputs.slice(from, to).some((tick) => tick[player][action])
      ? inputs.map((tick, i) =>
          i >= from && i < to ? tick.with(player, { ...tick[player], [action]: undefined }) : tick,
        )
      : undefined;
}

/** Cuts stretches out and releases actions, in ever smaller pieces, while the same fault remains. */
export function shrink(
  first: FailedTrial,
  actions: readonly string[],
  attempt: (inputs: Inputs) => FailedTrial | undefined,
): FailedTrial {
  const isSameFault = (trial: FailedTrial | undefined): trial is FailedTrial =>
    trial?.fault.signature === first.fault.signature;
  // A bot's own fault, or one that hidden state allows only once, doesn't come again.
  if (!isSameFault(attempt(first.inputs))) return first;
  let best = first;
  let budget = TICK_BUDGET / (first.fault.kind === 'divergence' ? TWIN_COST : 1);

  function sweep(edit: Edit, size: number): void {
    for (let from = 0; from < best.inputs.length && budget > 0; ) {
      const inputs = edit(best.inputs, from, from + size);
      const trial = inputs && attempt(inputs);
      if (inputs) budget -= inputs.length + START_COST;
      if (isSameFault(trial)) best = trial;
      else from += size;
    }
  }

  const players = [...(first.inputs[0] ?? []).keys()];
  const edits = [cut, ...players.flatMap((player) => actions.map((name) => release(player, name)))];
  for (let before: FailedTrial | undefined; before !== best; ) {
    before = best;
    for (let size = best.inputs.length; size >= 1; size = Math.floor(size / 2)) {
      for (const edit of edits) sweep(edit, size);
    }
  }
  return best;
}

/** Puts tuning values back to their defaults, in ever smaller groups, while the same fault remains. */
export function shrinkChanges(
  first: FailedTrial,
  changes: readonly Change[],
  attempt: (changes: readonly Change[]) => FailedTrial | undefined,
): { changes: readonly Change[]; trial: FailedTrial } {
  let best = { changes, trial: first };
  for (let size = changes.length; size >= 1; size = Math.floor(size / 2)) {
    for (let from = 0; from < best.changes.length; ) {
      const fewer = best.changes.toSpliced(from, size);
      const trial = attempt(fewer);
      if (trial?.fault.signature === first.fault.signature) best = { changes: fewer, trial };
      else from += size;
    }
  }
  return best;
}
