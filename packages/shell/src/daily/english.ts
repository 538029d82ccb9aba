/** The words of the daily run. They are apart from the shell's, so that other games don't carry them. */
export const dailyEnglish = {
  'daily.title': 'Daily Run',
  'daily.tag': 'Daily',
  'daily.today': 'Today: {score}',
  'daily.streak': { one: '1-day streak', other: '{count}-day streak' },
  'daily.points': { one: '1 point', other: '{count} points' },
  'daily.tries': { one: 'first try', other: 'best of {count} tries' },
  'daily.share': 'Share Result',
  'daily.send': 'Send',
  'daily.copy': 'Copy',
  'daily.copied': 'The result is copied. Paste it into a chat.',
  'daily.copyRefused': 'The browser refused to copy. The result is selected: copy it by hand.',
  'daily.again': 'Try Again',
  'daily.next': 'Everyone plays the same run today. The next is in {hours} h {minutes} min.',
} as const;
