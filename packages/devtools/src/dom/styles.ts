/** The inspector's colours, which its canvases share. */
export const COLOURS = {
  accent: '#6cb8ff',
  picked: '#ffd166',
  outline: '#5dffb0',
  fault: '#ff8585',
  dim: '#9aa4b8',
  line: '#2b3140',
  well: '#10131a',
  lanes: ['#6cb8ff', '#ff9e64', '#7ee0a3', '#d9a1ff', '#ffd166', '#ff8fb3', '#67e3e8'],
};

/** They live in a shadow root, whose children are cells of the frame's grid. */
export const STYLES = `
:host { display: contents; }
* { box-sizing: border-box; margin: 0; scrollbar-width: thin; scrollbar-color: #454e63 transparent; }
[hidden] { display: none !important; }
aside, footer {
  position: relative; color-scheme: dark; min-width: 0; background: #151821; color: #e3e8f2; outline: 0;
  font: 12px/1.4 system-ui, sans-serif; accent-color: ${COLOURS.accent};
}
aside { grid-area: 1 / 2; width: var(--width, min(380px, 42vw)); max-width: 70vw; min-height: 0; display: flex; flex-direction: column; border-left: 1px solid ${COLOURS.line}; }
footer { grid-area: 2 / 1 / 3 / 3; border-top: 1px solid ${COLOURS.line}; }
button, input, select { font: inherit; color: inherit; }
button, select, input:is([type=number], [type=search], [type=text]) {
  height: 26px; padding: 0 8px; border: 1px solid #363e51; border-radius: 5px; background: #202532;
}
button { cursor: pointer; white-space: nowrap; }
button:hover { background: #2c3345; }
button:disabled { opacity: .45; cursor: default; }
button[aria-pressed=true], button.primary { background: ${COLOURS.accent}; border-color: transparent; color: #0b1220; font-weight: 600; }
:focus-visible:not(aside, footer) { outline: 2px solid ${COLOURS.accent}; outline-offset: -1px; }
input[type=number] { appearance: textfield; }
::-webkit-inner-spin-button { display: none; }
svg { display: block; width: 14px; height: 14px; margin: auto; fill: currentColor; }
.value, input[type=number], option, .lane, .clock { font-family: ui-monospace, 'DejaVu Sans Mono', monospace; font-size: 11px; }
.dim, .empty { color: ${COLOURS.dim}; }
.empty { padding: 12px; }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding: 7px 10px; }
.bar > .grow { flex: 1; min-width: 0; }
.cluster { display: flex; align-items: center; gap: 3px; }

.splitter { position: absolute; z-index: 2; touch-action: none; outline: 0 !important; }
.splitter.left { inset: 0 auto 0 -4px; width: 8px; cursor: col-resize; }
.splitter.top { inset: -4px 0 auto; height: 8px; cursor: row-resize; }
.splitter.bottom { position: relative; flex: none; height: 8px; margin-block: -4px; cursor: row-resize; }
.splitter:is(:hover, :active, :focus-visible) { background: ${COLOURS.accent}80; }
aside > .splitter.top { display: none; }
button.link, .row button.link, .answer button.link { height: auto; min-width: 0; padding: 0; border: 0; background: none; color: inherit; font: inherit; text-decoration: underline #ffffff60; text-underline-offset: 3px; }
button.link:hover, .row button.link:hover { background: none; color: ${COLOURS.accent}; text-decoration-color: currentColor; }

nav { display: flex; flex: none; justify-content: space-between; border-bottom: 1px solid ${COLOURS.line}; }
nav div { display: flex; overflow: auto hidden; scrollbar-width: none; }
nav button { height: 34px; padding: 0 8px; border: 0; border-radius: 0; background: none; color: ${COLOURS.dim}; }
nav button[aria-pressed=true] { background: none; color: #fff; font-weight: 400; box-shadow: inset 0 -2px ${COLOURS.accent}; }
nav > button { flex: none; width: 30px; font-size: 17px; }
.panel { flex: 1; min-height: 0; display: flex; flex-direction: column; }
.scroll { flex: 1; min-height: 0; overflow: hidden auto; padding-bottom: 8px; container-type: inline-size; }
.answer button { flex: none; }
select[size] { flex: 0 1 var(--list, 24%); height: auto; min-height: 44px; max-height: 70%; padding: 3px 4px; border-width: 1px 0; border-color: ${COLOURS.line}; border-radius: 0; background: ${COLOURS.well}; }
option { padding: 2px 6px; border-radius: 3px; overflow: hidden; text-overflow: ellipsis; }
select[size] option { position: relative; min-height: 0; padding-right: 90px; }
option[data-place]::after { content: attr(data-place); position: absolute; right: 6px; color: #aab4c8; }
option:checked { background: linear-gradient(#2f4a70 0 0); color: #fff; }
h3 { padding: 5px 10px 1px; font: inherit; font-weight: 600; color: ${COLOURS.accent}; }
h3:has(button) { padding: 0; }
h3.tag { padding: 4px 10px 3px 22px; }
h3 button { display: block; width: 100%; height: 24px; padding: 0 10px; border: 0; border-radius: 0; background: none; text-align: left; }
h3 button::before { content: ''; display: inline-block; width: 6px; height: 8px; margin-right: 6px; background: ${COLOURS.dim}; clip-path: polygon(0 0, 100% 50%, 0 100%); }
h3 button[aria-expanded=true]::before { rotate: 90deg; }
.divider { margin-top: 6px; padding: 7px 10px 2px; border-top: 1px solid ${COLOURS.line}; color: ${COLOURS.dim}; font-size: 10px; letter-spacing: .08em; text-transform: uppercase; }
.divider ~ h3 { color: #b4bdd0; font-weight: 400; }
.value.number, .value.boolean { color: #b9b0ff; }
.value.string { color: #ffb38a; }
.row { display: flex; align-items: center; gap: 4px; min-height: 22px; padding: 0 6px 0 22px; }
.row:hover { background: #1c212d; }
.row > :first-child { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.row .value { max-width: 62%; overflow-wrap: anywhere; text-align: right; }
.row button { height: 20px; min-width: 24px; padding: 0 4px; border-color: transparent; background: none; color: ${COLOURS.dim}; }
.row button:hover { color: #fff; background: #363e51; }
.row button[aria-pressed=true] { background: #2f4a70; color: #fff; }
.row button:disabled { visibility: hidden; }
.row[data-changed] > :first-child, .row[data-changed] .value { color: ${COLOURS.picked}; }
.row small { font: inherit; color: ${COLOURS.dim}; }
.tuned { display: grid; grid-template-columns: minmax(0, 1fr) 64px 30px 24px; row-gap: 0; padding-block: 2px; }
.tuned > small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.slider { grid-area: 2 / 1 / 3 / 5; display: flex; align-items: center; gap: 6px; height: 18px; padding-right: 6px; font-size: 10px; }
.slider small { flex: none; min-width: 30px; }
.slider small:last-child { min-width: 50px; }
.slider input { flex: 1; min-width: 0; height: 18px; appearance: none; background: linear-gradient(#454e63 0 0) center / 100% 3px no-repeat; cursor: pointer; }
.slider input::-webkit-slider-thumb { appearance: none; width: 12px; height: 12px; border-radius: 50%; background: currentColor; }
.slider input::-moz-range-thumb { width: 12px; height: 12px; border: 0; background: currentColor; }
.slider input { color: ${COLOURS.accent}; }
[data-changed] .slider input { color: ${COLOURS.picked}; }
@container (width > 500px) {
  .tuned:has(.slider) { grid-template-columns: minmax(0, 2fr) 3fr 64px 30px 24px; }
  .slider { grid-area: auto; }
  .slider small:first-child { text-align: right; }
  .slider small:last-child { min-width: 30px; }
}
.effect { display: flex; align-items: center; gap: 8px; margin: 2px 10px 6px 22px; padding: 5px 8px; border-radius: 5px; background: #1d2a3d; color: #cfe3fb; }
.effect p { flex: 1; min-width: 0; }
[hidden] + .effect { display: none; }
.introduction { padding: 10px 10px 0; }
.verdict:not(:empty) { padding: 9px 10px; border-top: 1px solid ${COLOURS.line}; font-weight: 600; overflow-wrap: anywhere; }
.row.versus { display: grid; grid-template-columns: 1fr 1fr 24px; gap: 0 8px; padding: 3px 6px 3px 10px; border-bottom: 1px solid ${COLOURS.line}; }
.versus b { grid-column: 1 / 4; font-weight: 400; }
.row.versus > * { min-width: 0; max-width: none; white-space: normal; overflow-wrap: anywhere; text-align: left; }
.versus .value { color: ${COLOURS.accent}; }
.versus .value + .value { color: ${COLOURS.picked}; }
.row input:is([type=number], [type=text]) { width: 64px; height: 22px; margin-block: 1px; padding: 0 5px; text-align: right; }
.timing { background: linear-gradient(90deg, #6cb8ff30 var(--share), transparent 0); }
.timing > :not(:first-child) { flex: none; width: 64px; padding: 0 4px; text-align: right; }
.answer { display: flex; gap: 8px; align-items: center; padding: 9px 10px; border-top: 2px solid ${COLOURS.picked}; background: #242318; }
.answer p { flex: 1; min-width: 0; overflow-wrap: anywhere; white-space: pre-wrap; max-height: min(9em, 14vh); overflow: auto; }
.answer b { color: ${COLOURS.picked}; }
.answer.plain { padding-block: 5px; border-top: 1px solid ${COLOURS.line}; background: #1d2a3d; }
.fault { background: #3a1a20; color: #ffc9c9; overflow-wrap: anywhere; }
.branches { padding-block: 4px; background: #242318; color: #f1e2b8; }
.branches .cluster { flex-wrap: wrap; }
.branches button { height: 22px; }
.branches button[aria-pressed=true] { background: ${COLOURS.picked}; }
.branches > .grow, .fault > .grow { flex-basis: 220px; }

.clock { overflow: hidden; text-overflow: ellipsis; }
.tick { width: 68px; text-align: right; }
.tracks { --names: 190px; position: relative; display: flex; flex-direction: column; height: var(--height, min(var(--least, 124px) + var(--graphs, 0) * 36px, 32vh)); max-height: 60vh; background: ${COLOURS.well}; border-top: 1px solid ${COLOURS.line}; }
.zoom { display: flex; flex: none; height: 24px; padding-left: 4px; }
.lanes { flex: 1; min-height: 0; overflow: hidden auto; }
.plot { position: absolute; inset: 0 14px 0 var(--names); overflow: clip; overflow-clip-margin: 1px; }
.plot > :is(canvas, input) { position: absolute; width: 100%; height: 100%; }
.plot > input { appearance: none; background: none; cursor: ew-resize; touch-action: none; }
.plot > input::-webkit-slider-thumb { appearance: none; width: 1px; height: 1px; }
.plot > input::-moz-range-thumb { width: 1px; border: 0; opacity: 0; }
.plot > .pan { bottom: 0; height: 10px; background: #10131ad0; cursor: grab; }
.plot > .pan::-webkit-slider-thumb { width: max(24px, var(--share)); height: 6px; border-radius: 3px; background: #6b768f; }
.plot > .pan::-moz-range-thumb { width: max(24px, var(--share)); height: 6px; border-radius: 3px; background: #6b768f; opacity: 1; }
.needle { position: absolute; inset-block: 0; width: 2px; margin-left: -1px; background: #fff; }
.needle::before { content: ''; position: absolute; left: -5px; border: 6px solid transparent; border-top: 8px solid #fff; }
.lanes:empty::before { content: 'No events yet'; padding: 10px; color: ${COLOURS.dim}; }
.lane { display: flex; align-items: center; width: calc(var(--names) - 6px); height: 20px; padding-left: 10px; }
.lane > :first-child { flex: 1; min-width: 0; }
.lane :is(span, small, b) { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font: inherit; }
.lane small { color: ${COLOURS.dim}; }
.lane.graph { height: 48px; line-height: 14px; border-bottom: 1px solid ${COLOURS.line}; }
.lane button, .zoom button { min-width: 24px; height: 100%; max-height: 24px; padding: 0; border: 0; background: none; color: ${COLOURS.dim}; font-size: 14px; line-height: 1; }
.zoom button:last-child { width: 32px; font-size: 11px; }
.lane button:hover, .zoom button:enabled:hover { color: #fff; background: #363e51; }

@media (width < 700px) {
  aside { grid-area: 2 / 1; width: auto; max-width: none; height: var(--height, 36vh); max-height: 60vh; border-left: 0; border-top: 1px solid ${COLOURS.line}; }
  aside > .splitter.left { display: none; }
  aside > .splitter.top { display: block; }
  footer { grid-area: 3 / 1; }
  .tracks { --names: 130px; }
  .bar > .clock { flex-basis: 110px; }
}
@media (width < 700px) or (height < 560px) { .tracks { --least: 64px; } .bar { padding-block: 4px; } }
@media (pointer: coarse) {
  .splitter.left { left: -12px; width: 18px; }
  .splitter.top { top: -12px; height: 18px; }
  .splitter::after { content: ''; position: absolute; inset: 0; margin: auto; width: 36px; height: 4px; border-radius: 2px; background: #6b768f; }
  .splitter.left::after { width: 4px; height: 36px; }
}
`;
