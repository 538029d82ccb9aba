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

/** An injection opened an armoured colony's shell. */
export const ShellCracked = defineEvent<{ colony: Entity; player?: number }>('ShellCracked');

/** A colony became two. */
export const Divided = defineEvent<{ at: Vector }>('Divided');

/** A golden colony got away. */
export const Escaped = defineEvent<{ colony: Entity }>('Escaped');

/** The queen took a dose, and lived. */
export const QueenHurt = defineEvent<{ colony: Entity; at: Vector }>('QueenHurt');

/** A friend was injected, poisoned or eaten. */
export const FriendLost = defineEvent<{ friend: Entity }>('FriendLost');

/** A friend lived to the end of its wave. */
export const Spared = defineEvent<{ friend: Entity }>('Spared');

/** The poison was washed out of the dish. */
export const Rinsed = defineEvent<object>('Rinsed');

/** The last wave of the last level was cleared. */
export const Cured = defineEvent<object>('Cured');
