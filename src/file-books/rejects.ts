import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { groupUnder } from "../../domain/group.ts"
import type { RejectView } from "../../domain/read/views.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import { readManifest } from "../../infra/ledger/manifest.ts"
import { rejectsAfter } from "../../infra/ledger/rejects.ts"
import { knownIn, type Read } from "../../infra/storage/input/file-entry.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { runNumber } from "../ledger/run-number.ts"

const covering = (reads: ReadonlyArray<Read>): ((reject: RejectView) => boolean) => {
  const byName = groupUnder(reads, ([name]): ReadonlyArray<string | null> => [name])
  return ({ source, run }) => byName.get(source)?.some(([, first, last]) => first <= run && run <= last) ?? false
}

/**
 * Goes through a pipeline's rejects, a page at a time. A record that several outputs rejected comes once. Unless a run
 * is named, those of a file that has been undone or loaded again since are left out.
 */
export const eachReject = Effect.fnUntraced(function* <E>(
  pipeline: string,
  run: number | undefined,
  use: (rejects: ReadonlyArray<RejectView>) => Effect.Effect<unknown, E>,
): Effect.fn.Return<void, E | LedgerError, Ledger | Database> {
  yield* runNumber(pipeline, run)
  const session = pooled(yield* Database, "ledger")
  const entries = knownIn(yield* readManifest(session, pipeline), pipeline).map(({ entry }) => entry)
  const isVoid = covering(run === undefined ? entries.flatMap(({ voided = [] }) => voided) : [])
  const isCurrent = covering(entries.flatMap(({ reads = [] }) => reads))
  const tasks = new Map<string, string>()
  const isFirst = ({ run: number, stream, source, position, task }: RejectView): boolean => {
    const key = JSON.stringify([number, stream, source, position])
    if (!tasks.has(key)) tasks.set(key, task)
    return position === null || tasks.get(key) === task
  }
  for (let page = yield* rejectsAfter(session, pipeline, run); page.length > 0; ) {
    yield* use(page.filter((reject) => (isCurrent(reject) || !isVoid(reject)) && isFirst(reject)))
    page = yield* rejectsAfter(session, pipeline, run, page.at(-1))
  }
})

/** A reason without its value, so that rejects of one cause come together. The names of columns and constraints stay. */
export const causeOf = (reason: string): string =>
  reason
    .replace(/\. (Key \(|Failing row contains).*/s, "")
    .replace(/^(column "[^"]*": (?:Postgres refuses )?)"(?:.*?)"(?= is | has | would |: )/s, '$1"…"')
    .replace(/(: |goes wrong at |^)"(?!…").*?"(?=$| in the value of | is not a JSON)/s, '$1"…"')
