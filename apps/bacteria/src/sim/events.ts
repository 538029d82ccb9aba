import { defineEvent, type Entity, type Vector } from '@playhead/core';

/** The player hit a colony. */
export const Injected = defineEvent<{ colony: Entity; at: Vector }>('Injected');

/** The player injected where there is no colony. */
export const Missed = defineEvent<{ at: Vector }>('Missed');

/** A ring of poison destroyed a colony. */
export const Poisoned = defineEvent<{ colony: Entity }>('Poisoned');

/** A colony was taken over `by` an older one. */
export const Consumed = defineEvent<{ colony: Entity; by: Entity }>('Consumed');

/** A colony got its `Warning`. */
export const Warned = defineEvent<{ colony: Entity }>('Warned');

/** A colony reached the limit. */
export const Burst = defineEvent<{ colony: Entity }>('Burst');
