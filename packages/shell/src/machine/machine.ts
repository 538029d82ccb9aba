/** Which screen is up. The root element's `data-screen` says the same. */
export type Screen =
  'loading' | 'title' | 'playing' | 'paused' | 'over' | 'replay' | 'error' | 'goodbye';

/** Where the shell stands. `R` is a run, which the machine passes about and never looks into. */
export interface State<R> {
  readonly screen: Screen;
  /** The run on screen. */
  readonly run: R;
  /** Where its input comes from. */
  readonly driver: 'bot' | 'player' | 'replay';
  /** Whether the player's run has been won or lost. Its last moments still show as `playing`. */
  readonly isOver: boolean;
  /** Whether play is about to go on, after a count of three. */
  readonly isCounting: boolean;
  /** The player's run, while a replay is shown in its place. */
  readonly aside?: { readonly run: R; readonly isOver: boolean };
  /** A run that starts once something else has finished, such as a question or an advert. */
  readonly next?: R;
  /** Set while the inspector is open, with the state that it opened over. */
  readonly inspector?: { readonly covered: State<R> };
}

/** Something that happened, or that somebody asks for. */
export type ShellEvent<R> =
  | { readonly type: 'title' | 'request' | 'watch'; readonly run: R }
  | { readonly type: 'start'; readonly run: R; readonly isCounting: boolean }
  | { readonly type: 'cancel'; readonly run: R }
  | { readonly type: 'carry' | 'branch'; readonly run: R; readonly driver: State<R>['driver'] }
  | { readonly type: 'resume'; readonly isCounting: boolean }
  | { readonly type: 'pause' | 'counted' | 'end' | 'showEnding' | 'quit' | 'fail' }
  | { readonly type: 'takeOver' | 'closeReplay' | 'inspect' | 'closeInspector' };

/** The state while the game loads, with the run that will play behind the title. */
export function initialState<R>(run: R): State<R> {
  return { screen: 'loading', run, driver: 'bot', isOver: false, isCounting: false };
}

/** Whether time passes for the run on screen. */
export function isMoving({ screen, isCounting }: State<unknown>): boolean {
  return !isCounting && ['title', 'playing', 'over', 'replay'].includes(screen);
}

/** Whether a person is playing. */
export function isInPlay({ screen, isOver }: State<unknown>): boolean {
  return screen === 'playing' && !isOver;
}

/** The run that belongs to the player, on screen or set aside. */
export function playersRun<R>({ driver, run, aside }: State<R>): R | undefined {
  return driver === 'player' ? run : aside?.run;
}

/** The screen on which a run shows with no menu over it. */
function uncovered(driver: State<unknown>['driver']): Screen {
  return driver === 'player' ? 'playing' : 'replay';
}

function withRun<R>({ inspector }: State<R>, run: R, driver: State<R>['driver']): State<R> {
  const isTitle = driver === 'bot' && !inspector;
  return {
    screen: isTitle ? 'title' : uncovered(driver),
    run,
    driver,
    isOver: false,
    isCounting: false,
    inspector,
  };
}

function paused<R>(state: State<R>): State<R> {
  if (!isInPlay(state) || state.inspector) return state;
  return { ...state, screen: 'paused', isCounting: false };
}

function watching<R>(state: State<R>, replay: R): State<R> {
  const { run, driver, screen, isOver } = state;
  const aside = driver === 'player' && screen !== 'error' ? { run, isOver } : state.aside;
  return { ...withRun(state, replay, 'replay'), aside };
}

function backFromReplay<R>(state: State<R>): State<R> {
  if (!state.aside || state.screen !== 'replay' || state.inspector) return state;
  const { run, isOver } = state.aside;
  return { ...withRun(state, run, 'player'), screen: isOver ? 'over' : 'paused', isOver };
}

function inspecting<R>(state: State<R>): State<R> {
  if (state.inspector) return state;
  return {
    ...state,
    screen: uncovered(state.driver),
    // The run may now be rewound, so its end is noticed afresh once the inspector has closed.
    isOver: false,
    isCounting: false,
    next: undefined,
    inspector: { covered: state },
  };
}

function afterInspecting<R>(state: State<R>): State<R> {
  if (!state.inspector) return state;
  const { run, driver, screen, isOver, isCounting } = state.inspector.covered;
  const isSameRun = run === state.run && driver === state.driver;
  // An error is shown again by whoever finds that it still stands.
  const returns = isSameRun && screen !== 'error' && state.screen !== 'error';
  const closed = { ...state, ...(returns && { screen, isOver, isCounting }), inspector: undefined };
  return state.next ? paused(closed) : closed;
}

/** The state after an event. One that makes no sense where it comes gives back the very same state. */
export function transition<R>(state: State<R>, event: ShellEvent<R>): State<R> {
  const { screen, next } = state;
  switch (event.type) {
    case 'title':
      return withRun(state, event.run, 'bot');
    case 'request':
      return next ? state : { ...paused(state), next: event.run };
    case 'cancel':
      if (next !== event.run) return state;
      return { ...state, screen: screen === 'loading' ? 'title' : screen, next: undefined };
    case 'start':
      if (next !== event.run) return state;
      return { ...withRun(state, event.run, 'player'), isCounting: event.isCounting };
    case 'carry':
      return { ...withRun(state, event.run, event.driver), screen: uncovered(event.driver) };
    case 'branch':
      if (!state.inspector) return state;
      return { ...withRun(state, event.run, event.driver), aside: state.aside };
    case 'pause':
      return paused(state);
    case 'resume':
      if (screen !== 'paused' || next) return state;
      return { ...state, screen: 'playing', isCounting: event.isCounting };
    case 'counted':
      return state.isCounting ? { ...state, isCounting: false } : state;
    case 'end':
      if (!isInPlay(state) || state.inspector) return state;
      return { ...state, isOver: true, isCounting: false };
    case 'showEnding':
      return screen === 'playing' && state.isOver ? { ...state, screen: 'over' } : state;
    case 'watch':
      return watching(state, event.run);
    case 'closeReplay':
      return backFromReplay(state);
    case 'takeOver':
      return screen === 'replay' || state.inspector ? withRun(state, state.run, 'player') : state;
    case 'inspect':
      return inspecting(state);
    case 'closeInspector':
      return afterInspecting(state);
    case 'quit':
      return screen === 'title' ? { ...state, screen: 'goodbye', next: undefined } : state;
    case 'fail':
      return { ...state, screen: 'error', isCounting: false, next: undefined };
  }
}
