import * as Effect from "effect/Effect"
import { isNowhere } from "../../../domain/state/resume-point.ts"
import { counted, quoted } from "../../../domain/text.ts"
import { ChangeFeed } from "../../../infra/protocols/postgres/change-feed.ts"
import { obstacleToFollow } from "../../../infra/protocols/postgres/obstacles.ts"
import { type Lsn, parseLsn } from "../../../infra/protocols/postgres/pgoutput.ts"
import { gapError, type Position, positionIn } from "../../../infra/protocols/postgres/position.ts"
import { Roster } from "../../../infra/protocols/postgres/roster.ts"
import { Slot } from "../../../infra/protocols/postgres/slot.ts"
import {
  attempt,
  type Doing,
  forgetSlot,
  Ledger,
  type Load,
  noteSlot,
  type Reading,
  type SourceItem,
  type Start,
  slotNameOf,
} from "../../kit.ts"
import { watchSlot } from "./slot-watch.ts"
import type { SourceDatabase } from "./source-database.ts"

/** Where the pipeline resumes, if it does. It refuses a cursor that is not of this source as it is now. */
const positionOf = ({ point }: Start, pipeline: string, source: { system: string; end: Lsn }): Position | undefined => {
  if (isNowhere(point)) return undefined
  const position = positionIn(point.sharedCursor ?? "")
  const subject = `The pipeline ${quoted(pipeline)}`
  if (!position) throw gapError(`${subject} has loaded something other than a source's changes`)
  if (position.system !== source.system)
    throw gapError(`${subject} has followed another cluster, or this one before it was restored or promoted`)
  if (position.lsn > source.end) throw gapError(`${subject} is ahead of the source's log, as after a restore`)
  return position
}

const removalMs = 5000

/**
 * A first copy that was not committed starts again with a new slot, so its own would hold the source's log for nothing.
 * The transaction waits for a commit that is under way, and fails if another run has taken over, whose slot it then is.
 */
const removeIfUnused = Effect.fnUntraced(
  function* (load: Load, slot: Slot): Doing<void> {
    const { run, session } = load
    yield* load.transaction(({ client }) => run.ensureOpen({ transaction: client }))
    if (!isNowhere(yield* Ledger.use((ledger) => ledger.resumePoint(run.pipeline)))) return
    yield* attempt(() => slot.drop())
    yield* forgetSlot(session, run.pipeline)
    load.say("The copy was not finished, so its replication slot has been removed.")
  },
  (removal) => Effect.ignore(Effect.timeout(Effect.interruptible(removal), removalMs)),
)

/** A copy of the tables if the pipeline has none, and otherwise their changes: up to now, or for as long as it `follows`. */
export const readChanges = Effect.fnUntraced(function* (
  load: Load,
  source: SourceDatabase,
  start: Start,
  follows: boolean,
): Doing<Reading> {
  const { pipeline, number } = load.run
  const slot = new Slot(source.server, source.link, yield* slotNameOf(load.session, pipeline))
  const { system, end, version } = yield* attempt(() => slot.identify())
  const look = async () => {
    const [{ lsn = "" } = {}] = await source.link.run("select pg_current_wal_flush_lsn() as lsn")
    return { lsn: parseLsn(lsn), tables: await source.tables((table) => obstacleToFollow(table, version), slot.name) }
  }
  const mayHaveRows = async (stream: string): Promise<boolean> => number > 1 || source.call(start.hasRows(stream))
  const position = yield* attempt(() => positionOf(start, pipeline, { system, end }))
  const roster = new Roster(
    { slot, look, mayHaveRows, mirror: source.mirror, say: load.say },
    position ? yield* start.manifest : new Map(),
  )
  let feed = position && new ChangeFeed(slot, roster, position)

  // Whatever can be refused is, before anything is made in the source.
  const { tables } = yield* attempt(look)
  if (position) yield* attempt(() => slot.check(position).then(() => roster.survey()))
  let hasMadeSlot = false
  yield* Effect.addFinalizer((exit) =>
    hasMadeSlot && exit._tag === "Failure" ? removeIfUnused(load, slot) : Effect.void,
  )
  const watch = yield* watchSlot(
    source.server,
    slot.name,
    () => feed,
    (figures) => noteSlot(load.session, pipeline, figures),
  )

  async function* items(): AsyncGenerator<ReadonlyArray<SourceItem>> {
    if (feed) yield roster.take()
    else {
      await slot.publishAnew(tables)
      hasMadeSlot = true
      load.say(`Making the replication slot ${slot.name}, which waits for the source's open transactions.`)
      const lsn = await roster.begin(tables)
      load.say(`Copying ${counted(tables.length, "table")}.`)
      feed = new ChangeFeed(slot, roster, { system, lsn, last: undefined })
      await source.call(watch.measure)
      yield* feed.copy(lsn)
      if (!follows) return
    }
    yield* feed.changes(follows ? Infinity : await slot.flushedNow())
  }

  return {
    items: items(),
    afresh: roster.waiting,
    acknowledge: (cursors) => Effect.sync(() => feed?.release(cursors)),
    finish: Effect.andThen(
      attempt(() => feed?.close()),
      watch.measure,
    ),
  }
})
