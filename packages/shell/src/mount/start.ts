import type { Shell } from '../api/shell';
import { runFrames } from '../loop/frames';
import { isInPlay } from '../machine/machine';
import { applySettings } from './apply-settings';
import { hearCommands } from './commands';
import type { MountContext, Services } from './context';
import { createShell } from './create-shell';
import { exposeDebugHandle } from './debug-handle';
import type { HotMount } from './hot-reload';
import { InspectorLink } from './inspector-link';
import { hearInterruptions } from './interruptions';
import { pageSetting } from './layout';
import { openSession } from './open-session';
import { Presenter } from './presenter';
import { hearDrops, ReplayLinks } from './replay-sources';
import { showScreens } from './show-screens';

function showFirstScreen({ session, options, flags }: MountContext, shell: Shell): void {
  const skipsTitle =
    options.straightToPlay === 'offline' &&
    pageSetting('offline') !== undefined &&
    !shell.menu('title', []).some(({ id }) => id === 'continue');
  if (flags.play || skipsTitle) shell.play({ level: flags.level });
  else session.showTitle();
}

/** Wires a loaded game together and sets it going. `onShell` hears as soon as it can be controlled. */
export async function start(
  services: Services,
  hot: HotMount,
  onShell: (shell: Shell) => void,
): Promise<void> {
  const context = openSession(services);
  const { session, hooks, options, flags, signal } = context;
  const shell = createShell(context, applySettings(context));
  hooks.shell = shell;
  const extending = (options.extensions ?? []).flatMap((extend) => (extend ? [extend(shell)] : []));
  // The world is made, and the extensions open their stores, while the picture is on its way.
  const [extensions] = await Promise.all([Promise.all(extending), context.presentable]);
  signal.throwIfAborted();
  hooks.add(...extensions, options);

  const presenter = new Presenter(context, shell);
  const inspector = new InspectorLink(context, () => shell.restart());
  const links = new ReplayLinks(shell);
  const runPadCommands = hearCommands(context, shell);
  showScreens(context, shell);
  hearInterruptions(context, presenter);
  hearDrops(context, shell);
  signal.addEventListener('abort', () => {
    session.onChange = undefined;
    if (isInPlay(session.state)) session.dispatch({ type: 'pause' });
    session.keepEarnings();
  });

  /** One animation frame: commands, ticks, then picture and sound. */
  function frame(seconds: number): void {
    try {
      runPadCommands();
      // The player can't play what they can't see.
      if (!context.renderer.isLoading) session.advance(seconds);
      hooks.notify((each) => each.onFrame?.(shell));
      // A hook may have unmounted the game.
      if (signal.aborted) return;
      presenter.pace(seconds);
      presenter.present(seconds);
      inspector.update();
      links.update();
    } catch (error) {
      if (shell.screen !== 'error') session.fail(session.run.crashOf(error));
    }
  }

  hooks.notify((each) => each.onReady?.(shell));
  const isCarried = hot.carryInto(context, inspector);
  // A hook may have started a run already.
  if (shell.screen === 'loading' && !session.state.next) showFirstScreen(context, shell);
  onShell(shell);
  if (flags.debug) exposeDebugHandle(context, presenter, frame);
  const frames = new AbortController();
  signal.addEventListener('abort', () => frames.abort());
  runFrames(frame, frames.signal);
  const devices = context.loaded.catch((error: unknown) => {
    // There is no game without them, so the screens stand still under the failure's own.
    frames.abort();
    session.onChange = undefined;
    context.audio.set({ suspended: true });
    context.controls.enabled = false;
    throw error;
  });
  await Promise.all([devices, isCarried || links.follow()]);
}
