// The engine that steps and examples run on. It is built as a file of its own.
import * as core from 'tickwright'
import * as audio from 'tickwright/audio'
import * as browser from 'tickwright/browser'
import * as fx from 'tickwright/fx'
import * as online from 'tickwright/online'
import * as physics from 'tickwright/physics'
import * as replay from 'tickwright/replay'
import * as shell from 'tickwright/shell'
import * as tiles from 'tickwright/tiles'
import * as ui from 'tickwright/ui'

export { mount } from 'tickwright/browser'
export { shell } from 'tickwright/shell'
// biome-ignore lint/style/noRestrictedImports: tickwright/testing as a whole needs Node, and cannot be bundled
export { checkRun } from '../../src/testing/checker.ts'

/** What their code can import, under the same names as in a project. */
export const entries: Record<string, object> = {
  tickwright: core,
  'tickwright/audio': audio,
  'tickwright/browser': browser,
  'tickwright/fx': fx,
  'tickwright/online': online,
  'tickwright/physics': physics,
  'tickwright/replay': replay,
  'tickwright/shell': shell,
  'tickwright/tiles': tiles,
  'tickwright/ui': ui,
}
