import type { MountContext } from './context';
import { hearFocusLoss } from './focus-loss';
import type { Presenter } from './presenter';

/** Pauses when the player's attention goes elsewhere, and when the picture is lost or turned. */
export function hearInterruptions(context: MountContext, presenter: Presenter): void {
  const { session, root, field, pages, controls, signal } = context;

  function lookAway(): void {
    // In the inspector, what needs no player goes on while the programmer is in the editor.
    // A match goes on in any case, and a menu would only hide it.
    const { loop, source } = session.run;
    if (session.state.driver === 'player' && !loop && !source) session.pause();
  }

  function leave(): void {
    presenter.setAway(true);
    lookAway();
  }

  /** A hidden page may be closed without another word. */
  function hide(): void {
    leave();
    if (!session.state.inspector) session.keepEarnings();
  }

  function comeBack(): void {
    presenter.setAway(document.hidden);
  }

  function changeFullScreen(): void {
    if (pages.front?.page.name === 'options') pages.refresh();
    // The browser keeps the Esc that leaves full screen for itself.
    if (!document.fullscreenElement) lookAway();
  }

  hearFocusLoss(context, lookAway);
  // The input package may prevent a press's default, which is what would have moved the focus.
  field.addEventListener('pointerdown', () => root.focus({ preventScroll: true }));
  root.addEventListener('pointerdown', comeBack);
  // A GPU takes seconds to come back, and nobody can play blind.
  for (const type of ['webglcontextlost', 'contextlost']) {
    field.addEventListener(type, lookAway, { capture: true, signal });
  }
  // Turning a phone moves every control away from the thumbs.
  matchMedia('(orientation: portrait)').addEventListener(
    'change',
    () => controls.device === 'touch' && lookAway(),
    { signal },
  );
  document.addEventListener('fullscreenchange', changeFullScreen, { signal });
  window.addEventListener('blur', leave, { signal });
  window.addEventListener('focus', comeBack, { signal });
  window.addEventListener('pagehide', hide, { signal });
  window.addEventListener('pageshow', comeBack, { signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? hide() : comeBack()), {
    signal,
  });
}
