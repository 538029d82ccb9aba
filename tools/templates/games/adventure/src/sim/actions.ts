import { button, chooser, vector } from '@playhead/core';

/** `pick` is the player's answer in a panel: the dialogue, the cards or the bag. */
export const actions = { walk: vector(), shoot: vector(), bag: button(), pick: chooser() };
