import { Status, ReadonlyWorld, Replay, Actions, Bot, DataSchema, Input, Game, ReadonlySim, RunStart, TickInput, Sim, Action } from '@playhead/core';
import { LocalText, Translator, Translation, InputLanguage, Bindings, Device, Controls, KeyOverrides } from '@playhead/input';
import { SoundDesign, InterfaceSound } from '@playhead/audio';
import { Scene } from '@playhead/render';
import { MatchOptions } from '@playhead/net';

type MenuIcon = 'pause' | 'play' | 'close' | 'save' | 'open' | 'link' | 'sliders' | 'star' | 'tick' | 'help' | 'grid' | 'trophy';
interface MenuEntry {
    readonly id: string;
    readonly label: LocalText;
    readonly detail?: LocalText;
    readonly icon?: MenuIcon;
    onSelect(): void;
}
interface MenuControl<V extends SettingValue = SettingValue> {
    readonly id: string;
    readonly label: LocalText;
    readonly value: V;
    readonly choices?: Readonly<Record<string, LocalText>>;
    onChange(value: V): void;
}
type SettingValue = boolean | number | string;
type MenuItem = MenuEntry | MenuControl;
type MenuName = 'title' | 'pause' | 'ending' | 'options' | 'viewer';
type PagePart = LocalText | MenuItem | HTMLElement | false | undefined;
interface Page {
    readonly name: string;
    readonly title: LocalText;
    readonly body?: readonly PagePart[];
    readonly footer?: readonly MenuEntry[];
    readonly layout?: readonly HTMLElement[];
    readonly description?: LocalText;
    readonly focus?: string;
    readonly isSudden?: boolean;
    onBack?(): void;
    onKey?(code: string): boolean;
    update?(): void;
}

declare const boardsEnglish: {
    readonly 'boards.title': 'Leaderboards';
    readonly 'boards.short': 'Boards';
    readonly 'boards.post': 'Post Score';
    readonly 'boards.name': 'Your name';
    readonly 'boards.names': 'Your names';
    readonly 'boards.public': 'Everyone will see this name, and can watch the run. You can remove it later.';
    readonly 'boards.space': 'Space';
    readonly 'boards.erase': 'Erase';
    readonly 'boards.checking': 'Checking your run…';
    readonly 'boards.waiting': 'Waiting to be sent';
    readonly 'boards.kept': 'Your run is kept, and will be sent when it can be, even if you close this page and come back.';
    readonly 'boards.keptWhileOpen': 'Your run will be sent when it can be. Keep this page open until then.';
    readonly 'boards.tooMany': '{count} runs are waiting to be sent already. Discard one under Your Runs.';
    readonly 'boards.tryNow': 'Try Now';
    readonly 'boards.notPosted': 'Not Posted';
    readonly 'boards.posted': 'Your score of {score} is on the board, at rank {rank}.';
    readonly 'boards.rank': 'Rank {rank}';
    readonly 'boards.rankOf': 'Rank {rank} of {total}';
    readonly 'boards.allTime': 'All time';
    readonly 'boards.allTimeRank': 'Rank {rank} of all time';
    readonly 'boards.today': 'Today';
    readonly 'boards.yesterday': 'Yesterday';
    readonly 'boards.players': {
        readonly one: 'One player';
        readonly other: '{count} players';
    };
    readonly 'boards.previous': 'Previous';
    readonly 'boards.next': 'Next';
    readonly 'boards.loading': 'Loading…';
    readonly 'boards.empty': 'Nobody is on this board yet. Be the first.';
    readonly 'boards.you': 'you';
    readonly 'boards.own': 'Your Runs';
    readonly 'boards.watch': 'Watch';
    readonly 'boards.race': 'Race';
    readonly 'boards.noRace': 'A run of several players can be watched, but not raced.';
    readonly 'boards.remove': 'Remove';
    readonly 'boards.discard': 'Discard';
    readonly 'boards.askRemove': 'Remove this run?';
    readonly 'boards.removed': 'The run is removed.';
    readonly 'boards.error.unreachable': 'The server can’t be reached.';
    readonly 'boards.error.busy': 'The server is busy.';
    readonly 'boards.error.name': 'A name needs from 1 to 24 characters that can be shown.';
    readonly 'boards.error.version': 'This run is from another version of the game. Reload the page to play the newest.';
    readonly 'boards.error.copy': 'Somebody has already posted this run.';
    readonly 'boards.error.tooLarge': 'The run is too long for a board: the limit is two hours, and 2 MB.';
    readonly 'boards.error.refused': 'The run doesn’t count: {cause}';
    readonly 'boards.error.unknown': 'The server has no such board or run. It may have been removed.';
    readonly 'boards.error.notYours': 'That run was posted from another device.';
    readonly 'boards.error.invalid': 'The server refused: {cause}';
};

