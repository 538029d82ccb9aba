/** The words of ghosts. They are apart from the shell's, so that other games don't carry them. */
export const ghostsEnglish = {
  'ghost.raceBest': 'Race Your Best',
  'ghost.race': 'Race',
  'ghost.again': 'Race Again',
  'ghost.own': 'Your ghost',
  'ghost.unnamed': 'Ghost',
  'ghost.won': 'You won by {points}',
  'ghost.lost': 'You lost by {points}',
  'ghost.tied': 'A tie',
  'ghost.show': 'Show your ghost',
  'ghost.diverged': 'The game has changed since the ghost’s run, so the ghost has gone.',
} as const;
