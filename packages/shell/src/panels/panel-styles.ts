/** What every panel shares. Each kind adds its own rules, so a game carries only those that it uses. */
export const panelStyles = `
.playhead-page[data-in-run] { padding-top: max(3.6em, 64px); background: color-mix(in srgb, var(--ink) 45%, transparent); }
[data-in-run] .playhead-heading { padding-inline: 1.4em; font-size: 1.6em; }
[data-in-run] .playhead-panel { gap: .7em; padding: 1.2em; }
[data-in-run] .playhead-icon-button { position: absolute; top: .5em; right: .5em; }
.playhead-choice {
  position: relative; display: flex; align-items: center; gap: .7em; min-height: max(44px, 2.3em); padding: .35em .8em;
  border-radius: min(var(--radius), .7em); background: var(--wash); text-align: left;
  transition: scale .2s var(--spring), translate .2s var(--spring), box-shadow .15s;
}
.playhead-choice:focus { background: color-mix(in srgb, var(--accent) 14%, transparent); box-shadow: inset 0 0 0 .14em var(--accent); }
.playhead-choice[aria-disabled] { color: var(--soft); background: none; cursor: not-allowed; outline: .07em dashed var(--line); outline-offset: -.07em; }
.playhead-choice[aria-disabled] .playhead-picture { filter: grayscale(1); opacity: .6; }
.playhead-choice-text { flex: 1; min-width: 0; overflow-wrap: anywhere; }
.playhead-picture { width: 2.4em; height: 2.4em; flex: none; object-fit: contain; }
`;
