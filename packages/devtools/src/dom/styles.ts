/** The inspector's colours, which its canvases share. */
export const COLOURS = {
  accent: '#6cb8ff',
  picked: '#ffd166',
  outline: '#5dffb0',
  fault: '#ff8585',
  dim: '#9aa4b8',
  line: '#2b3140',
  lanes: ['#6cb8ff', '#ff9e64', '#7ee0a3', '#d9a1ff', '#ffd166', '#ff8fb3', '#67e3e8'],
};

/** They live in a shadow root, whose children are cells of the frame's grid. */
export const STYLES = `
:host { display: contents; }
* { box-sizing: border-box; margin: 0; scrollbar-width: thin; scrollbar-color: #454e63 transparent; }
[hidden] { display: none !important; }
aside, footer {
  color-scheme: dark; min-width: 0; background: #151821; color: #e3e8f2; outline: 0;
  font: 12px/1.4 system-ui, sans-serif; accent-color: ${COLOURS.accent};
}
aside { grid-area: 1 / 2; width: 340px; min-height: 0; display: flex; flex-direction: column; border-left: 1px solid ${COLOURS.line}; }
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
.value, input[type=number], option, .lane span, .clock { font-family: ui-monospace, 'DejaVu Sans Mono', monospace; font-size: 11px; }
.dim, .empty { color: ${COLOURS.dim}; }
.empty { padding: 12px; }
.bar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding: 7px 10px; }
.bar > .grow { flex: 1; min-width: 0; }
.cluster { display: flex; align-items: center; gap: 3px; }

nav { display: flex; flex: none; border-bottom: 1px solid ${COLOURS.line}; }
nav button { height: 34px; padding: 0 11px; border: 0; border-radius: 0; background: none; color: ${COLOURS.dim}; }
nav button[aria-pressed=true] { background: none; color: #fff; font-weight: 400; box-shadow: inset 0 -2px ${COLOURS.accent}; }
nav button:last-child { margin-left: auto; font-size: 17px; }
.panel { flex: 1; min-height: 0; display: flex; flex-direction: column; }
.scroll { flex: 1; min-height: 0; overflow: hidden auto; padding-bottom: 8px; }
.answer button { flex: none; }
select[size] { flex: 0 0 27%; height: auto; min-height: 50px; margin: 0 10px 6px; padding: 3px; background: #10131a; }
option { padding: 2px 6px; border-radius: 3px; overflow: hidden; text-overflow: ellipsis; }
option:checked { background: linear-gradient(#2f4a70 0 0); color: #fff; }
h3 { padding: 8px 10px 2px; font: inherit; font-weight: 600; color: ${COLOURS.accent}; }
.row { display: flex; align-items: center; gap: 8px; min-height: 22px; padding: 0 6px 0 18px; }
.row:hover { background: #1c212d; }
.row > :first-child { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.row .value { max-width: 62%; overflow-wrap: anywhere; text-align: right; }
.row button { height: 20px; min-width: 24px; padding: 0 4px; border-color: transparent; background: none; color: ${COLOURS.dim}; }
.row button:hover { color: #fff; background: #363e51; }
.row button:disabled { visibility: hidden; }
.row[data-changed] > :first-child, .row[data-changed] .value { color: ${COLOURS.picked}; }
.row small { font: inherit; color: ${COLOURS.dim}; }
.row input[type=range] { width: 84px; flex: none; }
.row input:is([type=number], [type=text]) { width: 64px; height: 22px; margin-block: 1px; padding: 0 5px; text-align: right; }
.timing { background: linear-gradient(90deg, #6cb8ff30 var(--share), transparent 0); }
.timing > :not(:first-child) { flex: none; width: 64px; padding: 0 4px; text-align: right; }
.answer { display: flex; gap: 8px; align-items: center; padding: 9px 10px; border-top: 2px solid ${COLOURS.picked}; background: #242318; }
.answer p { flex: 1; min-width: 0; overflow-wrap: anywhere; white-space: pre-line; max-height: 9em; overflow: auto; }
.answer b { color: ${COLOURS.picked}; }
.fault { padding: 7px 10px; background: #3a1a20; color: #ffc9c9; overflow-wrap: anywhere; }

.tick { width: 68px; text-align: right; }
.tracks { position: relative; height: 140px; overflow: hidden auto; background: #10131a; border-top: 1px solid ${COLOURS.line}; }
.sheet { position: relative; min-height: 100%; padding-top: 22px; --names: 170px; }
.sheet > :is(canvas, input, .rail) { position: absolute; top: 0; left: var(--names); width: calc(100% - var(--names) - 14px); height: 100%; }
.sheet > input { appearance: none; background: none; cursor: ew-resize; touch-action: pan-y; }
.sheet > input::-webkit-slider-thumb { appearance: none; width: 1px; height: 1px; }
.sheet > input::-moz-range-thumb { width: 1px; border: 0; opacity: 0; }
.needle { position: absolute; inset-block: 0; width: 2px; margin-left: -1px; background: #fff; }
.needle::before { content: ''; position: absolute; left: -5px; border: 6px solid transparent; border-top: 8px solid #fff; }
.lanes:empty::before { content: 'No events yet'; padding: 10px; color: ${COLOURS.dim}; }
.lane { display: flex; align-items: center; width: calc(var(--names) - 8px); height: 18px; padding-left: 10px; }
.lane span { flex: 1; overflow: hidden; text-overflow: ellipsis; }
.lane button { width: 24px; height: 18px; padding: 0; border: 0; background: none; color: ${COLOURS.dim}; font-size: 14px; line-height: 1; }
.lane button:hover { color: #fff; background: #363e51; }

@media (width < 700px) {
  aside { grid-area: 2 / 1; width: auto; height: 34vh; border-left: 0; border-top: 1px solid ${COLOURS.line}; }
  footer { grid-area: 3 / 1; }
  .sheet { --names: 130px; }
}
@media (width < 700px) or (height < 560px) { .tracks { height: 62px; } }
`;
