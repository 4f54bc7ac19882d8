/** The look of the leaderboards. The room that they take on the prompt and the end screen is in the shell's own. */
export const STYLE = `
.rows { padding: 0; list-style: none; text-align: start; text-wrap: nowrap }
.rows li { display: grid; grid: auto / subgrid; grid-column: 1 / -1; align-items: center; padding-inline: 8px; border-radius: 7px }
ol.rows { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; column-gap: 8px; align-content: start }
.rank, .rows b { font-variant-numeric: tabular-nums; text-align: end }
.rank { min-width: 2ch; color: var(--soft) }
.who { display: flex; gap: 6px; align-items: baseline; min-width: 0 }
.who bdi { max-height: 1.6em; overflow: hidden; text-overflow: ellipsis; line-height: 1.6 }
.who small { flex: none; font-size: 12px }
.guest { color: var(--soft) }
.me { background: var(--raised) }
.me :is(.rank, b, small) { color: var(--accent) }

.board { display: grid; grid: 40px minmax(0, 1fr) auto / minmax(0, 1fr); border-top: 1px solid var(--line);
  font-size: 14px; text-align: start }
.lead { justify-content: start; min-width: 0; padding: 0 8px; background: none; overflow: hidden }
.lead svg { color: var(--accent) }
.lead strong { margin-inline-start: auto; font-size: 13px }
.lead::after { content: '›'; color: var(--soft); font-size: 20px; line-height: 1; translate: 0 -1px }
.lead:not(:has(strong))::after { margin-inline-start: auto }
.board .rows { container-type: size; overflow: hidden }
.board li { height: 24px }
.board ol.rows { display: block }
.board .rows li { grid-template-columns: auto minmax(0, 1fr) auto; column-gap: 8px }
p.rows { display: grid; place-items: center; padding: 0 8px; color: var(--soft); text-align: center; text-wrap: balance }
.fate { display: flex; gap: 8px; align-items: center; min-height: 43px; padding-inline: 8px 0; color: var(--soft);
  font-size: 13px; line-height: 1.25; text-wrap: wrap }
.fate p { flex: 1 }
.fate p:empty { position: absolute }
.fate p:empty + button { flex: 1; margin-inline-start: -8px }
.fate button { min-height: 36px; padding: 0 10px; color: var(--ink) }
.fate .placed { color: #7dffb0; font-weight: 600 }
.fate .failed { color: var(--ink) }
${[1, 2, 3, 4, 5, 6, 7]
  .map(
    // As many rows show as fit, and the player's own is the last of them if it would not be.
    (rows) => `@container (max-height: ${(rows + 1) * 24 - 0.1}px) {
  .board li:nth-child(n + ${rows + 1}):not(.me), .board li:nth-child(${rows}):has(~ .me) { display: none }
}`,
  )
  .join('\n')}
@container (max-height: 539px) and (max-width: 739px) {
  .board { grid-template-rows: 40px auto }
  .board :is(ol, p).rows { display: none }
}
@container (max-height: 539px) and (min-width: 540px) and (max-width: 739px) {
  .board { grid: auto / 220px minmax(0, 1fr); align-items: center }
}
@container (min-width: 740px) {
  .board { padding-inline-start: 12px; border-top: 0; border-inline-start: 1px solid var(--line) }
  .board .lead strong { display: none }
  .lead::after { margin-inline-start: auto }
  .fate { min-height: 50px }
}
@container (min-width: 740px) and (max-height: 440px) {
  .board { grid-template-rows: 34px minmax(0, 1fr) auto; padding-inline-start: 6px }
  .lead { min-height: 34px }
  .fate { font-size: 12px }
}

.viewer:has(.whose) { flex-wrap: wrap; row-gap: 0 }
.whose { flex: 0 0 100%; padding: 3px 8px 0; overflow: hidden; color: var(--soft); font-size: 14px; text-align: center;
  text-overflow: ellipsis; white-space: nowrap }
.whose bdi { color: var(--ink); font-weight: 600 }

.panel.whole { width: min(100%, 480px); height: min(100%, 640px); grid-template-rows: auto minmax(80px, 1fr) auto; gap: 10px }
.head, .tabs, .foot { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; align-content: start }
.tabs { font-size: 14px }
.whole .list { position: relative; overflow: auto; overscroll-behavior: contain; border-block: 1px solid var(--line); padding-block: 4px }
.whole ol.rows { grid-template-columns: auto minmax(0, 1fr) auto auto auto; column-gap: 0 }
.whole li { min-height: 42px; padding-inline-end: 0 }
.whole .who { margin-inline: 12px 8px }
.whole li b { margin-inline-end: 8px }
.whole li .icon { color: var(--soft) }
.whole li:focus-visible, .by-pad .whole li:focus { outline: 3px solid #fff }
.whole li, .whole li .icon:focus { outline-offset: -3px !important }
[aria-busy=true] { opacity: .4; cursor: progress }
.note { display: grid; gap: 12px; height: 100%; place-content: center; place-items: center; color: var(--soft) }
.note button { color: var(--ink) }
.links { display: flex; justify-content: space-between }
.links .quiet { white-space: normal; line-height: 1.15 }
.panel.others { grid-template-rows: auto minmax(56px, 1fr) auto }
input.code { direction: ltr; padding: 0 6px; font: 13px ui-monospace, monospace; text-align: center }
input.code:not([readonly]) { font-size: 16px }
@container (max-height: 440px) and (min-width: 540px) {
  .panel.whole { width: min(100%, 760px); grid: auto minmax(0, 1fr) / 260px minmax(0, 1fr); gap: 4px 16px }
  .whole .list { grid-area: 1 / 2 / 3; border: 0; padding: 0 }
  .foot { align-content: end; gap: 2px }
  .foot .row { gap: 4px }
  .head, .tabs { gap: 4px }
  .panel.devices { width: min(100%, 520px) }
}
`
