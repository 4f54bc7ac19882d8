// Where a project's levels lie, and what they are called.
import { rect } from '../../geometry/shapes.ts'
import type { Neighbour, Whereabouts } from './level.ts'
import type { RawLevel, RawProject } from './schema.ts'

const SIDES: Record<string, string> = { '>': 'above', '<': 'below', o: 'overlap' }

/** A project's worlds. Most have one, whose levels are the project's own. */
export function worldsOf(project: RawProject): RawProject['worlds'] {
  return project.worlds.length ? project.worlds : [{ ...project, identifier: 'World' }]
}

/** Every level with its whereabouts, world by world. */
export function placeLevels(project: RawProject): [RawLevel, Whereabouts][] {
  const worlds = worldsOf(project)
  const uses = new Map<string, number>()
  for (const { identifier } of worlds.flatMap(({ levels }) => levels))
    uses.set(identifier, (uses.get(identifier) ?? 0) + 1)

  return worlds.flatMap(({ identifier: world, worldLayout, levels }) => {
    const names = levels.map(({ identifier }) =>
      uses.get(identifier)! > 1 ? `${world}/${identifier}` : identifier,
    )
    const byId = new Map<unknown, string>(
      levels.flatMap(({ iid, uid }, i): [unknown, string][] => [
        [iid ?? uid, names[i]],
        [uid, names[i]],
      ]),
    )
    const down = worldLayout === 'LinearVertical'
    // LDtk saves no places and no neighbours for these, nor did it for any before 0.6.
    const linear = down || (worldLayout ?? 'LinearHorizontal') === 'LinearHorizontal'
    let along = 0
    return levels.map((level, i): [RawLevel, Whereabouts] => {
      const [x, y] = linear ? (down ? [0, along] : [along, 0]) : [level.worldX, level.worldY]
      along += down ? level.pxHei : level.pxWid
      const beside = linear
        ? [
            { level: names[i - 1], side: down ? 'n' : 'w' },
            { level: names[i + 1], side: down ? 's' : 'e' },
          ]
        : level.__neighbours.map(({ dir, levelIid, levelUid }) => ({
            level: byId.get(levelIid ?? levelUid),
            side: SIDES[dir] ?? dir,
          }))
      const neighbours = beside.filter((each): each is Neighbour => !!each.level)
      const area = rect(x, y, level.pxWid, level.pxHei)
      return [
        level,
        {
          name: names[i],
          iid: level.iid ?? `${level.uid}`,
          world,
          area,
          depth: level.worldDepth,
          neighbours,
        },
      ]
    })
  })
}
