import { type Replay, TICKS_PER_SECOND } from '@playhead/core';
import { element, fill, formatted, setText } from '../dom/element';
import { icon } from '../dom/icon';
import { button, iconButton, paintRange, pressable } from '../dom/widgets';
import { type Page, pageElement } from '../screens/page';
import type { Session } from '../session/session';

/** In the order that the button goes through them. */
const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** How far an arrow key moves the scrubber, in ticks. */
const STRIDE = 2 * TICKS_PER_SECOND;
const ENDINGS = { playing: 'Unfinished', won: 'Won', lost: 'Game Over' };

function clockTime(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The bar that works the replay on screen. */
export function viewerPage(session: Session, { status }: Replay): Page {
  const { run } = session;
  const { timeline } = run;
  const result = `${ENDINGS[status.phase]}, score ${formatted(status.score)}`;
  const close = (): void => session.stopWatching();

  const play = pressable('icon-button', [], () => {
    if (run.isPaused && run.sim.tick >= timeline.end) run.seek(timeline.start);
    run.isPaused = !run.isPaused;
  });
  const speed = pressable('small-button speed', [], () => {
    run.speed = SPEEDS[(SPEEDS.indexOf(run.speed) + 1) % SPEEDS.length];
  });
  const takeOver = button('Take Over', () => {
    if (run.hasEnded)
      session.kit.notes.show('The run is over here. Go back a little to take over.');
    else session.resume();
  });
  const scrubber = element('input', 'range', [], {
    type: 'range',
    min: String(timeline.start),
    max: String(timeline.end),
    'aria-label': 'Position',
    'data-stride': String(STRIDE),
  });
  scrubber.addEventListener('input', () => run.seek(scrubber.valueAsNumber));
  scrubber.addEventListener('pointerdown', () => {
    const wasPaused = run.isPaused;
    const drag = new AbortController();
    const release = (): void => {
      // A run that was taken over meanwhile has no bar left to unpause it with.
      if (!run.isLive) run.isPaused = wasPaused;
      drag.abort();
    };
    run.isPaused = true;
    for (const type of ['pointerup', 'pointercancel']) {
      window.addEventListener(type, release, { signal: drag.signal });
    }
  });
  const time = element('span', 'time');
  const caption = element('span');
  let hasWarned = false;

  function update(): void {
    const label = run.isPaused ? 'Play' : 'Pause';
    if (play.getAttribute('aria-label') !== label) {
      play.setAttribute('aria-label', label);
      fill(play, [icon(run.isPaused ? 'play' : 'pause')]);
    }
    setText(speed, `${run.speed}×`);
    speed.setAttribute('aria-label', `Speed ${run.speed}×`);
    const times = `${clockTime(run.sim.tick)} / ${clockTime(timeline.end)}`;
    setText(time, times);
    scrubber.valueAsNumber = run.target ?? run.sim.tick;
    // Kept still while it plays, or a screen reader would read out every second.
    if (run.isPaused || !scrubber.ariaValueText) scrubber.ariaValueText = times;
    paintRange(scrubber);
    setText(caption, run.target === undefined ? result : 'Seeking…');
    const { divergedAt } = timeline;
    if (divergedAt !== undefined && !hasWarned) {
      hasWarned = true;
      session.kit.notes.show(
        `This replay left its recorded course by ${clockTime(divergedAt)} (tick ${divergedAt}). As recorded: ${result}.`,
      );
    }
  }

  update();
  return {
    update,
    onBack: close,
    element: pageElement('viewer', 'Replay', [
      element('div', 'player', [
        element('p', 'caption', [element('b', '', ['Replay ']), caption, time]),
        play,
        scrubber,
        speed,
        takeOver,
        iconButton('Close Replay', 'close', close),
      ]),
    ]),
  };
}
