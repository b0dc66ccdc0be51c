import * as Effect from "effect/Effect"
import type { InheritedWork } from "../../../domain/answers.ts"
import { sum } from "../../../domain/counts.ts"
import { groupUnder } from "../../../domain/group.ts"
import { recordsIn } from "../../../domain/tally.ts"
import type { Session } from "../../../infra/database/session.ts"
import { checkComparable } from "../../../infra/tables/merge-rules.ts"
import { publishStaged } from "../../../infra/tables/staged-rows.ts"
import { countStaged, giveUpStaging, listedAs, listedFor, nextRow } from "../../../infra/tables/staging.ts"
import { attempt, type BadRecord, type Doing, type Failure, type Publication } from "../../kit.ts"
import { finishOverwrites } from "./overwrite.ts"
import { ownStagingOf, type Plan } from "./plan.ts"
import { headersIn, spansIn } from "./slice-notes.ts"
import type { StreamTable } from "./stream-tables.ts"
import type { Underway } from "./underway.ts"
import type { Writing } from "./writer.ts"

/** Somebody may have dropped or emptied a staging table, and an overwrite would then publish nothing in its table's place. */
export const holdsStaged = Effect.fnUntraced(function* (
  plan: Plan,
  session: Session,
  owed: ReadonlyArray<InheritedWork>,
): Effect.fn.Return<boolean, Failure> {
  for (const [stream, work] of groupUnder(owed, (some) => [some.stream])) {
    const staging = ownStagingOf(plan, stream)
    const rows = (yield* listedAs(session, staging))?.is_kept ? yield* countStaged(session, staging) : 0
    if (rows !== sum(work, ({ tally }) => recordsIn(tally))) return false
  }
  return true
})

const upsertStaged = Effect.fnUntraced(function* (
  { load, options: { newestBy } }: Plan,
  { connection, hold, holdStaging, tolerate }: Writing,
  table: StreamTable,
  { slices }: Publication,
): Effect.fn.Return<ReadonlyArray<BadRecord>, Failure> {
  const { stream, unit, headers, key, layout } = table
  const { shape } = layout
  // Each worker has seen only its own values.
  if (newestBy !== undefined) yield* attempt(() => checkComparable(newestBy, shape))
  const staging = yield* holdStaging(table, shape)
  const refused: Array<BadRecord> = []
  if (shape.columns.length > 0 || (yield* nextRow(connection, table.staging)) > 0) {
    const into = yield* hold(table, shape)
    const publishing = { merge: shape.merge, origin: { stream, unit, headers, firstRow: 0 }, limit: load.maxErrors }
    for (const span of spansIn(slices, stream).filter(({ columns }) => columns.length > 0)) {
      const found = yield* publishStaged(connection, staging, into, { ...publishing, ...span, isLast: false })
      yield* tolerate(found)
      for (const record of found) refused.push(record)
    }
  }
  yield* giveUpStaging(connection, key.pipeline, [table.staging.name])
  return refused
})

/** One transaction makes the rows of all slices visible, in input order. */
export const publishSlices = Effect.fnUntraced(function* (
  plan: Plan,
  underway: Underway,
  publication: Publication,
): Doing {
  const { load, source, policy, options } = plan
  const { tables, writer } = underway
  // Columns that come from the values are those of the staged rows.
  const { batches = [] } = (policy.followsSource ? yield* publication.sample : undefined) ?? {}
  for (const batch of batches) yield* tables.open(batch.stream, { batches: [batch] })
  const staged = (yield* listedFor(load.session, load.run.pipeline)).filter(({ is_kept }) => is_kept)
  for (const stream of [...(source.streams ?? []), ...staged.flatMap((listed) => listed.stream ?? [])])
    yield* tables.open(stream, { batches: [] })
  for (const { stream, headers } of tables.all)
    for (const [file, header] of headersIn(publication.slices, stream)) headers.set(file, header)

  yield* writer.transaction("last", [], (writing) =>
    publication.commit(
      writing.connection,
      options.mode === "upsert"
        ? Effect.map(
            Effect.forEach(tables.all, (table) => upsertStaged(plan, writing, table, publication)),
            (refused) => refused.flat(),
          )
        : finishOverwrites(plan, underway, writing),
    ),
  )
})
