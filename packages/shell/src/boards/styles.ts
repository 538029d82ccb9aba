export const boardsStyles = `
.playhead-page:is([data-page=boards], [data-page=standing], [data-page=own-runs], [data-page=entry], [data-page=post]) {
  .playhead-panel { width: min(100%, 31em); gap: .8em; padding-inline: min(1.5em, 4cqw); }
  .playhead-heading { font-size: min(1.8em, 7.4cqw); }
  .playhead-body { gap: .4em; align-content: start; }
  .playhead-paragraph { font-size: .9em; }
  .playhead-footer .playhead-button { flex: 1; min-width: fit-content; padding-inline: .7em; }
}
.playhead-page[data-page=boards] .playhead-panel { height: 44em; }
.playhead-page[data-page=boards] .playhead-body { flex: 1; &:has(> p) { align-content: center; } }
[data-page=boards] .playhead-rows + .playhead-rows { padding-top: .4em; border-top: .12em dotted var(--line); }
.playhead-page[data-page=entry] .playhead-footer .playhead-button { flex-basis: 40%; }
[data-page=post] .playhead-text-field { width: 66%; }
.playhead-pickers { display: flex; flex-wrap: wrap; gap: .4em; flex: none; &:empty { display: none; } }
.playhead-stepper { flex: 1 1 calc(88px + 4em); min-width: 0; display: flex; align-items: center; border-radius: min(var(--radius), .8em); background: var(--wash); }
.playhead-stepper:has([data-id=next-players]) { flex-basis: calc(88px + 6em); }
.playhead-stepper b { flex: 1; line-height: 1.1; font-size: min(1em, 3.6cqw); }
.playhead-stepper .playhead-icon-button { width: 44px; height: 44px; color: var(--accent); }
.playhead-stepper button::before { content: ''; width: .55em; height: .55em; border: solid; border-width: .16em .16em 0 0; rotate: 45deg; translate: -.1em; }
.playhead-stepper button:first-child::before { rotate: -135deg; translate: .1em; }
.playhead-rows:has(> .playhead-board-row) { grid-template-columns: minmax(0, 1fr); }
.playhead-board-row { gap: .7em; min-height: max(44px, 2.2em); font-variant-numeric: tabular-nums; white-space: nowrap; }
.playhead-board-row i { flex: none; min-width: 1.6em; text-align: right; color: var(--soft); }
.playhead-board-row[data-podium] i { color: var(--accent); }
.playhead-board-row bdi { overflow: hidden; text-overflow: ellipsis; }
.playhead-board-row small { flex: 1 0 auto; font-size: .75em; color: var(--soft); }
.playhead-board-row[data-own] { background: color-mix(in srgb, var(--accent) 22%, transparent); }
.playhead-entrant { display: grid; grid-template-columns: minmax(0, 1fr); font-size: 1.2em; }
.playhead-entrant bdi { overflow: hidden; overflow-wrap: anywhere; }
.playhead-entrant b { font-size: 2em; line-height: 1.2; }
[data-page=entry] .playhead-paragraph { min-height: 1.3em; }
@container (aspect-ratio > 1.2) and (height <= 480px) {
  .playhead-page:is([data-page=boards], [data-page=standing], [data-page=own-runs], [data-page=post]) {
    .playhead-panel { width: min(100%, 46em); gap: .4em; }
    .playhead-heading { font-size: 1.3em; }
    .playhead-rows { display: block; columns: 2; }
  }
  .playhead-page[data-page=boards] .playhead-heading { display: none; }
  .playhead-page[data-page=boards] .playhead-rows { columns: auto; }
}
`;
