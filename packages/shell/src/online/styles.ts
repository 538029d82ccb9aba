export const onlineStyles = `
:is([data-page=online], [data-page=lobby], [data-page=disconnected]) .playhead-panel { width: min(100%, 29em); }
[data-page=online] .playhead-body { gap: .15em; }
.playhead-text-field[data-id=code] { text-transform: uppercase; letter-spacing: .12em; }
[data-page=online] .playhead-row:has([data-id=code]) { margin-top: .5em; position: relative; }
[data-page=online] .playhead-row:has([data-id=code])::before {
  content: ''; position: absolute; inset: -.35em .8em auto; border-top: .07em solid var(--line);
}
[data-page=lobby] .playhead-panel > .playhead-heading { font-size: 1.1em; color: var(--soft); margin-bottom: -.7em; }
:is([data-page=disconnected], [data-page=lobby], [data-page=letters]) .playhead-footer .playhead-button {
  flex: 1; min-width: max-content; padding-inline: .6em;
  &:is([data-id=ready], [data-id=go-on], [data-id=reload]) { flex-basis: 100%; }
}
.playhead-seat .playhead-label { flex: none; letter-spacing: .03em; text-transform: none; }
.playhead-room-code {
  font-size: min(2.4em, 10cqw); line-height: 1.1; letter-spacing: .12em; color: var(--accent);
  -webkit-user-select: all; user-select: all;
}
.playhead-seats { display: grid; gap: .35em; list-style: none; }
.playhead-seat {
  display: flex; align-items: center; gap: .7em; min-width: 0; padding: .4em .8em .4em .5em; text-align: left;
  border-radius: min(var(--radius), .7em); background: var(--wash);
}
.playhead-seat bdi { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.playhead-seat[data-state=free] { background: none; outline: .07em dashed var(--line); outline-offset: -.07em; color: var(--soft); }
[data-state=free] .playhead-player-badge { background: none; box-shadow: inset 0 0 0 .1em var(--player); color: inherit; }
.playhead-seat[data-state=ready] .playhead-label { color: var(--accent); }
.playhead-signal { color: var(--player); display: inline-flex; align-items: end; gap: .12em; height: .85em; flex: none; }
.playhead-signal i { width: .22em; height: 40%; background: currentColor; opacity: .25; }
.playhead-signal i:nth-child(2) { height: 70%; }
.playhead-signal i:nth-child(3) { height: 100%; }
.playhead-signal i[data-lit] { opacity: 1; }
.playhead-signs {
  position: absolute; right: 0; bottom: var(--playhead-touch-height, 0px); margin: var(--edge); padding: .35em .7em;
  display: flex; align-items: center; gap: .7em; font-size: .85em; border-radius: var(--radius); background: var(--shade);
}
.playhead-signs:empty, &:not([data-screen=playing]) .playhead-signs { display: none; }
@container (height <= 480px) { .playhead-seats { grid-template-columns: 1fr 1fr; } [data-page=lobby] .playhead-panel { width: min(100%, 44em); gap: .7em; }
  [data-page=lobby] .playhead-footer .playhead-button[data-id=ready] { flex-basis: 0; } }
`;
