const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

/**
 * Traces a page while `act` runs. All times are milliseconds of its main thread's own processor
 * time, which other programs on the machine don't add to.
 */
export async function trace(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'TimeStamp');
  const events = traceEvents.filter((each) => each.pid === pid && each.tid === tid && each.tts);

  const last = (mark) =>
    events.findLast(({ name, args }) => name === 'TimeStamp' && args.data.message === mark);
  const at = (mark) => last(mark).tts / 1000;
  return {
    start: events.reduce((first, { tts }) => Math.min(first, tts), Infinity) / 1000,
    at,
    /** The time of a mark on the wall's clock, which also counts waiting for other threads. */
    clockAt: (mark) => last(mark).ts / 1000,
    /** How long each event of a kind took, of those that began between two marks. */
    lengths(kind, from, to) {
      const [first, last] = [at(from) * 1000, at(to) * 1000];
      return events
        .filter(({ name, tts, tdur }) => name === kind && tdur && tts >= first && tts < last)
        .map(({ tdur }) => tdur / 1000);
    },
  };
}
