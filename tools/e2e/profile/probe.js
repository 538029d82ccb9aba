/**
 * Runs in the page before the game does. It makes every frame count as one tick, however long it
 * took, so that each run does the same work at full quality. It leaves marks in the trace.
 */
export function installProbe() {
  const LONGEST_EFFECT_SECONDS = 4;
  const request = window.requestAnimationFrame.bind(window);
  const start = AudioBufferSourceNode.prototype.start;
  const probe = { frames: 0, hasMusic: false, fromWorker: 0 };
  let last;

  window.requestAnimationFrame = (onFrame) =>
    request((now) => {
      if (now !== last) probe.frames++;
      last = now;
      onFrame((probe.frames * 1000) / 60);
    });

  AudioBufferSourceNode.prototype.start = function (...timing) {
    if (!probe.hasMusic && this.loop && this.buffer?.duration > LONGEST_EFFECT_SECONDS) {
      probe.hasMusic = true;
      console.timeStamp('music');
    }
    start.apply(this, timing);
  };

  let lastEffect;
  function markIfEffect(length) {
    if (length / 48_000 > LONGEST_EFFECT_SECONDS) return;
    lastEffect = { frame: probe.frames, time: performance.now() };
    console.timeStamp('effect');
  }
  // An effect is ready when the worker delivers it, or else when its buffer is made.
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => {
        probe.fromWorker += data.length;
        for (const [, { left }] of data) markIfEffect(left.length);
      });
    }
  };
  window.AudioBuffer = class extends AudioBuffer {
    constructor(options) {
      super(options);
      if (probe.fromWorker === 0) markIfEffect(options.length);
    }
  };
  /** Effects are made one after another, so they are all there once no new one has come for a while. */
  const hasEffects = () =>
    lastEffect && probe.frames > lastEffect.frame + 5 && performance.now() > lastEffect.time + 1000;
  probe.hearSound = async () => {
    while (!(probe.hasMusic && hasEffects())) await new Promise((done) => setTimeout(done, 100));
  };
  addEventListener('keydown', () => console.timeStamp('key'), { capture: true, once: true });

  /** Marks the end of a frame, once it has been painted. */
  probe.markAfter = async (frames, name) => {
    for (let left = frames; left > 0; left--) await new Promise(request);
    await scheduler.postTask(() => console.timeStamp(name), { priority: 'user-blocking' });
  };

  const loading = new MutationObserver(() => {
    const root = document.querySelector('[data-screen="playing"], [data-screen="title"]');
    if (!root) return;
    loading.disconnect();
    probe.opened = probe.markAfter(1, root.dataset.screen);
    // Polling for this would run Playwright's own scripts on the thread that is being timed.
    probe.opened.then(() => console.debug('opened'));
    probe.warmed = probe.markAfter(30, 'warm');
  });
  loading.observe(document, { subtree: true, attributeFilter: ['data-screen'] });
  window.probe = probe;
}
