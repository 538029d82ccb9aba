import { defineEvent, type Entity } from '@playhead/core';

export const Fired = defineEvent<{ by: Entity }>('Fired');

export const ShipArrived = defineEvent<{ ship: Entity }>('ShipArrived');

export const SaucerArrived = defineEvent<{ saucer: Entity }>('SaucerArrived');
