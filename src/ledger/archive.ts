import { open } from "node:fs/promises"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { invalidArgument, type LedgerError, messageOf } from "../../domain/errors.ts"
import type { Stored, Viewer } from "../../domain/ports/event-store.ts"
import type { RunKey } from "../../domain/read/views.ts"
import { printable } from "../../domain/text.ts"

/** Returns once the run is on the disk. */
export type Archive = (viewer: Viewer, run: RunKey) => Stored<void>

const limit = 5000

/** JSON Lines: the rows of the views `events` and `rejects`, each with the name of its view. It overwrites no file. */
export const openArchive = Effect.fnUntraced(function* (
  path: string,
): Effect.fn.Return<Archive, LedgerError, Scope.Scope> {
  const attempt = <A>(step: () => Promise<A>): Stored<A> =>
    Effect.tryPromise({
      try: step,
      catch: (error) => invalidArgument(`Cannot write the archive ${printable(path)}: ${printable(messageOf(error))}.`),
    })
  const file = yield* Effect.acquireRelease(
    attempt(() => open(path, "wx")),
    (handle) => Effect.ignore(attempt(() => handle.close())),
  )
  const write = (view: string, rows: ReadonlyArray<object>): Stored<void> =>
    attempt(() => file.appendFile(rows.map((row) => `${JSON.stringify({ view, ...row })}\n`).join("")))

  return Effect.fnUntraced(function* (viewer, run) {
    for (let afterSeq = 0, more = true; more; afterSeq += limit) {
      const events = yield* viewer.view("events", { ...run, afterSeq, limit })
      yield* write("events", events)
      more = events.length === limit
    }
    yield* write("rejects", yield* viewer.view("rejects", run))
    yield* attempt(() => file.sync())
  })
})