declare const dailyEnglish: {
    readonly 'daily.title': 'Daily Run';
    readonly 'daily.tag': 'Daily';
    readonly 'daily.today': 'Today: {score}';
    readonly 'daily.streak': {
        readonly one: '1-day streak';
        readonly other: '{count}-day streak';
    };
    readonly 'daily.points': {
        readonly one: '1 point';
        readonly other: '{count} points';
    };
    readonly 'daily.tries': {
        readonly one: 'first try';
        readonly other: 'best of {count} tries';
    };
    readonly 'daily.share': 'Share Result';
    readonly 'daily.send': 'Send';
    readonly 'daily.copy': 'Copy';
    readonly 'daily.copied': 'The result is copied. Paste it into a chat.';
    readonly 'daily.copyRefused': 'The browser refused to copy. The result is selected: copy it by hand.';
    readonly 'daily.again': 'Try Again';
    readonly 'daily.next': 'Everyone plays the same run today. The next is in {hours} h {minutes} min.';
};

declare const ghostsEnglish: {
    readonly 'ghost.raceBest': 'Race Your Best';
    readonly 'ghost.race': 'Race';
    readonly 'ghost.again': 'Race Again';
    readonly 'ghost.own': 'Your ghost';
    readonly 'ghost.unnamed': 'Ghost';
    readonly 'ghost.won': 'You won by {points}';
    readonly 'ghost.lost': 'You lost by {points}';
    readonly 'ghost.tied': 'A tie';
    readonly 'ghost.show': 'Show your ghost';
    readonly 'ghost.diverged': 'The game has changed since the ghost’s run, so the ghost has gone.';
};

declare const localEnglish: {
    readonly 'local.title': 'Play Together';
    readonly 'local.players': 'Players';
    readonly 'local.start': 'Start';
    readonly 'local.leave': 'Leave';
    readonly 'local.free': 'Press a button to join';
    readonly 'local.invite': 'Join with';
    readonly 'local.click': 'Click here';
    readonly 'local.tooFew': {
        readonly one: 'One more player must join.';
        readonly other: '{count} more players must join.';
    };
    readonly 'local.unplugged': '{name}’s gamepad is disconnected';
    readonly 'local.plugIn': 'Plug in a gamepad, or join another way';
    readonly 'local.leftKeys': 'Left keys';
    readonly 'local.rightKeys': 'Right keys';
    readonly 'local.mouse': 'Mouse';
    readonly 'local.pad': 'Gamepad {number}';
    readonly 'local.keys': 'Keys';
    readonly 'local.buttons': 'Buttons';
    readonly 'local.buttonsOf': '{name}’s Buttons';
    readonly 'local.reset': 'Reset Buttons';
    readonly 'local.listening': 'Press a button…';
    readonly 'local.reserved': 'Start and the directions can’t be given to an action.';
    readonly 'local.otherHalf': 'The other half of the keyboard uses {key} for {action}.';
    readonly 'local.modifier': '{key} would turn the other player’s keys into shortcuts.';
};

