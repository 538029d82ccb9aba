import type { Actions, EventType, Sim, Status } from '@playhead/core';

/** A list that grows by the payload of each such event, on every tick of this sim from now on. */
export function collectEvents<A extends Actions, S extends Status, T extends object, Payload>(
  sim: Sim<A, S, T>,
  type: EventType<Payload>,
): readonly Payload[] {
  const payloads: Payload[] = [];
  const step = sim.step.bind(sim);
  sim.step = (input) => {
    step(input);
    for (const payload of sim.world.events(type)) payloads.push(payload);
  };
  return payloads;
}
