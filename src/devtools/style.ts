/** The width of the open panel, in CSS pixels. */
export const WIDTH = 320

export const STYLE = `
:host { all: initial; --line: #2b3040; --dim: #9aa3b8; --accent: #7cc4ff; --mark: #ffd166; color-scheme: dark }
* { box-sizing: border-box; margin: 0 }
[hidden] { display: none !important }
aside, .tab { position: fixed; z-index: 2147483000; right: 0; background: #14161e; color: #e8ebf4;
  font: 13px/1.4 system-ui, sans-serif }
aside { top: 0; bottom: 0; width: min(${WIDTH}px, 100vw); display: flex; flex-direction: column;
  border-left: 1px solid var(--line) }
button { font: inherit; color: inherit; cursor: pointer; border: 0; background: none; padding: 0 }
button:disabled { opacity: .4; cursor: default }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
svg { width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round;
  stroke-linejoin: round; flex: none }
.tab { top: 50%; translate: 0 -50%; writing-mode: vertical-rl; padding: 10px 4px; font-size: 11px;
  border: 1px solid var(--line); border-right: 0; border-radius: 6px 0 0 6px }
.tab.alert { background: #b4233c }
@media (pointer: coarse) { .tab:not(.alert) { display: none } }
header, section, footer { padding: 10px 12px; border-bottom: 1px solid var(--line); display: grid; gap: 8px;
  grid-template-columns: minmax(0, 1fr) }
footer { border: solid var(--line); border-width: 1px 0 0 }
.row { display: flex; align-items: center; gap: 6px }
.grow { flex: 1; min-width: 0 }
h2 { font-size: 13px; font-weight: 600 }
.dim, small { color: var(--dim); font-size: 12px; font-weight: 400; font-variant-numeric: tabular-nums }
.row button { height: 28px; min-width: 28px; padding: 0 6px; display: flex; gap: 6px; align-items: center;
  justify-content: center; border-radius: 6px; background: #232736; white-space: nowrap }
.row button:hover:enabled { background: #30364a }
.row button[aria-pressed=true]:enabled, .row button.main:enabled { background: var(--accent); color: #0c1320 }
.row .main { width: 40px }
header .row button { background: none }
.speeds { gap: 2px; margin-left: auto; font-size: 12px }
input { accent-color: var(--accent) }
input[type=range] { width: 100% }
label { cursor: pointer }
.cost { display: grid; grid-template-columns: 46px 1fr 58px; align-items: center; gap: 2px 8px }
.cost output { text-align: right; font-variant-numeric: tabular-nums }
.bar { height: 6px; border-radius: 3px; background: #232736; overflow: hidden }
.bar i { display: block; height: 100%; min-width: 2px; background: #5fe0a0 }
.bar i.heavy { background: #ff6b81 }
.fault, .problems { max-height: 40vh; overflow: auto; flex: none; overflow-wrap: anywhere }
.fault p { white-space: pre-wrap }
.fault { background: #3a1620 }
.fault h2 { color: #ffb3c0 }
.fault .row button { background: #5c2433 }
.problems { background: #332a12 }
.problems h2 { color: var(--mark) }
.place, .tree { font: 12px/1.5 ui-monospace, 'SF Mono', Menlo, Consolas, monospace }
.place { display: block; color: var(--mark); text-align: left; text-decoration: underline; text-underline-offset: 2px }
.places .place { color: #ffd9df }
.places .place ~ .place { color: #d9b8bf }
.places:empty { display: none }
.heading { padding: 10px 12px 4px }
.heading small::before { content: ''; display: inline-block; width: 8px; height: 8px; margin-right: 5px;
  border-radius: 2px; background: var(--mark) }
.tree { flex: 1; min-height: 60px; overflow: hidden auto; padding-bottom: 8px }
.tree button { display: flex; gap: 8px; width: 100%; padding: 1px 12px 1px calc(24px + var(--depth) * 14px);
  position: relative; text-align: left; white-space: nowrap; cursor: default }
.tree button:hover { background: #1d2130 }
.tree [aria-expanded] { cursor: pointer }
.tree [aria-expanded]::before { content: ''; position: absolute; top: 7px; margin-left: -12px; width: 5px; height: 5px;
  border: solid var(--dim); border-width: 0 1.5px 1.5px 0; rotate: -45deg }
.tree [aria-expanded=true]::before { rotate: 45deg; top: 6px }
.tree b { font-weight: 400; color: var(--accent); max-width: 60%; flex: none }
.tree b, .tree span { overflow: hidden; text-overflow: ellipsis }
.tree [aria-expanded] span, .tree s, .tree .note * { color: var(--dim) }
.tree button.changed span { color: var(--mark) }
.tree .changed { box-shadow: inset 3px 0 var(--mark) }
[role=status] { overflow-wrap: anywhere }
[role=status]:empty { display: none }
`

/** What the view of two players adds. */
export const PAIR_STYLE = `
dialog { position: fixed; inset: 0; width: auto; height: auto; max-width: none; max-height: none; padding: 0; border: 0;
  display: flex; flex-direction: column; background: #14161e; color: #e8ebf4; font: 13px/1.4 system-ui, sans-serif }
dialog header { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 28px }
dialog input[type=range] { width: 160px }
dialog output { width: 48px; font-variant-numeric: tabular-nums }
.last { margin-left: auto }
.sides { flex: 1; min-height: 0; display: grid; grid: minmax(0, 1fr) / 1fr 1fr; gap: 8px; padding: 8px }
@media (orientation: portrait) { .sides { grid: 1fr 1fr / minmax(0, 1fr) } }
.side { display: flex; flex-direction: column; min-width: 0; min-height: 0; overflow: hidden;
  border: 2px solid var(--line); border-radius: 8px }
.side > .row { padding: 4px 4px 4px 10px; cursor: pointer }
.side.focused { border-color: var(--accent) }
.side.focused :is(h2, small) { color: var(--accent) }
iframe { flex: 1; min-height: 0; width: 100%; border: 0 }
`