declare const onlineEnglish: {
    readonly 'online.title': 'Play Online';
    readonly 'online.name': 'Your name';
    readonly 'online.players': 'Players';
    readonly 'online.quick': 'Quick Match';
    readonly 'online.quickAbout': 'Play with whoever is waiting';
    readonly 'online.invite': 'Invite Friends';
    readonly 'online.inviteAbout': 'Open a room, and send them its link';
    readonly 'online.code': 'Room code';
    readonly 'online.spell': 'Choose its letters';
    readonly 'online.space': 'Space';
    readonly 'online.erase': 'Erase';
    readonly 'online.join': 'Join';
    readonly 'online.watch': 'Watch';
    readonly 'online.joining': 'Joining…';
    readonly 'online.room': 'Room';
    readonly 'online.waitingFor': {
        readonly one: 'Waiting for one more player';
        readonly other: 'Waiting for {count} more players';
    };
    readonly 'online.waitingForReady': 'It starts when everyone is ready';
    readonly 'online.you': '{name} (you)';
    readonly 'online.freeSeat': 'Free seat';
    readonly 'online.ready': 'Ready';
    readonly 'online.notReady': 'Not ready';
    readonly 'online.unready': 'Wait';
    readonly 'online.away': 'Away';
    readonly 'online.good': 'Good connection';
    readonly 'online.fair': 'Fair connection';
    readonly 'online.poor': 'Poor connection';
    readonly 'online.watchers': {
        readonly one: 'One watching';
        readonly other: '{count} watching';
    };
    readonly 'online.leave': 'Leave';
    readonly 'online.goesOn': 'The match has not stopped';
    readonly 'online.rematch': 'Rematch';
    readonly 'online.rematchAsked': '{ready} of {all} ready';
    readonly 'online.waiting': 'Slow connection…';
    readonly 'online.reconnecting': 'Reconnecting…';
    readonly 'online.watching': 'Watching';
    readonly 'online.desync': 'The players’ games have differed since tick {tick}, in {parts}. The pause menu saves a replay that shows it.';
    readonly 'online.closed': 'Disconnected';
    readonly 'online.goOn': 'Go On';
    readonly 'online.reload': 'Reload';
    readonly 'online.version': 'The server has another version of the game. Reload the page to play.';
    readonly 'online.unknownRoom': 'There is no room with that code. It may have closed.';
    readonly 'online.full': 'That room is full.';
    readonly 'online.busy': 'The server is busy. Try again in a minute.';
    readonly 'online.unreachable': 'The server can’t be reached.';
    readonly 'online.stopped': 'The server has stopped. When it is back, you can all go on from here in a new room.';
    readonly 'online.expired': 'The room was open too long, and has closed.';
    readonly 'online.replaced': 'You have joined this room from another tab.';
    readonly 'online.invalid': 'The server refused: {cause}';
    readonly 'online.crashed': 'The game has failed: {cause}';
};

