/** Calls `onFrame` with each animation frame's length in seconds, until `signal` aborts. */
export function runFrames(onFrame: (seconds: number) => void, signal: AbortSignal): void {
  let last: number | undefined;
  let request = requestAnimationFrame(function frame(now): void {
    request = requestAnimationFrame(frame);
    const seconds = (now - (last ?? now)) / 1000;
    last = now;
    if (!document.hidden) onFrame(seconds);
  });
  // Time spent hidden is not owed to anyone.
  document.addEventListener(
    'visibilitychange',
    () => {
      last = undefined;
    },
    { signal },
  );
  signal.addEventListener('abort', () => cancelAnimationFrame(request));
}
