import { choice, defineComponent, defineModes, defineResource, text } from '@playhead/core';

/** Each place is the level of the same name in `assets/world.ldtk`. */
export const Place = defineModes('Place', { Glade: {}, Barrow: {} });

const frozen = { stopsTime: true };
export const Menu = defineModes('Menu', { closed: {}, talk: frozen, bag: frozen, gift: frozen });

export const ITEMS = ['potion', 'key'] as const;
export const GIFTS = ['fan', 'haste', 'heart'] as const;

/** How many the hero has of each item, and of each gift. */
export const Owned = defineResource('Owned', { potion: 0, key: 0, fan: 0, haste: 0, heart: 0 });
export const Talk = defineResource('Talk', { line: 'plea' as 'plea' | 'thanks' | 'advice' });

/** `tag` names the animation in `assets/sprites.json`. */
export const Look = defineComponent('Look', { tag: text() });
export const Hero = defineComponent('Hero', { facing: choice('down', 'up', 'left', 'right') });
export const Crystal = defineComponent('Crystal');
export const Spark = defineComponent('Spark');
export const Keeper = defineComponent('Keeper');
export const Gate = defineComponent('Gate');
export const Potion = defineComponent('Potion');