declare const shellEnglish: {
    readonly play: 'Play';
    readonly continue: 'Continue';
    readonly continueAtLevel: 'Continue: Level {level}';
    readonly levelSelect: 'Level Select';
    readonly howToPlay: 'How to Play';
    readonly options: 'Options';
    readonly credits: 'Credits';
    readonly quit: 'Quit';
    readonly resume: 'Resume';
    readonly restart: 'Restart';
    readonly nextLevel: 'Next Level';
    readonly mainMenu: 'Main Menu';
    readonly back: 'Back';
    readonly cancel: 'Cancel';
    readonly close: 'Close';
    readonly pause: 'Pause';
    readonly paused: 'Paused';
    readonly loading: 'Loading';
    readonly field: '{title}: the game';
    readonly goodbye: 'Goodbye';
    readonly thanks: 'Thanks for playing. Goodbye!';
    readonly score: 'Score';
    readonly best: 'Best';
    readonly bestScore: 'Best score';
    readonly bestOfLevel: 'Best {score}';
    readonly level: 'Level';
    readonly levelNumber: 'Level {level}';
    readonly player: 'Player {number}';
    readonly you: 'You';
    readonly stars: '{earned} of {most} stars';
    readonly 'ending.won': 'You Win!';
    readonly 'ending.lost': 'Game Over';
    readonly 'ending.summary': '{title}. Score {score}';
    readonly 'ending.summaryOfBest': '{title}. Score {score}, a new best';
    readonly 'ending.newBest': 'New best!';
    readonly 'ending.noRecord': 'This run sets no record.';
    readonly 'ending.other': 'Other';
    readonly 'ending.topTen': 'Top ten';
    readonly 'ending.winner': '{name} Wins!';
    readonly 'ending.draw': 'A Draw!';
    readonly 'ending.place': '{place}.';
    readonly 'ending.thisRun': 'This run';
    readonly 'help.rules': 'Rules';
    readonly 'help.together': 'With several players';
    readonly 'help.keyboard': 'Keyboard and mouse';
    readonly 'help.touch': 'Touch';
    readonly 'help.gamepad': 'Gamepad';
    readonly 'help.pause.keyboard': 'Esc';
    readonly 'help.pause.touch': 'Top right button';
    readonly 'help.pause.gamepad': 'Start';
    readonly 'credits.playhead': 'the Playhead contributors';
    readonly 'options.music': 'Music volume';
    readonly 'options.effects': 'Effects volume';
    readonly 'options.mute': 'Mute Sound';
    readonly 'options.reducedMotion': 'Reduced Motion';
    readonly 'options.fullScreen': 'Full Screen';
    readonly 'options.fullScreenRefused': 'The browser refused full screen. It needs a click, a tap or a key.';
    readonly 'options.language': 'Language';
    readonly 'keys.title': 'Change Keys';
    readonly 'keys.reset': 'Reset Keys';
    readonly 'keys.help': 'Choose a key to change it, or + to add one. Delete removes the highlighted key.';
    readonly 'keys.key': '{action}: {key}';
    readonly 'keys.add': 'Add a key for {action}';
    readonly 'keys.listening': 'Press a key for “{action}”, or Esc to cancel.';
    readonly 'keys.bound': '{key} now works “{action}”.';
    readonly 'keys.already': '{key} already works “{action}”.';
    readonly 'keys.swapped': 'In exchange, “{action}” has {key}.';
    readonly 'keys.taken': '“{action}” no longer has {key}.';
    readonly 'keys.takenLast': '“{action}” is left with no key.';
    readonly 'keys.onlyKey': '“{action}” has no other key, so this one stays.';
    readonly 'keys.shortcuts': 'Take care: the browser keeps some {key} shortcuts, and they can close the game.';
    readonly 'keys.refused.pause': 'Nothing has changed. {key} is kept for pausing.';
    readonly 'keys.refused.reserved': 'Nothing has changed. The browser or the menus need {key}.';
    readonly 'keys.refused.unknown': 'Nothing has changed. The browser does not know that key.';
    readonly 'keys.wereReset': 'The keys are as they were at first.';
    readonly 'replay.title': 'Replay';
    readonly 'replay.open': 'Open Replay';
    readonly 'replay.save': 'Save Replay';
    readonly 'replay.watch': 'Watch Replay';
    readonly 'replay.close': 'Close Replay';
    readonly 'replay.drop': 'Drop a replay to watch it';
    readonly 'replay.play': 'Play';
    readonly 'replay.position': 'Position';
    readonly 'replay.speed': 'Speed {speed}×';
    readonly 'replay.changed': 'No longer the recorded run';
    readonly 'inspector.retuned': 'This run has the tuning that you set in the inspector, and sets no record.';
    readonly 'inspector.crashed': 'The branch crashed, so the original run is back: {reason}';
    readonly 'replay.seeking': 'Seeking…';
    readonly 'replay.takeOver': 'Take Over';
    readonly 'replay.isOver': 'The run is over here. Go back a little to take over.';
    readonly 'replay.result.playing': 'Unfinished, score {score}';
    readonly 'replay.result.won': 'Won, score {score}';
    readonly 'replay.result.lost': 'Game Over, score {score}';
    readonly 'replay.diverged': 'This replay left its recorded course by {time} (tick {tick}). As recorded: {result}.';
    readonly 'replay.tooLarge': 'The replay is too large: the limit is 32 MB';
    readonly 'link.share': 'Share Link';
    readonly 'link.about': 'Whoever opens this link sees your run, and can take it over.';
    readonly 'link.copy': 'Copy Link';
    readonly 'link.copied': 'The link is copied.';
    readonly 'link.copyRefused': 'The browser refused to copy. The link is selected: copy it by hand.';
    readonly 'link.runTooLong': 'This run is too long for a link. Save the replay and send the file.';
    readonly 'link.tooLong': 'The replay link is too long: the limit is 64,000 characters';
    readonly 'link.damaged': 'The replay link is cut short or damaged. Ask for the whole link, or for the file';
    readonly 'link.fromSave': 'This replay starts from a saved game, which a link can’t vouch for. It can be passed on as a file, with Save Replay.';
    readonly 'saves.title': 'Saved Games';
    readonly 'saves.auto': 'Autosave';
    readonly 'saves.checkpoint': 'Checkpoint';
    readonly 'saves.slot': 'Slot {slot}';
    readonly 'saves.empty': 'Empty';
    readonly 'saves.summary': 'Score {score}';
    readonly 'saves.load': 'Load';
    readonly 'saves.saveHere': 'Save Here';
    readonly 'saves.export': 'Export';
    readonly 'saves.import': 'Import';
    readonly 'saves.delete': 'Delete';
    readonly 'saves.saved': 'The game is saved.';
    readonly 'saves.replace': 'Replace';
    readonly 'saves.askReplace': 'Replace this saved game?';
    readonly 'saves.askDelete': 'Delete this saved game?';
    readonly 'saves.askLeave': 'Give up your game in progress?';
    readonly 'saves.leave': 'Give It Up';
    readonly 'saves.inUse': 'This run is not being saved, since a longer one is waiting under Continue.';
    readonly 'saves.failed': 'This browser is not keeping saved games. What it saved before is unharmed.';
    readonly 'saves.tooLarge': 'The save is too large: the limit is 64 MB';
    readonly 'panel.next': 'Continue';
    readonly 'panel.dialogue': 'Dialogue';
    readonly 'panel.empty': 'Nothing here yet';
    readonly 'panel.price': 'Price';
    readonly 'panel.funds': 'You have';
    readonly 'error.start': 'The game could not start';
    readonly 'error.stopped': 'The game has stopped';
    readonly 'error.retry': 'Try Again';
    readonly 'storage.unavailable': 'This browser is not saving data, so settings and scores last only until you close the page.';
    readonly 'storage.unreadable': 'Saved data ({name}) could not be read. It is kept aside, untouched.';
    readonly 'storage.newer': 'Saved data ({name}) is from a newer version of the game. It is kept aside, untouched.';
    readonly 'address.ignored': 'Ignored {flag} in the address: {rule}.';
    readonly 'address.seed': 'a seed is a whole number';
    readonly 'address.level': 'levels go from {min} to {max}';
    readonly 'address.noLevels': 'this game has no levels';
    readonly 'address.renderer': 'the renderers are canvas and webgl';
};
type ShellWords = Translator<typeof shellEnglish>;

