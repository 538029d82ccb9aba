/** In milliseconds. With the frame itself it stays within the five ticks that a frame may hold. */
const REST = 40;

/**
 * Makes a page rest between frames. With no GPU, a game that draws flat out keeps the page so busy
 * that each step of a test waits for several frames.
 */
export function restBetweenFrames(page) {
  return page.addInitScript((rest) => {
    const request = window.requestAnimationFrame;
    const waiting = new Map();
    let lastId = 0;
    let isComing = false;
    function onFrame(now) {
      isComing = false;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    }
    window.requestAnimationFrame = (callback) => {
      if (!isComing) setTimeout(() => request(onFrame), rest);
      isComing = true;
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
  }, REST);
}

/** Plays as someone who has turned the music down, which saves seconds of synthesis. Effects stay. */
export function turnMusicDown(page, id) {
  const data = { muted: false, musicVolume: 0, effectsVolume: 0.8, keys: {} };
  return page.addInitScript(
    ([key, text]) => localStorage.setItem(key, localStorage.getItem(key) ?? text),
    [`playhead:${id}:settings`, JSON.stringify({ format: 1, data })],
  );
}
