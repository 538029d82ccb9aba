import { defineEvent, type Entity, type Vector } from '@playhead/core';

/** A player hit a colony. `player` is given where there are several. */
export const Injected = defineEvent<{ colony: Entity; at: Vector; player?: number }>('Injected');

/** A player injected where there is no colony. */
export const Missed = defineEvent<{ at: Vector; player?: number }>('Missed');

/** A ring of poison destroyed a colony. */
export const Poisoned = defineEvent<{ colony: Entity }>('Poisoned');

/** A colony was taken over `by` an older one. */
export const Consumed = defineEvent<{ colony: Entity; by: Entity }>('Consumed');

/** A colony got its `Warning`. */
export const Warned = defineEvent<{ colony: Entity }>('Warned');

/** A colony reached the limit. */
export const Burst = defineEvent<{ colony: Entity }>('Burst');
