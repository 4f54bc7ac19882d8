/** The shell's look. It lives in a shadow root, so it neither leaks into the page nor takes from it. */
export const STYLE = `
:host { all: initial; display: block; width: 100%; height: 100% }
* { box-sizing: border-box; margin: 0 }
[hidden] { display: none !important }
.frame {
  --accent: var(--tickwright-accent, #ffc94d); --ink: #f5f2ff; --soft: #bdb7d9; --line: #3d3760;
  --card: #1c1833; --raised: #2c2750;
  position: relative; display: grid; height: 100%; overflow: hidden; color-scheme: dark;
  grid: 'bar' auto 'stage' minmax(0, 1fr) 'dock' auto / minmax(0, 1fr);
  background: #0d0b1a; color: var(--ink); font: 15px/1.35 var(--tickwright-font, system-ui, sans-serif);
  -webkit-tap-highlight-color: transparent; -webkit-touch-callout: none; -webkit-user-select: none;
}
input, [role=alert] { -webkit-touch-callout: default; -webkit-user-select: text }
.picture, .stage { grid-area: stage; position: relative; isolation: isolate; min-height: 0 }
.stage { pointer-events: none }
.picture, .viewer, kbd, .actions button { direction: ltr }
[dir=rtl] .back-icon { scale: -1 1 }
[dir=rtl] h2 { letter-spacing: 0 !important }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.soft { color: var(--soft) }
.row { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; justify-content: center }

svg { flex: none; width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 2;
  stroke-linecap: round; stroke-linejoin: round }
button, a { display: inline-flex; gap: 7px; align-items: center; justify-content: center; min-height: 40px;
  padding: 0 13px; border: 1px solid transparent; border-radius: 10px; background: var(--raised);
  color: inherit; font: inherit; font-weight: 600; white-space: nowrap; text-decoration: none;
  cursor: pointer; touch-action: manipulation; user-select: none; -webkit-user-select: none }
.icon { flex: none; width: 40px; padding: 0 }
.icon, .quiet, a { background: none }
.quiet { padding: 0 9px; color: var(--soft); font-size: 14px }
@media (hover: hover) { button:hover, a:hover { background: var(--line); color: var(--ink) } }
:is(button, a).primary { min-height: 48px; padding: 0 22px; background: var(--accent); color: #14102a; font-size: 18px;
  font-weight: 700; box-shadow: inset 0 -3px #0003 }
:is(button, a).primary:hover { filter: brightness(1.08) }
.primary svg { stroke-width: 2.5 }
.primary kbd { min-height: 22px; border-color: #0005; background: none; color: inherit; font-size: 12px }
:focus { outline: none }
:is(button, a, input):focus-visible, .by-pad :is(button, a, input):focus {
  outline: 3px solid #fff; outline-offset: 1px }
:is(.bar, .dock) :is(button, a):focus { outline-offset: -3px }
kbd { display: inline-grid; place-items: center; min-width: 26px; min-height: 26px; padding: 0 6px;
  border: 1px solid #6a6396; border-bottom-width: 3px; border-radius: 6px; background: var(--raised);
  color: var(--ink); font: inherit; font-size: 13px; font-weight: 600; white-space: nowrap }
input { min-width: 0; accent-color: var(--accent); font: inherit }
input[type=range] { flex: 1; height: 36px; cursor: pointer }
input[type=text] { width: 100%; height: 40px; padding: 0 10px; border: 1px solid #6a6396; border-radius: 8px;
  background: #0d0b1a; color: var(--ink); font-size: 16px }
.choices { display: flex; flex-wrap: wrap; gap: 2px; padding: 3px; border-radius: 12px; background: #0d0b1a }
.choices button { flex: 1; min-height: 36px; padding: 0 10px; background: none; color: var(--soft) }
.choices [aria-pressed=true] { border-color: var(--accent); background: var(--raised); color: var(--ink) }
.option { display: flex; flex: 1; gap: 10px; align-items: center; justify-content: center; font-weight: 600 }
.volumes { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; gap: 0 10px; font-size: 14px }
.volumes .option { display: grid; grid: auto / subgrid; grid-column: 1 / -1; text-align: start }
.volumes .figure { min-width: 3ch; color: var(--soft); text-align: end }
.figure { min-width: 5ch; font-variant-numeric: tabular-nums; white-space: nowrap }

.bar, .dock { display: flex; gap: 2px; align-items: center; background: var(--card);
  padding: 3px max(6px, env(safe-area-inset-right)) 3px max(6px, env(safe-area-inset-left)) }
.bar { grid-area: bar }
.bar a { padding: 0 10px 0 4px; color: var(--soft); gap: 2px }
.title { flex: 1; min-width: 0; padding: 0 8px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.status { display: flex; gap: 10px; padding: 0 8px; color: var(--accent); font-weight: 600;
  font-variant-numeric: tabular-nums; white-space: nowrap }
.status > *, .title span { unicode-bidi: isolate }
.status span { display: flex; gap: 6px }
.status bdi { max-width: 9ch; overflow: hidden; text-overflow: ellipsis; color: var(--soft) }
.dock { grid-area: dock; gap: 8px; justify-content: center; padding-bottom: max(3px, env(safe-area-inset-bottom)) }
.dock:empty, .notice:empty, .status > :empty, .status:not(:has(> :not(:empty))) { display: none }
.viewer { display: flex; flex: 1; gap: 4px; align-items: center; min-width: 0 }
.viewer input { width: 0 }
.viewer .figure { padding: 0 4px; font-size: 13px }
.viewer .quiet { width: 48px; color: inherit }
.dock .option { max-width: 480px; padding: 0 8px }

.floating .picture { grid-area: 1 / 1 / -1 / -1 }
.floating :is(.bar, .dock) { z-index: 1; background: #1c1833d9 }
.floating.running .bar { position: absolute; top: 0; right: 0; grid-area: auto; flex-direction: row; gap: 6px;
  padding: 3px max(6px, env(safe-area-inset-right)); background: none; pointer-events: none }
.floating.running .bar > :not(.status, .pause) { display: none }
.floating.running :is(.pause, .status) { position: static; border-radius: 10px; background: #1c183399 }
.floating .pause { pointer-events: auto }

.layer { position: absolute; inset: 0; z-index: 9; display: grid; grid: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center; padding: 10px; container-type: size; background: #0d0b1a99;
  pointer-events: auto }
.layer.low { place-items: end center; background: none; pointer-events: none }
.panel { display: grid; gap: 14px; width: min(100%, 430px); max-height: 100%; padding: 22px; overflow: auto;
  grid-template-columns: minmax(0, 1fr); border: 1px solid var(--line); border-radius: 18px;
  background: var(--card); text-align: center; text-wrap: balance; overflow-wrap: anywhere;
  box-shadow: 0 16px 50px #0008;
  pointer-events: auto }
.panel.early { pointer-events: none }
.early .primary { background: var(--raised); color: var(--soft) }
.shield { position: absolute; z-index: 12; width: 56px; height: 56px; translate: -50% -50%; border-radius: 50%;
  touch-action: none; user-select: none; -webkit-user-select: none }
.part { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; align-content: center }
h2 { font-size: 30px; line-height: 1.1; font-weight: 800; letter-spacing: -.02em }
strong, .verdict { color: var(--accent); font-weight: 700 }
.split { display: grid; grid-template-columns: repeat(auto-fit, minmax(140px, 1fr)); gap: 8px }
.fill { align-items: stretch }
.fill > * { flex: 1 1 auto }
.help { display: flex; flex-wrap: wrap; gap: 8px 16px; justify-content: center; padding: 0; list-style: none;
  color: var(--soft); font-size: 14px }
.help li { display: flex; gap: 4px; align-items: center }
.help kbd + span { margin-inline-start: 2px }
.roster { display: grid; gap: 6px; font-size: 14px }
.roster ul { display: flex; flex-wrap: wrap; gap: 6px; justify-content: center; padding: 0; list-style: none }
.roster li { display: flex; flex: 0 1 150px; align-items: center; min-height: 44px; padding-inline: 12px 2px;
  border: 1px solid var(--accent); border-radius: 10px; line-height: 1.2; text-align: start }
.roster li > span { display: grid; flex: 1; justify-items: start }
.roster bdi { color: var(--soft); font-size: 13px }
.roster .icon { width: 32px; color: var(--soft) }
.roster svg { width: 16px }
.roster .free { border: 1px dashed #6a6396; color: var(--soft) }
.roster .lost { border-color: #ff8f9a }
.tight { flex-wrap: nowrap }
.tight > :first-child { flex: 1; min-width: 0; overflow: hidden }
.tight .icon { background: var(--raised) }
.tight bdi { min-width: 0; overflow: hidden; text-overflow: ellipsis; font-weight: 400 }
.panel.saves { grid-template-rows: auto minmax(56px, 1fr) auto }
.saves [role=status]:empty { display: none }
.slots { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; align-content: start; margin: -4px; padding: 4px;
  overflow: auto; list-style: none }
.slots li { display: flex; gap: 4px; align-items: center; justify-content: center; min-height: 48px }
.slots li > :first-child { display: grid; flex: 1; gap: 0; justify-content: start; justify-items: start; min-width: 0;
  padding-block: 6px; text-align: start; white-space: normal }
.slots small { font-weight: 400 }
.field { display: grid; gap: 4px; color: var(--soft); text-align: start }
.notice { position: absolute; z-index: 10; top: 10px; left: 50%; translate: -50%; width: max-content;
  max-width: 92%; padding: 8px 14px; border-radius: 10px; background: var(--ink); color: #14102a;
  font-weight: 600; pointer-events: none }
.dropping .stage::after { content: attr(data-drop); position: absolute; z-index: 11; inset: 10px;
  display: grid; place-items: center; border: 3px dashed var(--accent); border-radius: 18px;
  background: #0d0b1ae6; font-size: 22px; font-weight: 700; pointer-events: none }

.low .panel.narrow { width: min(100%, 430px) }
.low .panel { width: min(100%, 640px); gap: 10px; padding: 14px 18px }
.result { display: flex; flex-wrap: wrap; gap: 10px 20px; align-items: center; justify-content: center }
.result h2 { color: var(--soft); font-size: 12px; font-weight: 600; letter-spacing: .08em;
  text-transform: uppercase }
.result h2 strong { display: block; font-size: 42px; font-weight: 800; letter-spacing: -.02em; text-transform: none }
.facts { flex: 1 1 140px; text-align: start }
.ending { font-size: 22px; font-weight: 800; line-height: 1.2 }
.won { color: #7dffb0 }
.facts .row { justify-content: start; gap: 0 12px }
.tools { flex-wrap: nowrap; align-items: stretch; gap: 0 2px; padding-top: 6px; margin-bottom: -6px; border-top: 1px solid var(--line) }
.tools .quiet { flex: 1 1 auto; flex-direction: column; gap: 2px; padding: 6px 2px; font-size: 13px;
  line-height: 1.15; white-space: normal; overflow-wrap: normal; justify-content: start }
.target strong { display: block; font-size: 42px; line-height: 1.1 }

.panel.bindings { width: min(100%, 520px); grid-template-rows: auto minmax(90px, 1fr) auto }
.bindings .list { margin: -4px; padding: 4px; overflow: auto; align-content: start }
.actions { display: grid; grid-template-columns: auto 1fr; gap: 8px 12px; align-items: center; text-align: start }
.actions > b { white-space: nowrap }
.actions .row { justify-content: start; gap: 5px }
.actions button { min-width: 36px; min-height: 34px; padding: 0 9px; font-size: 13px; border-color: #6a6396 }
.actions .add { border-style: dashed; background: none }
.actions .clash { border-color: #ff8f9a; color: #ffc2c8 }
.actions .waiting, .actions .waiting:hover { background: var(--accent); color: #14102a }
.advice { min-height: 2.7em; color: var(--soft); font-size: 14px }
.warning { color: #ffc2c8; font-weight: 600 }

@container (min-width: 481px) {
  .low .tools .quiet { flex: none; flex-direction: row; gap: 7px; padding: 0 9px; font-size: 14px }
}
@container (max-width: 480px) {
  .panel { padding: 18px 14px }
  .low .panel { padding: 12px }
  .result .primary { flex: 1 0 100% }
  .actions { gap: 8px }
  .actions .row { gap: 4px }
  .actions button { min-width: 30px; padding: 0 6px }
}
@container (max-height: 440px) {
  .panel, .part { gap: 8px }
  .panel { padding: 12px 16px }
  h2 { font-size: 22px }
  .low .panel { gap: 4px; padding: 8px 14px }
  .result h2 strong { font-size: 30px }
  .tools { padding-top: 2px }
  .advice { min-height: 0 }
  .target strong { font-size: 30px }
  :is(button, a).primary { min-height: 42px }
}
@container (max-height: 440px) and (min-width: 540px) {
  .roster li { flex-basis: 130px }
  .panel.wide { width: min(100%, 680px); grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 20px }
  .panel.bindings { width: min(100%, 680px); grid: auto minmax(0, 1fr) / minmax(0, 1fr) 200px; gap: 8px 16px }
  :is(.bindings, .saves) .list { grid-area: 1 / 1 / 3 }
  .panel.saves { width: min(100%, 680px); grid: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr)); gap: 8px 16px }
  .bindings .list + .part { align-content: space-between }
}
@container (max-height: 360px) and (max-width: 539px) {
  .wide .primary { order: -1 }
}
@container (max-height: 260px) {
  .wide .name { display: none }
}
.board { grid-column: 1 / -1; min-height: 184px }
@container (max-height: 639px) { .board { min-height: 160px } }
@container (max-height: 539px) { .board { min-height: 84px } }
@container (max-height: 539px) and (min-width: 540px) { .board { min-height: 46px } }
@container (min-width: 740px) {
  .panel:has(> .board) { width: min(100%, 700px); grid-template-columns: minmax(0, 1fr) 250px; column-gap: 20px }
  .low .panel:has(> .board) { width: min(100%, 900px); grid-template-rows: 1fr auto }
  .board { grid-area: 1 / -2 / 3; min-height: 164px }
}
@container (min-width: 740px) and (max-height: 440px) {
  .panel.wide:has(> .board) { width: min(100%, 900px); grid-template-columns: minmax(0, 1fr) minmax(0, 1.1fr) 200px; gap: 0 14px }
  .low .panel:has(> .board) { grid-template-columns: minmax(0, 1fr) 220px; column-gap: 12px }
  .low .board { min-height: 134px }
}
@media (max-width: 520px) {
  .bar :is(a, .meet) span, .title span { display: none }
  .bar .meet { background: none }
  .title, .status { padding: 0 2px }
  .status { font-size: 13px }
  .bar :is(a, .meet) { width: 40px; padding: 0 }
}
@media (max-height: 480px) and (orientation: landscape) {
  .frame { grid: 'bar stage' minmax(0, 1fr) 'bar dock' auto / auto minmax(0, 1fr) }
  .bar { flex-direction: column; padding: 6px 3px 6px max(3px, env(safe-area-inset-left)) }
  .bar :is(a, .meet) { width: 40px; padding: 0; background: none }
  .bar :is(a, .meet) span, .title { display: none }
  .status { position: absolute; z-index: 1; top: 6px; right: max(6px, env(safe-area-inset-right));
    padding: 3px 9px; border-radius: 8px; background: var(--card); font-size: 13px; pointer-events: none }
}
@media (prefers-reduced-motion: no-preference) {
  .low .panel { animation: rise .35s cubic-bezier(.2, .9, .3, 1) }
  @keyframes rise { from { translate: 0 40px } }
}
@media (forced-colors: active) { .choices [aria-pressed=true] { text-decoration: underline } }
`