type Strings = typeof shellEnglish & typeof localEnglish & typeof onlineEnglish & typeof ghostsEnglish & typeof dailyEnglish & typeof boardsEnglish;
interface ShellLanguage {
    readonly code: string;
    readonly name: string;
    readonly strings: Partial<Translation<Strings>>;
    readonly note?: string;
    readonly input?: InputLanguage;
}
declare const english: ShellLanguage;

interface Theme {
    readonly font?: {
        readonly family: string;
        readonly url: string;
        readonly weight?: number | string;
    };
    readonly accent?: string;
    readonly danger?: string;
    readonly text?: string;
    readonly panel?: string;
    readonly background?: string;
    readonly look?: 'glass' | 'glow' | 'paper' | 'pixel' | 'slant';
    readonly align?: 'centre' | 'left';
    readonly radius?: number | string;
    readonly pixelArt?: boolean;
    readonly css?: string;
}

interface PlayerInfo {
    readonly name?: string;
    readonly isLocal?: boolean;
}
type PlayerReading<S extends Status, T> = (player: number, status: S, world: ReadonlyWorld) => T;
interface Multiplayer<S extends Status = Status> {
    readonly score?: PlayerReading<S, number>;
    readonly icons?: PlayerReading<S, readonly string[]>;
    readonly emptyIcons?: PlayerReading<S, readonly string[]>;
    readonly meter?: PlayerReading<S, number>;
    readonly isOut?: PlayerReading<S, boolean>;
    readonly howToPlay?: readonly LocalText[];
}

