import type { RockKind, StormKind } from './components';

/** One thing that a boss does, and how many seconds it rests afterwards. */
export type Attack = { readonly rest: number } & (
  | { readonly does: 'ring' | 'fan' | 'spiral'; readonly shots: number }
  | { readonly does: 'throw'; readonly rock: RockKind }
  | { readonly does: 'summon'; readonly storm: StormKind }
  | { readonly does: 'charge' }
);

interface Phase {
  readonly guards: number;
  /** Made in turn, round and round. */
  readonly attacks: readonly Attack[];
}

const ring = (shots: number): Attack => ({ does: 'ring', shots, rest: 2.2 });
const fan = (shots: number): Attack => ({ does: 'fan', shots, rest: 2.2 });
const hurl = (rock: RockKind): Attack => ({ does: 'throw', rock, rest: 1.8 });
const summon = (storm: StormKind): Attack => ({ does: 'summon', storm, rest: 3 });
/** Its warning and its run are timed by the tuning. */
const charge: Attack = { does: 'charge', rest: 0 };

/** Seven quick volleys, each turned a little from the last. */
function spiral(shots: number): Attack[] {
  return Array.from({ length: 7 }, (_, i) => ({ does: 'spiral', shots, rest: i < 6 ? 0.3 : 2.4 }));
}

/** By sector: the phases of its boss, which share its health equally. */
export const BOSSES: readonly (readonly Phase[])[] = [
  [
    { guards: 0, attacks: [ring(8), hurl('stone'), ring(8)] },
    { guards: 4, attacks: [fan(3), ring(10), hurl('stone')] },
    { guards: 0, attacks: [summon('comets'), ring(12), fan(3)] },
  ],
  [
    { guards: 3, attacks: [hurl('ice'), ring(12), fan(3)] },
    { guards: 0, attacks: [summon('gale'), ...spiral(3), hurl('ice')] },
    { guards: 6, attacks: [...spiral(4), fan(3), hurl('ice')] },
  ],
  [
    { guards: 0, attacks: [hurl('explosive'), charge, ring(12)] },
    { guards: 5, attacks: [summon('flare'), fan(5), hurl('armoured')] },
    { guards: 0, attacks: [charge, ring(14), charge, summon('flare'), hurl('explosive')] },
  ],
  [
    { guards: 4, attacks: [hurl('magnetic'), ...spiral(4), fan(3)] },
    { guards: 6, attacks: [summon('well'), ring(14), hurl('magnetic'), fan(5)] },
    { guards: 0, attacks: [charge, ...spiral(5), summon('comets'), ring(16), summon('flare')] },
  ],
];
