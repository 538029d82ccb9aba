import { TICKS_PER_SECOND } from '@playhead/core';
import type { Page } from '../api/page';
import type { Playback } from '../api/runs';
import type { Shell } from '../api/shell';
import { element, fill, setText } from '../dom/element';
import { icon } from '../dom/icon';
import { iconButton, paintRange, pressable } from '../dom/widgets';
import { clockTime } from '../languages/clock-time';
import { entryButton, isEntry } from '../menus/items';

/** In the order that the button goes through them. */
const SPEEDS = [1, 2, 4, 8, 0.25, 0.5];
/** How far an arrow key moves the scrubber, in ticks. */
const STRIDE = 2 * TICKS_PER_SECOND;
/** While it plays, the bar moves once in so many ticks, since each move costs a layout. */
const BETWEEN_MOVES = 5;

/** The bar that works the replay on screen. */
export function viewerPage(shell: Shell, playback: Playback): Page {
  const { sim, words, note } = shell;
  const { phase, score } = playback.replay.status;
  const result = playback.isChanged
    ? words('replay.changed')
    : words(`replay.result.${phase}`, { score });

  const play = pressable('icon-button', [], () => {
    if (playback.isPaused && sim.tick >= playback.end) playback.seek(playback.start);
    playback.isPaused = !playback.isPaused;
  });
  const speed = pressable('small-button speed', [], () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
  });
  const takeOver = {
    id: 'take-over',
    label: words('replay.takeOver'),
    onSelect: () => playback.takeOver() || note(words('replay.isOver')),
  };
  const choices = shell
    .menu('viewer', [takeOver])
    .filter(isEntry)
    .map((entry) => entryButton(entry, 'button', words));
  const scrubber = element('input', 'range', [], {
    type: 'range',
    min: String(playback.start),
    max: String(playback.end),
    'aria-label': words('replay.position'),
    'data-stride': String(STRIDE),
  });
  scrubber.addEventListener('input', () => playback.seek(scrubber.valueAsNumber));
  scrubber.addEventListener('pointerdown', () => {
    const wasPaused = playback.isPaused;
    const drag = new AbortController();
    const release = (): void => {
      // A run that was taken over meanwhile has no bar left to unpause it with.
      if (scrubber.isConnected) playback.isPaused = wasPaused;
      drag.abort();
    };
    playback.isPaused = true;
    for (const type of ['pointerup', 'pointercancel']) {
      window.addEventListener(type, release, { signal: drag.signal });
    }
  });
  const time = element('span', 'time');
  const caption = element('span');
  let hasWarned = false;
  let shownSpeed: number | undefined;
  let shownPaused: boolean | undefined;
  let shownTick = Number.NaN;

  function update(): void {
    const isSteady = !playback.isPaused && !shownPaused && playback.speed === shownSpeed;
    const isNear = sim.tick >= shownTick && sim.tick < shownTick + BETWEEN_MOVES;
    if (isSteady && isNear && playback.target === undefined) return;
    shownTick = playback.target === undefined ? sim.tick : Number.NaN;
    if (playback.isPaused !== shownPaused) {
      shownPaused = playback.isPaused;
      play.setAttribute('aria-label', words(playback.isPaused ? 'replay.play' : 'pause'));
      fill(play, [icon(playback.isPaused ? 'play' : 'pause')]);
    }
    if (playback.speed !== shownSpeed) {
      shownSpeed = playback.speed;
      setText(speed, `${words.text(playback.speed)}×`);
      speed.setAttribute('aria-label', words('replay.speed', { speed: playback.speed }));
    }
    const times = `${clockTime(sim.tick)} / ${clockTime(playback.end)}`;
    setText(time, times);
    scrubber.valueAsNumber = playback.target ?? sim.tick;
    // Kept still while it plays, or a screen reader would read out every second.
    if (playback.isPaused || !scrubber.ariaValueText) scrubber.ariaValueText = times;
    paintRange(scrubber);
    setText(caption, playback.target === undefined ? result : words('replay.seeking'));
    const { divergedAt } = playback;
    if (divergedAt !== undefined && !hasWarned) {
      hasWarned = true;
      const time = clockTime(divergedAt);
      note(words('replay.diverged', { time, tick: String(divergedAt), result }));
    }
  }

  update();
  return {
    update,
    name: 'viewer',
    title: words('replay.title'),
    onBack: playback.close,
    layout: [
      element('div', 'player', [
        element('p', 'caption', [
          element('b', '', [`${words('replay.title')} `]),
          playback.name && element('bdi', '', [`${playback.name} `]),
          caption,
          time,
        ]),
        play,
        scrubber,
        speed,
        element('div', 'player-choices', choices),
        iconButton(words('replay.close'), 'close', playback.close),
      ]),
    ],
  };
}
