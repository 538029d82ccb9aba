import type { InputLanguage, Translation, Translator } from '@playhead/input';
import type { boardsEnglish } from '../boards/english';
import type { dailyEnglish } from '../daily/english';
import type { ghostsEnglish } from '../ghosts/english';
import type { localEnglish } from '../local/english';
import type { onlineEnglish } from '../online/english';

/** Every word that the shell, its HUD, panels and saves show a player, in English. */
export const shellEnglish = {
  play: 'Play',
  continue: 'Continue',
  continueAtLevel: 'Continue: Level {level}',
  levelSelect: 'Level Select',
  howToPlay: 'How to Play',
  options: 'Options',
  credits: 'Credits',
  quit: 'Quit',
  resume: 'Resume',
  restart: 'Restart',
  nextLevel: 'Next Level',
  mainMenu: 'Main Menu',
  back: 'Back',
  cancel: 'Cancel',
  close: 'Close',
  pause: 'Pause',
  paused: 'Paused',
  loading: 'Loading',
  field: '{title}: the game',
  goodbye: 'Goodbye',
  thanks: 'Thanks for playing. Goodbye!',
  score: 'Score',
  best: 'Best',
  bestScore: 'Best score',
  bestOfLevel: 'Best {score}',
  level: 'Level',
  levelNumber: 'Level {level}',
  player: 'Player {number}',
  you: 'You',
  stars: '{earned} of {most} stars',

  'ending.won': 'You Win!',
  'ending.lost': 'Game Over',
  'ending.summary': '{title}. Score {score}',
  'ending.summaryOfBest': '{title}. Score {score}, a new best',
  'ending.newBest': 'New best!',
  'ending.noRecord': 'This run sets no record.',
  'ending.other': 'Other',
  'ending.topTen': 'Top ten',
  'ending.winner': '{name} Wins!',
  'ending.draw': 'A Draw!',
  'ending.place': '{place}.',
  'ending.thisRun': 'This run',

  'help.rules': 'Rules',
  'help.together': 'With several players',
  'help.keyboard': 'Keyboard and mouse',
  'help.touch': 'Touch',
  'help.gamepad': 'Gamepad',
  'help.pause.keyboard': 'Esc',
  'help.pause.touch': 'Top right button',
  'help.pause.gamepad': 'Start',
  'credits.playhead': 'the Playhead contributors',

  'options.music': 'Music volume',
  'options.effects': 'Effects volume',
  'options.mute': 'Mute Sound',
  'options.reducedMotion': 'Reduced Motion',
  'options.fullScreen': 'Full Screen',
  'options.fullScreenRefused': 'The browser refused full screen. It needs a click, a tap or a key.',
  'options.language': 'Language',

  'keys.title': 'Change Keys',
  'keys.reset': 'Reset Keys',
  'keys.help': 'Choose a key to change it, or + to add one. Delete removes the highlighted key.',
  'keys.key': '{action}: {key}',
  'keys.add': 'Add a key for {action}',
  'keys.listening': 'Press a key for “{action}”, or Esc to cancel.',
  'keys.bound': '{key} now works “{action}”.',
  'keys.already': '{key} already works “{action}”.',
  'keys.swapped': 'In exchange, “{action}” has {key}.',
  'keys.taken': '“{action}” no longer has {key}.',
  'keys.takenLast': '“{action}” is left with no key.',
  'keys.onlyKey': '“{action}” has no other key, so this one stays.',
  'keys.shortcuts':
    'Take care: the browser keeps some {key} shortcuts, and they can close the game.',
  'keys.refused.pause': 'Nothing has changed. {key} is kept for pausing.',
  'keys.refused.reserved': 'Nothing has changed. The browser or the menus need {key}.',
  'keys.refused.unknown': 'Nothing has changed. The browser does not know that key.',
  'keys.wereReset': 'The keys are as they were at first.',

  'replay.title': 'Replay',
  'replay.open': 'Open Replay',
  'replay.save': 'Save Replay',
  'replay.watch': 'Watch Replay',
  'replay.close': 'Close Replay',
  'replay.drop': 'Drop a replay to watch it',
  'replay.play': 'Play',
  'replay.position': 'Position',
  'replay.speed': 'Speed {speed}×',
  'replay.changed': 'No longer the recorded run',
  'inspector.retuned': 'This run has the tuning that you set in the inspector, and sets no record.',
  'inspector.crashed': 'The branch crashed, so the original run is back: {reason}',
  'replay.seeking': 'Seeking…',
  'replay.takeOver': 'Take Over',
  'replay.isOver': 'The run is over here. Go back a little to take over.',
  'replay.result.playing': 'Unfinished, score {score}',
  'replay.result.won': 'Won, score {score}',
  'replay.result.lost': 'Game Over, score {score}',
  'replay.diverged':
    'This replay left its recorded course by {time} (tick {tick}). As recorded: {result}.',
  'replay.tooLarge': 'The replay is too large: the limit is 32 MB',

  'link.share': 'Share Link',
  'link.about': 'Whoever opens this link sees your run, and can take it over.',
  'link.copy': 'Copy Link',
  'link.copied': 'The link is copied.',
  'link.copyRefused': 'The browser refused to copy. The link is selected: copy it by hand.',
  'link.runTooLong': 'This run is too long for a link. Save the replay and send the file.',
  'link.tooLong': 'The replay link is too long: the limit is 64,000 characters',
  'link.damaged':
    'The replay link is cut short or damaged. Ask for the whole link, or for the file',
  'link.fromSave':
    'This replay starts from a saved game, which a link can’t vouch for. It can be passed on as a file, with Save Replay.',

  'saves.title': 'Saved Games',
  'saves.auto': 'Autosave',
  'saves.checkpoint': 'Checkpoint',
  'saves.slot': 'Slot {slot}',
  'saves.empty': 'Empty',
  'saves.summary': 'Score {score}',
  'saves.load': 'Load',
  'saves.saveHere': 'Save Here',
  'saves.export': 'Export',
  'saves.import': 'Import',
  'saves.delete': 'Delete',
  'saves.saved': 'The game is saved.',
  'saves.replace': 'Replace',
  'saves.askReplace': 'Replace this saved game?',
  'saves.askDelete': 'Delete this saved game?',
  'saves.askLeave': 'Give up your game in progress?',
  'saves.leave': 'Give It Up',
  'saves.inUse': 'This run is not being saved, since a longer one is waiting under Continue.',
  'saves.failed': 'This browser is not keeping saved games. What it saved before is unharmed.',
  'saves.tooLarge': 'The save is too large: the limit is 64 MB',

  'panel.next': 'Continue',
  'panel.dialogue': 'Dialogue',
  'panel.empty': 'Nothing here yet',
  'panel.price': 'Price',
  'panel.funds': 'You have',

  'error.start': 'The game could not start',
  'error.stopped': 'The game has stopped',
  'error.retry': 'Try Again',
  'storage.unavailable':
    'This browser is not saving data, so settings and scores last only until you close the page.',
  'storage.unreadable': 'Saved data ({name}) could not be read. It is kept aside, untouched.',
  'storage.newer':
    'Saved data ({name}) is from a newer version of the game. It is kept aside, untouched.',
  'address.ignored': 'Ignored {flag} in the address: {rule}.',
  'address.seed': 'a seed is a whole number',
  'address.level': 'levels go from {min} to {max}',
  'address.noLevels': 'this game has no levels',
  'address.renderer': 'the renderers are canvas and webgl',
} as const;

/** Speaks the player's language: the shell's own words by key, and a game's through `text`. */
export type ShellWords = Translator<typeof shellEnglish>;

/** A language that a game offers beside English. */
export interface ShellLanguage {
  /** A BCP 47 code, such as `es` or `pt-BR`. It decides plurals and numbers. */
  readonly code: string;
  /** Its name for itself, such as `Español`. */
  readonly name: string;
  /** The keys of `shellEnglish`, and of extensions' tables such as `localEnglish`. One that is left out stays English. */
  readonly strings: Partial<
    Translation<
      typeof shellEnglish &
        typeof localEnglish &
        typeof onlineEnglish &
        typeof ghostsEnglish &
        typeof dailyEnglish &
        typeof boardsEnglish
    >
  >;
  /** A word about the translation, in the language. Options and Credits show it while it is in use. */
  readonly note?: string;
  /** The names of keys and buttons. */
  readonly input?: InputLanguage;
}