interface ScoreLine {
    readonly label: LocalText;
    readonly points: number;
    readonly count?: number;
}
interface Ending {
    readonly title?: LocalText;
    readonly lines?: readonly LocalText[];
    readonly breakdown?: readonly ScoreLine[];
    readonly winners?: readonly number[];
}
interface HighScore {
    readonly score: number;
    readonly level?: number;
    readonly at: number;
}
interface Outcome<S extends Status = Status> {
    readonly runId: string;
    readonly status: S;
    readonly replay: string | undefined;
    readonly isFair: boolean;
    readonly isNewBest: boolean;
    readonly rank: number | undefined;
    readonly stars: number | undefined;
    readonly scores?: readonly number[];
    readonly ending: Ending;
}
interface SavedRun {
    readonly bytes: Uint8Array;
    readonly id: string;
    readonly tick: number;
    readonly isFair: boolean;
    readonly breakdown: readonly ScoreLine[];
}
interface RunOptions {
    readonly level?: number;
    readonly seed?: number;
    readonly options?: Readonly<Record<string, number>>;
    readonly data?: unknown;
    readonly players?: number;
    readonly saved?: SavedRun;
    readonly countIn?: boolean;
}
interface Playback {
    readonly replay: Replay;
    readonly name: string | undefined;
    readonly isChanged: boolean;
    readonly start: number;
    readonly end: number;
    readonly target: number | undefined;
    readonly divergedAt: number | undefined;
    isPaused: boolean;
    speed: number;
    seek(tick: number): void;
    takeOver(): boolean;
    close(): void;
}
interface Crash {
    readonly error: unknown;
    readonly replay: string | undefined;
}

type Reading<S extends Status, T> = (status: S, world: ReadonlyWorld) => T;
interface HudItem<S extends Status = Status> {
    readonly label: LocalText;
    readonly place?: 'left' | 'centre' | 'right' | 'bottom';
    readonly when?: 'alone' | 'together';
    readonly value?: Reading<S, number | LocalText>;
    readonly icons?: Reading<S, readonly string[]>;
    readonly emptyIcons?: Reading<S, readonly string[]>;
    readonly meter?: Reading<S, number>;
}
interface Banner {
    readonly title?: LocalText;
    readonly text?: LocalText;
}
interface Credit {
    readonly name: LocalText;
    readonly by: LocalText;
    readonly licence: string;
}
interface Levels<S extends Status = Status> {
    readonly select?: boolean;
    readonly name?: (level: number) => LocalText;
    readonly stars?: (status: S) => number;
}
interface Setting<V extends SettingValue = SettingValue> {
    readonly id: string;
    readonly label: LocalText;
    readonly initial: V;
    readonly choices?: Readonly<Record<string, LocalText>>;
    onChange?(value: V): void;
}
interface Presentation<A extends Actions = Actions, S extends Status = Status> {
    readonly parent?: HTMLElement;
    readonly title: LocalText;
    readonly tagline?: LocalText;
    readonly logo?: string;
    readonly theme?: Theme;
    readonly scene: Scene | (() => Promise<Scene>);
    readonly bindings?: Bindings<A>;
    readonly sound?: SoundDesign | (() => Promise<SoundDesign>);
    readonly hud?: readonly HudItem<S>[];
    readonly banner?: Reading<S, Banner | undefined>;
    readonly hint?: (status: S, world: ReadonlyWorld, device: Device) => LocalText | undefined;
    readonly howToPlay?: readonly LocalText[];
    readonly multiplayer?: Multiplayer<S>;
    readonly credits?: readonly Credit[];
    readonly createBot?: () => Bot<A, S>;
    readonly levels?: Levels<S>;
    readonly ending?: Reading<S, Ending>;
    readonly setsRecord?: Reading<S, boolean>;
    readonly straightToPlay?: 'offline';
    readonly scoreLabel?: (points: number, world: ReadonlyWorld) => LocalText | undefined;
    readonly isDecided?: Reading<S, boolean>;
    readonly countIn?: boolean;
    readonly languages?: readonly ShellLanguage[];
    readonly settings?: readonly Setting[];
    readonly data?: unknown;
    readonly shareUrl?: string;
}

type Screen = 'loading' | 'title' | 'playing' | 'paused' | 'over' | 'replay' | 'error' | 'goodbye';

