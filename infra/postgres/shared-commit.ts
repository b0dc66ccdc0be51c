import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import { sql } from "kysely"
import type { Commit } from "../../domain/commit.ts"
import type { LedgerError } from "../../domain/errors.ts"
import type { Log, Stored } from "../../domain/ports/event-store.ts"
import { encodeCommit } from "./log.ts"
import type { Session } from "./session.ts"

/** For each commit, whether it was appended. Null or nothing if it has to go by itself. */
type Answers = ReadonlyArray<boolean | null>

const maxSharing = 64

const encode = (commit: Commit): string =>
  `{"run":"${commit.runId}","version":${commit.version},"unseen":${JSON.stringify(commit.unseen)},"written":${encodeCommit(commit) ?? "null"}}`

/** Appends of different runs that come in one turn of the event loop share a statement and a commit. */
export const sharingCommits = (session: Session, lockTimeoutMs: number, alone: Log["append"]): Log["append"] => {
  let gathering:
    | { readonly commits: Array<Commit>; readonly answers: Deferred.Deferred<Answers, LedgerError> }
    | undefined

  let lastRunId: string | undefined

  // An error from Postgres has rolled all of them back, and is the fault of one at most.
  const send = (commits: ReadonlyArray<Commit>): Stored<Answers> =>
    session
      .query(
        sql<{
          appended: boolean | null
        }>`select loadledger.append_all(${`[${commits.map(encode).join(",")}]`}, ${lockTimeoutMs}) as appended`,
      )
      .pipe(
        Effect.map((rows) => rows.map(({ appended }) => appended)),
        Effect.catchIf(
          ({ code }) => code !== "DATABASE_UNAVAILABLE",
          () => Effect.succeed([]),
        ),
      )

  const lead = Effect.fnUntraced(function* (group: NonNullable<typeof gathering>) {
    yield* Effect.yieldNow
    if (gathering === group) gathering = undefined
    yield* Deferred.into(
      group.commits.length > 1 ? Effect.suspend(() => send(group.commits)) : Effect.succeed([]),
      group.answers,
    )
  })

  return (commit) =>
    Effect.uninterruptibleMask((restore) => {
      // Waiting a turn for company would only slow a run that has the ledger to itself.
      const isAlone = !gathering && commit.runId === lastRunId
      lastRunId = commit.runId
      if (isAlone) return restore(alone(commit))
      if (!gathering || gathering.commits.length === maxSharing)
        gathering = { commits: [], answers: Deferred.makeUnsafe() }
      const group = gathering
      const index = group.commits.push(commit) - 1
      const own = Effect.flatMap(Deferred.await(group.answers), (answers) => {
        const appended = answers[index]
        return typeof appended === "boolean" ? Effect.succeed(appended) : alone(commit)
      })
      return Effect.andThen(index === 0 ? lead(group) : Effect.void, restore(own))
    })
}
