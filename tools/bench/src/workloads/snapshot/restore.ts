import { swarmCircles } from '../swarm/circles';
import { createSwarm, proofOf } from '../swarm/playhead';
import type { Trial } from '../trial';

export function createTrial(n: number): Trial {
  const field = swarmCircles(n);
  const sim = createSwarm(field);
  sim.step();
  const snapshot = sim.snapshot();
  sim.step();
  return {
    tick: () => sim.restore(snapshot),
    rest: () => sim.step(),
    proof: () => proofOf(sim, field),
  };
}
