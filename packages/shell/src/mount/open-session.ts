import type { Input, Sim } from '@playhead/core';
import { localPlayersOf } from '../players/players';
import { HookList } from '../session/hook-list';
import { InputSource } from '../session/input-source';
import { Records } from '../session/records';
import { RunMaker } from '../session/run-maker';
import { Session } from '../session/session';
import type { MountContext, Services } from './context';

/** Makes the session, and joins its runs to the devices. */
export function openSession(services: Services): MountContext {
  const { game, options, flags, saved, controls, renderer, audio, doublePress } = services;
  const hooks = new HookList();
  const readPlayers = (sim: Sim): readonly Input[] =>
    hooks.input(
      doublePress.filter(controls.sample(sim.world, localPlayersOf(hooks.shell)[0])),
      sim,
    );
  const input = new InputSource(readPlayers, options.createBot);
  function sound({ world }: Sim): void {
    const { screen } = session.state;
    if (screen === 'playing' || screen === 'replay') audio.afterTick(world);
  }
  const runs: RunMaker = new RunMaker(
    game,
    { seed: flags.seed, data: options.data },
    {
      input: (sim) => (session.state.driver === 'bot' ? input.ofBot(sim) : input.ofPlayers(sim)),
      scoreLabel: options.scoreLabel,
      onTick(sim): void {
        renderer.afterTick();
        sound(sim);
      },
      onLateEvents(sim): void {
        renderer.afterLateEvents();
        sound(sim);
      },
      onRollback: (_, tick) => renderer.afterRollback(tick),
      onJump({ world }): void {
        input.reset();
        renderer.show(world);
      },
    },
  );
  const records = new Records(options, saved);
  const session: Session = new Session({ runs, records, input, hooks, demoLevel: flags.level });
  return { ...services, session, runs, input, hooks };
}
