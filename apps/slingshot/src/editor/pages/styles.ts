export const STYLES = `
  [data-page=editor] { padding: 0; background: var(--playhead-panel); }
  .editor { position: absolute; inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    display: grid; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr); }
  .editor [aria-disabled=true], .editor-ammo [aria-disabled=true] img { opacity: .4; }
  .editor .playhead-icon-button { width: max(44px, 2.5em); height: max(44px, 2.5em); }
  .editor-bar, .editor-bar > div { display: flex; align-items: center; gap: .4em; }
  .editor-bar { padding: .3em .6em .45em .3em; }
  .editor-bar input { flex: 1; min-width: 0; height: 2.2em; padding: .2em .7em 0; font-size: max(16px, 1em); border: 0; border-radius: .6em;
    background: var(--shade); color: var(--text); -webkit-user-select: text; user-select: text; }
  .editor-bar input::placeholder { color: var(--soft); }
  .editor-bar input:focus, .editor-chip:focus-visible { box-shadow: inset 0 0 0 .12em var(--text); }
  .editor-bar .playhead-button { padding-inline: .9em; font-size: 1em; }
  .editor-bar .playhead-button[data-id=test] { background: var(--accent); }
  .editor-bar .playhead-button[data-locked]:not(:focus) { background: var(--wash); color: var(--soft); }
  .editor-bar [aria-pressed=true] { background: var(--accent); color: var(--ink); }
  .editor-bar [aria-pressed=true]:is(:focus, :hover) { background: var(--accent); }
  .editor-board { position: relative; overflow: hidden; }
  .editor-canvas { position: absolute; inset: 0; width: 100%; height: 100%; touch-action: none; cursor: crosshair; }
  .editor-tip, .editor-zoom, .editor-piece { position: absolute; border-radius: .7em; background: color-mix(in srgb, var(--ink) 86%, transparent); }
  .editor-tip { inset: .5em auto auto .5em; max-width: calc(100% - 4.6em); padding: .35em .7em .25em; font-size: .85em; text-align: left; pointer-events: none; }
  .editor-zoom { inset: .4em .4em auto auto; display: grid; }
  .editor-piece { left: 50%; bottom: 3px; translate: -50%; display: flex; }
  .editor-tray { display: flex; justify-content: safe center; gap: .6em; padding: .35em; overflow-x: auto; scrollbar-width: thin; scrollbar-color: var(--line) transparent; }
  .editor-tools, .editor-materials { display: flex; }
  .editor-materials { border-radius: .6em; background: var(--shade); }
  .editor-chip { display: grid; justify-items: center; align-content: start; min-width: max(44px, 3em); padding: .25em 0 .1em; border-radius: .6em; }
  .editor-chip > :first-child { display: grid; place-items: center; width: 2.2em; height: 2.2em; }
  .editor-chip canvas { width: 100%; }
  .editor-chip small { font-size: max(10px, .62em); white-space: nowrap; }
  .editor-chip:hover { background: var(--wash); }
  .editor-chip[aria-pressed=true] { background: var(--line); color: var(--accent); box-shadow: inset 0 0 0 .14em var(--accent); }
  @container (width < 620px) and (aspect-ratio < 1.2) {
    .editor-bar { flex-wrap: wrap; row-gap: .1em; }
    .editor-bar input { flex-basis: 0; }
    .editor-bar > div { width: 100%; }
    .editor-bar .playhead-button { flex: 1; padding-inline: 0; }
    .editor-tray { display: grid; grid-template-columns: repeat(8, 1fr); gap: 0; padding-inline: 2px; }
    .editor-tools { display: contents; }
    .editor-materials { grid-column: 5 / -1; justify-content: space-between; }
    .editor-chip { min-width: 44px; }
  }
  @container (height <= 480px) {
    .editor-bar { padding-block: 0 .2em; }
    .editor-bar, .editor-bar > div { gap: .2em; }
    .editor-bar .playhead-button { padding-inline: .6em; }
    .editor-tray { padding-block: .1em; }
  }

  :is([data-page=setup], [data-page=level]) .playhead-panel { width: min(100%, 34em); }
  [data-page=setup] .playhead-body { gap: .4em; }
  [data-page=level] .playhead-body, .editor-drafts { grid-auto-rows: max-content; }
  :is([data-page=level], [data-page=question]) .playhead-heading { font-size: 1.5em; overflow-wrap: anywhere; }
  .editor-ammo { display: flex; flex-wrap: wrap; justify-content: center; gap: .1em; border-radius: .7em; }
  .editor-ammo[data-held] { background: var(--shade); }
  .editor-ammo .editor-chip:focus { box-shadow: inset 0 0 0 .12em var(--accent); }
  .editor-thumbnail { display: block; width: 100%; max-height: 36cqh; object-fit: cover; object-position: bottom; border-radius: .7em; }
  [data-page=drafts] .playhead-panel { width: min(100%, 44em); }
  .editor-drafts { display: grid; grid-template-columns: repeat(auto-fill, minmax(12em, 1fr)); gap: .7em; padding: .2em; }
  .editor-draft { position: relative; min-width: 0; }
  .editor-draft > :first-child { width: 100%; padding: .35em; border-radius: .9em; background: var(--wash); text-align: left; }
  .editor-draft > :first-child:focus { box-shadow: inset 0 0 0 .15em var(--accent); }
  .editor-draft .editor-thumbnail { aspect-ratio: 1.83; margin-bottom: .3em; }
  .editor-draft :is(b, small) { display: block; margin: 0 2.8em 0 .3em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  .editor-draft small { font-size: .8em; color: var(--soft); }
  .editor-draft > :last-child { position: absolute; right: .1em; bottom: .1em; }
`;
