import { defineComponent } from '@playhead/core';

/** Tags a level, unturned body that stops only what comes down on its top. */
export const OneWay = defineComponent('OneWay');
