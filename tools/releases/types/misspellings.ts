// Each wrong line follows the right one that it differs from. If it compiles, the unused
// `@ts-expect-error` fails the type check.

import { createSim, defineGame, Position, type ReadonlyWorld } from '@playhead/core';
import { defineBindings } from '@playhead/input';
import { Body } from '@playhead/physics';
import type { Stage } from '@playhead/render';
import { tap } from '@playhead/testing';
import { actions, Cart, game, Honked } from '../1/programs/core';

declare const stage: Stage;
declare const view: ReadonlyWorld;
const sim = createSim(game);
const { world } = sim;
const cart = world.spawn(Cart);

Cart({ fuel: 1 });
// @ts-expect-error: a field, when filled in
Cart({ feul: 1 });

world.get(cart, Cart).fuel;
// @ts-expect-error: a field, when read
world.get(cart, Cart).feul;

world.store(Position).x[cart] = 1;
// @ts-expect-error: a field of a store
world.store(Position).z[cart] = 1;

Body({ kind: 'static' });
// @ts-expect-error: a choice
Body({ kind: 'Static' });

sim.step({ honk: true });
// @ts-expect-error: an action, as input
sim.step({ hnok: true });

sim.step({ move: 1 });
// @ts-expect-error: an axis given a button's value
sim.step({ move: true });

tap(sim, { honk: true });
// @ts-expect-error: an action, in a test
tap(sim, { hnok: true });

world.input.held(actions.honk);
// @ts-expect-error: an axis read as a button
world.input.held(actions.move);

world.input.held(game.actions.honk);
// @ts-expect-error: an action, when read
world.input.held(game.actions.hnok);

defineBindings(actions, { honk: { label: 'Honk' } });
// @ts-expect-error: an action, when bound
defineBindings(actions, { hnok: { label: 'Honk' } });

world.emit(Honked, { times: 1 });
// @ts-expect-error: an event's member, when emitted
world.emit(Honked, { tmies: 1 });

world.events(Honked)[0].times;
// @ts-expect-error: an event's member, when read
world.events(Honked)[0].tmies;

stage.on(Honked, ({ times }) => times);
// @ts-expect-error: an event's member, when heard
stage.on(Honked, ({ tmies }) => tmies);

world.events(Honked);
// @ts-expect-error: an event named by text
world.events('Honkde');

createSim(game, { tuning: { cart: { speed: 1 } } });
// @ts-expect-error: a tuning value
createSim(game, { tuning: { cart: { sped: 1 } } });

sim.status().honks;
// @ts-expect-error: a member of the status
sim.status().hnoks;

defineGame({ id: 'a', systems: { control: [] } });
// @ts-expect-error: a phase
defineGame({ id: 'a', systems: { contorl: [] } });

world.despawn(cart);
// @ts-expect-error: a write to a world that is only watched
view.despawn(cart);
