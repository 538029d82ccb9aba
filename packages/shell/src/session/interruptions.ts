import type { Session } from './session';

/** Pauses on Esc, when the player's attention goes elsewhere, and when the picture is lost. */
export function hearInterruptions(session: Session): void {
  const { root, outer, menus, field, renderer, signal } = session.kit;

  function lookAway(): void {
    // In the inspector, what needs no player goes on while the programmer is in the editor.
    const { loop, isLive, isDemo } = session.run;
    if (!loop && isLive && !isDemo) session.pause();
  }

  function leave(): void {
    session.presenter.setAway(true);
    lookAway();
  }

  function comeBack(): void {
    session.presenter.setAway(document.hidden);
  }

  root.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.repeat) return;
    event.preventDefault();
    if (session.screen === 'playing') session.pause();
    else menus.back();
  });
  outer.addEventListener('focusout', ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && outer.contains(relatedTarget)) return;
    // The focus is still on its way. Pausing now would pull it back from wherever it is going.
    setTimeout(() => {
      if (!signal.aborted && !outer.contains(document.activeElement)) lookAway();
    });
  });
  // The input package may prevent a press's default, which is what would have moved the focus.
  field.addEventListener('pointerdown', () => root.focus({ preventScroll: true }));
  root.addEventListener('pointerdown', comeBack);
  // A GPU takes seconds to come back, and nobody can play blind.
  for (const type of ['webglcontextlost', 'contextlost']) {
    renderer.canvas.addEventListener(type, lookAway, { signal });
  }
  window.addEventListener('blur', leave, { signal });
  window.addEventListener('focus', comeBack, { signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : comeBack()), {
    signal,
  });
}
