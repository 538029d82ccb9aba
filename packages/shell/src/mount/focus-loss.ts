import type { Layout } from './layout';

/**
 * Calls `onLoss` when the focus leaves the game for somewhere else on the page. Where it went to a
 * button that has since been removed, or was lost with one, the game takes it back.
 */
export function hearFocusLoss({ outer, root, signal }: Layout, onLoss: () => void): void {
  /** The last element known to have had the focus, in the game or just after it. */
  let holder: Element | undefined;
  let isPressing = false;

  function judge(): void {
    const focused = document.activeElement;
    // A button does what it does only when the press on it ends.
    if (
      !holder ||
      signal.aborted ||
      (isPressing && focused?.matches('button') && !outer.contains(focused))
    )
      return;
    const wasRemoved = focused === document.body && !holder.isConnected;
    holder = undefined;
    if (wasRemoved) root.focus({ preventScroll: true });
    else if (!outer.contains(focused)) onLoss();
  }

  /** The focus is still on its way. Acting now would pull it back from wherever it is going. */
  function judgeSoon(last: EventTarget | null): void {
    holder = last instanceof Element ? last : undefined;
    setTimeout(judge);
  }

  function endPress(): void {
    isPressing = false;
    if (holder) setTimeout(judge);
  }

  outer.addEventListener('focusout', ({ target, relatedTarget }) => {
    if (!outer.contains(relatedTarget as Node | null)) judgeSoon(relatedTarget ?? target);
  });
  // Not every browser sends `focusout` for an element that is removed.
  outer.addEventListener('click', ({ target }) => judgeSoon(target), { capture: true });
  const everywhere = { signal, capture: true };
  window.addEventListener(
    'pointerdown',
    () => {
      isPressing = true;
    },
    everywhere,
  );
  window.addEventListener('pointerup', endPress, everywhere);
  window.addEventListener('pointercancel', endPress, everywhere);
}