interface StoreOptions<T> {
    readonly name: string;
    readonly schema: DataSchema<T>;
    readonly initial: NoInfer<T>;
}
interface Store<T> {
    read(): T;
    update(change: (value: T) => T): void;
}

interface Settings {
    readonly muted: boolean;
    readonly musicVolume: number;
    readonly effectsVolume: number;
    readonly reducedMotion: boolean;
    readonly language: string;
    readonly keys: KeyOverrides;
    readonly own: Readonly<Record<string, SettingValue>>;
}
interface GameControl<A extends Actions = Actions> {
    pause(): void;
    resume(): void;
    mute(isMuted: boolean): void;
    send(input: Input<A>): void;
}
interface Shell<A extends Actions = Actions, S extends Status = Status> extends GameControl<A> {
    readonly game: Game<A, S>;
    readonly options: Presentation<A, S>;
    readonly controls: Controls<A>;
    readonly element: HTMLElement;
    readonly signal: AbortSignal;
    readonly screen: Screen;
    readonly sim: ReadonlySim<S>;
    readonly start: RunStart;
    readonly level: number | undefined;
    readonly outcome: Outcome<S> | undefined;
    readonly playback: Playback | undefined;
    readonly crash: Crash | undefined;
    readonly words: ShellWords;
    readonly settings: Settings;
    roster: readonly PlayerInfo[];
    play(options?: RunOptions): void;
    restart(): void;
    showTitle(): void;
    quit(): void;
    watch(replay: string, name?: string): void;
    saveRun(): SavedRun | undefined;
    highScores(level?: number): readonly HighScore[];
    progress(): Readonly<Record<string, {
        readonly stars: number;
    }>>;
    store<T>(options: StoreOptions<T>): Store<T>;
    changeSettings(changes: Partial<Settings>): void;
    open(page: () => Page): void;
    back(): void;
    refresh(): void;
    menu(name: MenuName, items: readonly MenuItem[]): readonly MenuItem[];
    note(message: LocalText | Error): void;
    playSound(name: InterfaceSound): void;
    addStyles(css: string): void;
}

type MenuEdit<A extends Actions = Actions, S extends Status = Status> = (items: readonly MenuItem[], shell: Shell<A, S>) => readonly (MenuItem | false | undefined)[];
interface NextRun {
    readonly isFirst: boolean;
    readonly saved: SavedRun | undefined;
}
interface Hooks<A extends Actions = Actions, S extends Status = Status> {
    readonly menus?: {
        readonly [Name in MenuName]?: MenuEdit<A, S>;
    };
    onReady?(shell: Shell<A, S>): void;
    beforeRun?(next: NextRun, shell: Shell<A, S>): unknown;
    onPlay?(shell: Shell<A, S>): void;
    onStop?(shell: Shell<A, S>): void;
    onEnd?(outcome: Outcome<S>, shell: Shell<A, S>): void;
    onTick?(shell: Shell<A, S>): void;
    onFrame?(shell: Shell<A, S>): void;
    input?(devices: Input<A>, sim: ReadonlySim<S>): TickInput<A>;
    panel?(world: ReadonlyWorld, shell: Shell<A, S>): Page | undefined;
}
type Extension<A extends Actions = Actions, S extends Status = Status> = (shell: Shell<A, S>) => Hooks<A, S> | Promise<Hooks<A, S>>;
interface MountOptions<A extends Actions = Actions, S extends Status = Status> extends Presentation<A, S>, Hooks<A, S> {
    readonly extensions?: readonly (Extension<A, S> | Extension | false | '' | undefined)[];
    readonly screens?: {
        readonly [Name in 'title' | 'paused' | 'over']?: (shell: Shell<A, S>) => Page;
    };
}

interface BoardsOptions {
    readonly server: string;
}
declare function boards({ server }: BoardsOptions): Extension;

interface DailyOptions<S extends Status = Status> {
    summary?(status: S): LocalText;
}
declare function daily<S extends Status>(options?: DailyOptions<S>): Extension;

declare function ghosts(): Extension;

declare const spanish: ShellLanguage;

interface LocalPlayOptions {
    readonly mouse?: boolean;
    readonly leftKeys?: KeyOverrides;
    readonly rightKeys?: KeyOverrides;
}

