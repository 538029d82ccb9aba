import type { Playback } from '../api/runs';
import type { Session } from '../session/session';

/** The controls of the replay on screen. While the inspector is open, it has them. */
export function playbackOf(session: Session): Playback | undefined {
  const { run, screen, inspector } = session.state;
  const { replay, timeline } = run;
  if (screen !== 'replay' || inspector || !replay) return undefined;
  return {
    replay,
    name: run.playerName,
    start: timeline.start,
    end: timeline.end,
    isChanged: timeline.edits.length > 0,
    get target(): number | undefined {
      return run.target;
    },
    get divergedAt(): number | undefined {
      return timeline.divergedAt;
    },
    get isPaused(): boolean {
      return run.isPaused;
    },
    set isPaused(isPaused) {
      run.isPaused = isPaused;
    },
    get speed(): number {
      return run.speed;
    },
    set speed(speed) {
      run.speed = speed;
    },
    seek: (tick) => run.seek(tick),
    takeOver(): boolean {
      if (!run.hasEnded) session.takeOver();
      return !run.hasEnded;
    },
    close: () => session.closeReplay(),
  };
}
