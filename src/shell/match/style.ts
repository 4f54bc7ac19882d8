/** The look of online play. */
export const STYLE = `
.lobby h2 { -webkit-user-select: text; user-select: text }
.lobby .advice { display: grid; place-items: center }
.seats { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding: 0; list-style: none; text-align: start; text-wrap: nowrap }
.seats li { display: flex; gap: 8px; align-items: center; min-height: 40px; padding-inline: 8px 12px;
  border: 1px solid transparent; border-radius: 10px; background: #0d0b1a }
.seats .mine { border-color: var(--accent) }
.seats .number { flex: none; width: 24px; border-radius: 7px; background: var(--raised); font-size: 13px; line-height: 24px;
  text-align: center }
.seats bdi { max-height: 1.6em; overflow: hidden; font-weight: 600; line-height: 1.6; text-overflow: ellipsis }
.seats small { flex: none; color: var(--accent); font-size: 12px }
.seats .state { flex: none; margin-inline-start: auto; font-size: 13px }
.seats .icon { width: 36px; min-height: 36px; margin-inline: -6px -10px; color: var(--soft) }
.seats svg { width: 16px }
.seats .free { justify-content: center; border: 1px dashed #6a6396; background: none; color: var(--soft); font-size: 14px }
.seats:has(li:nth-child(6)) :is(li, .icon) { min-height: 30px }
.lobby .tools .quiet:only-child { flex-direction: row; justify-content: center }
.ready .box { display: none }
.ready[aria-pressed] .box { display: grid; margin-inline-end: 2px; border: 2px solid; border-radius: 7px }
.ready[aria-pressed=false] svg { visibility: hidden }
button.ready[aria-pressed=true] { background: #7dffb0 }
.coded { align-items: end }
.coded > :first-child { overflow: visible }
input.room-code { direction: ltr; font-weight: 700; letter-spacing: .08em; text-transform: uppercase }
.typed { min-height: 40px; border-radius: 8px; background: #0d0b1a; font-size: 20px; font-weight: 700; line-height: 40px;
  white-space: pre-wrap }
.letters { display: grid; grid-template-columns: repeat(9, minmax(0, 1fr)); gap: 4px; direction: ltr }
.letters button { min-height: 36px; padding: 0 }
.proof { display: flex; gap: 4px; align-items: center; font-size: 14px }
.proof svg { width: 16px; stroke-width: 3 }
.online .result .worded { flex: 1 0 100%; text-align: start }
.online .result .worded strong { font-size: 26px }
.fault h2 { font-size: 22px }

.ping { align-items: center; color: var(--soft); font-size: 13px }
.ping::before { content: ''; width: 8px; height: 8px; border-radius: 50%; background: #7dffb0 }
.ping.slow { color: #ffc2c8 }
.ping.slow::before { background: #ff8f9a }
.online .notice { padding: 5px 12px; border: 1px solid var(--line); background: #1c1833e6; color: var(--ink); font-size: 14px }
.online.running .notice { top: auto; bottom: 6px; max-width: 60%; font-size: 13px; text-align: center }

@container (max-height: 440px) {
  .seats { gap: 2px }
  .seats li, .seats .icon { min-height: 32px }
  .letters button { min-height: 32px }
}
@container (max-height: 360px) and (max-width: 539px) {
  .lobby .primary { order: 0 }
}
`
