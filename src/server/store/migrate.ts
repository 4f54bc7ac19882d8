import { sql } from 'kysely'
import { type Engine, transact } from './engine.ts'
import { type Db, MIGRATIONS } from './schema.ts'

const LATEST = MIGRATIONS.length

async function versionOf(engine: Engine, db: Db): Promise<number> {
  if (!(await sql.raw(engine.made).execute(db)).rows.length) return 0
  const { version } = await db.selectFrom('tw_version').select('version').executeTakeFirstOrThrow()
  if (version > LATEST)
    throw new Error(
      `it is of version ${version}, from a newer release of Tickwright, and this one reads up to version ${LATEST}. Nothing in it was changed.`,
    )
  return version
}

/** Brings a database up to date, wholly or not at all. Any number of processes may do so at once. */
export async function migrate(engine: Engine, create: boolean): Promise<void> {
  const found = await versionOf(engine, engine.db)
  if (!found && !create) throw new Error('it holds no leaderboards.')
  engine.adopt?.()
  if (found === LATEST) return
  await transact(engine, 'write', async (db) => {
    for (const step of MIGRATIONS.slice(await versionOf(engine, db))) await step(db, engine.kind)
    await db.updateTable('tw_version').set({ version: LATEST }).execute()
  })
}
