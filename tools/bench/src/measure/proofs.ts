import type { Proof } from '../workloads/trial';

/** How far a figure may be from the expected one. Counts must be equal. */
function slackOf(name: string, expected: number): number {
  // Engines add in different orders, filter edges differently, and let bodies sink in differently.
  if (name === 'places') return 1e-6 * Math.abs(expected);
  if (name === 'approach') return 0.2 * expected;
  if (name.startsWith('shade')) return 8;
  return name === 'height' ? 0.1 * expected : 0;
}

/** Throws unless each figure of a case's proof agrees with the first case's. */
export function checkProof(label: string, proof: Proof, expected: Proof): void {
  for (const [name, value] of Object.entries(proof)) {
    if (!(Math.abs(value - expected[name]) <= slackOf(name, expected[name]))) {
      throw new Error(`${label} does other work: its ${name} is ${value}, not ${expected[name]}`);
    }
  }
}
