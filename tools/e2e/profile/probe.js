/**
 * Runs in the page before the game does. It makes every frame count as one tick, however long it
 * took, so that each run does the same work at full quality. It leaves marks in the trace.
 */
export function installProbe() {
  const request = window.requestAnimationFrame.bind(window);
  const start = AudioBufferSourceNode.prototype.start;
  const probe = { frames: 0, hasMusic: false };
  let last;

  window.requestAnimationFrame = (onFrame) =>
    request((now) => {
      if (now !== last) probe.frames++;
      last = now;
      onFrame((probe.frames * 1000) / 60);
    });

  AudioBufferSourceNode.prototype.start = function (...timing) {
    // No effect lasts this long.
    if (!probe.hasMusic && this.buffer?.duration > 4) {
      probe.hasMusic = true;
      console.timeStamp('music');
    }
    start.apply(this, timing);
  };

  /** Marks the end of a frame, once it has been painted. */
  probe.markAfter = async (frames, name) => {
    for (let left = frames; left > 0; left--) await new Promise(request);
    await scheduler.postTask(() => console.timeStamp(name), { priority: 'user-blocking' });
  };

  const loading = new MutationObserver(() => {
    if (!document.querySelector('[data-screen="playing"]')) return;
    loading.disconnect();
    probe.opened = probe.markAfter(1, 'playing');
  });
  loading.observe(document, { subtree: true, attributeFilter: ['data-screen'] });
  window.probe = probe;
}