declare function localPlay(options?: LocalPlayOptions): Extension;

declare function readBestScore(gameId: string): number | undefined;

interface DebugHandle {
    readonly sim: Sim;
    advance(ticks: number, input?: 'bot' | Input): void;
    autoplay(isOn: boolean): void;
}

interface Mounted {
    readonly ready: Promise<void>;
    unmount(): void;
}
interface MountedGame<A extends Actions = Actions> extends Mounted, GameControl<A> {
}
declare function mount<A extends Actions, S extends Status, T extends object>(game: Game<A, S, T>, options: MountOptions<NoInfer<A>, NoInfer<S>>): MountedGame<A>;

interface OnlineOptions<A extends Actions = Actions, S extends Status = Status> {
    readonly server: MatchOptions['server'];
    readonly createBot?: (player: number) => Bot<A, S>;
}

declare function online<A extends Actions, S extends Status>(options: OnlineOptions<A, S>): Extension;

interface PanelChoice {
    readonly label: LocalText;
    readonly detail?: LocalText;
    readonly icon?: string;
    readonly isDisabled?: boolean;
}
interface PanelContent {
    readonly canClose?: boolean;
}
type PanelReader<C> = (world: ReadonlyWorld) => C | undefined;
interface PanelOptions {
    readonly acceptWith?: Action<'button'>;
    readonly closeWith?: Action<'button'>;
    readonly isSudden?: boolean;
}

interface CardsContent extends PanelContent {
    readonly title: LocalText;
    readonly cards: readonly PanelChoice[];
}
declare function cards(action: Action<'axis'>, read: PanelReader<CardsContent>, options?: PanelOptions): Extension;

interface DialogueContent extends PanelContent {
    readonly speaker?: LocalText;
    readonly portrait?: string;
    readonly text: LocalText;
    readonly choices?: readonly (LocalText | PanelChoice)[];
}
declare function dialogue(action: Action<'axis'>, read: PanelReader<DialogueContent>, options?: PanelOptions): Extension;

interface InventoryItem extends PanelChoice {
    readonly count?: number;
    readonly isEquipped?: boolean;
}
interface InventoryContent extends PanelContent {
    readonly title: LocalText;
    readonly items: readonly (InventoryItem | undefined)[];
    readonly size?: number;
    readonly columns?: number;
}
declare function inventory(action: Action<'axis'>, read: PanelReader<InventoryContent>, options?: PanelOptions): Extension;

interface ShopItem extends PanelChoice {
    readonly price: number;
}
interface ShopContent extends PanelContent {
    readonly title: LocalText;
    readonly funds: number;
    readonly coin?: string;
    readonly items: readonly ShopItem[];
}
declare function shop(action: Action<'axis'>, read: PanelReader<ShopContent>, options?: PanelOptions): Extension;

interface SavingOptions {
    readonly slots?: number;
    readonly label?: (world: ReadonlyWorld) => LocalText;
    readonly checkpoint?: (world: ReadonlyWorld) => boolean;
    readonly countIn?: boolean;
}

declare function saving(options?: SavingOptions): Extension;

export { type Banner, type BoardsOptions, type CardsContent, type Crash, type Credit, type DailyOptions, type DebugHandle, type DialogueContent, type Ending, type Extension, type GameControl, type HighScore, type Hooks, type HudItem, type InventoryContent, type InventoryItem, type Levels, type LocalPlayOptions, type MenuControl, type MenuEdit, type MenuEntry, type MenuIcon, type MenuItem, type MenuName, type MountOptions, type Mounted, type MountedGame, type Multiplayer, type NextRun, type OnlineOptions, type Outcome, type Page, type PagePart, type PanelChoice, type PanelContent, type PanelOptions, type PanelReader, type Playback, type PlayerInfo, type PlayerReading, type Presentation, type Reading, type RunOptions, type SavedRun, type SavingOptions, type ScoreLine, type Screen, type Setting, type SettingValue, type Settings, type Shell, type ShellLanguage, type ShellWords, type ShopContent, type ShopItem, type Store, type StoreOptions, type Theme, boards, cards, daily, dialogue, english, ghosts, inventory, localPlay, mount, online, readBestScore, saving, shop, spanish };
