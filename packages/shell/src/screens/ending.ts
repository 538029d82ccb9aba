import type { LocalText } from '@playhead/input';
import type { MenuEntry, Page } from '../api/page';
import type { Outcome } from '../api/runs';
import type { Shell } from '../api/shell';
import { element } from '../dom/element';
import { heading, stars } from '../dom/widgets';
import { menuElements } from '../menus/items';
import {
  howToPlayEntry,
  levelSelectEntry,
  listOf,
  mainMenuEntry,
  restartEntry,
  saveReplayEntry,
} from './entries';
import { breakdownList, rankingList } from './score-tables';
import { shareEntry } from './share';
import { standingsList, verdictOf } from './standings';

function nextLevelEntry({ game, options, words, level, sim, play }: Shell): MenuEntry | undefined {
  if (!options.levels || level === undefined || level >= game.options.level.max) return undefined;
  return {
    id: 'next-level',
    label: words('nextLevel'),
    onSelect: () => play({ level: level + 1, players: sim.world.players }),
  };
}

function replayEntries(shell: Shell, replay: string): MenuEntry[] {
  const label = shell.words('replay.watch');
  return listOf<MenuEntry>(
    { ...saveReplayEntry(shell, replay), icon: 'save' },
    { id: 'watch-replay', label, icon: 'play', onSelect: () => shell.watch(replay) },
    shareEntry(shell, replay),
  );
}

function linesOf({ words }: Shell, lines: readonly LocalText[] = []): HTMLElement | false {
  const paragraphs = lines.map((line) => element('p', '', [words.text(line)]));
  return lines.length > 0 && element('div', 'lines', paragraphs);
}

function resultOf(shell: Shell, outcome: Outcome, best: number | undefined): HTMLElement {
  const { words } = shell;
  const { status, ending, isFair, isNewBest } = outcome;
  const figure = (label: string, value: number | string): HTMLElement =>
    element('div', '', [element('dt', 'label', [label]), element('dd', '', [words.text(value)])]);
  const lines = [...(ending.lines ?? []), ...(isFair ? [] : [words('ending.noRecord')])];
  const breakdown = ending.breakdown ?? [];
  return element('div', 'outcome', [
    element('dl', 'tally', [
      figure(words('score'), status.score),
      figure(words('best'), best ?? '–'),
    ]),
    isNewBest && element('p', 'badge', [words('ending.newBest')]),
    breakdown.length > 0 && breakdownList(breakdown, status.score, words),
    linesOf(shell, lines),
  ]);
}

export function endingPage(shell: Shell, outcome: Outcome): Page {
  const { words } = shell;
  const { status, replay } = outcome;
  const result = status.phase === 'won' ? 'won' : 'lost';
  const title =
    verdictOf(shell, outcome) ?? words.text(outcome.ending.title ?? words(`ending.${result}`));
  const level = shell.options.levels && shell.level;
  const scores = shell.highScores(level);
  const items = listOf(
    result === 'won' && nextLevelEntry(shell),
    restartEntry(shell),
    levelSelectEntry(shell),
    mainMenuEntry(shell),
    howToPlayEntry(shell),
    ...(replay === undefined ? [] : replayEntries(shell, replay)),
  );
  const { main, lesser } = menuElements(shell.menu('ending', items), words);
  const ranking = element('div', 'ranking', [
    element('h3', 'label', [
      words('ending.topTen'),
      level !== undefined && ` · ${words('levelNumber', { level })}`,
    ]),
    rankingList(scores, outcome.rank, words),
  ]);
  const body =
    shell.sim.world.players > 1
      ? [
          element('div', 'outcome', [
            standingsList(shell, outcome),
            linesOf(shell, outcome.ending.lines),
          ]),
        ]
      : [resultOf(shell, outcome, scores[0]?.score), ranking];
  const parts = [
    element('div', 'verdict', [
      heading(title),
      outcome.stars !== undefined && stars(outcome.stars, words),
    ]),
    element('div', 'body', body, { tabindex: '0' }),
    element('div', 'choices', [main]),
    lesser,
  ];
  const summary = outcome.isNewBest ? 'ending.summaryOfBest' : 'ending.summary';
  return {
    name: 'ending',
    title: words(summary, { title, score: status.score }),
    isSudden: true,
    onBack: shell.showTitle,
    layout: [element('div', 'panel', parts, { 'data-result': result })],
  };
}
