import { createHash } from "node:crypto"
import { basename } from "node:path"
import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import { quoted } from "../../domain/text.ts"
import { type LoadError, usageError } from "../../infra/load-error.ts"
import { Database, pooled } from "../../infra/postgres/database.ts"
import { startChild } from "../../infra/protocols/child.ts"
import { readPast } from "../../infra/protocols/past.ts"
import { stateFileWith } from "../../infra/protocols/state-file.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import type { Connector, Wiring } from "./connector.ts"
import { runSync, type SyncOptions } from "./run-sync.ts"

export interface CommandOptions
  extends Pick<SyncOptions<unknown, unknown>, "pipeline" | "restart" | "takeover" | "deadlines" | "seed">,
    Pick<Wiring, "echo" | "say"> {
  /** The source's program and all of its arguments. */
  readonly command: ReadonlyArray<string>
}

/** Only the program's own name can be read from it: any argument may be a secret. */
export const derivedPipeline = (command: ReadonlyArray<string>, ...circumstances: ReadonlyArray<unknown>): string => {
  const program = /^[\w.-]{0,40}/.exec(basename(command[0] ?? ""))?.[0]
  const digest = createHash("sha256").update(JSON.stringify([command, ...circumstances]))
  return `sync-${program}-${digest.digest("hex").slice(0, 12)}`
}

/** Runs a source as a process, from its pipeline's cursor. The process has ended when this does. */
export const runCommand = <Schema, Meta>(
  connector: Connector<Schema, Meta>,
  { command, echo, say, ...options }: CommandOptions,
): Effect.Effect<Run, LoadError | LedgerError, Ledger | Database> =>
  runSync({
    ...options,
    ownsCursor: true,
    open: Effect.fnUntraced(function* (run) {
      const ledger = yield* Ledger
      const [point, totals] = [yield* ledger.resumePoint(run.pipeline, run.number), yield* ledger.totals(run.pipeline)]
      const past = yield* readPast(pooled(yield* Database, "data"), run.pipeline, totals)
      const state = yield* connector.stateFile(point, past)
      // Later on, a source may well have no state: a full refresh that has ended leaves none.
      if (state === undefined && options.seed !== undefined && totals.length === 0)
        return yield* Effect.fail(usageError("The seed's pin has no state that this source could begin from."))
      const resuming = state === undefined ? [] : ["--state", yield* stateFileWith(state)]
      say(
        `Run ${run.number} of ${quoted(run.pipeline)} ${state === undefined ? "has no state to resume from" : "resumes from its stored state"}.`,
      )
      const { output } = yield* Effect.acquireRelease(
        Effect.sync(() => startChild([...command, ...resuming], say)),
        (child) => Effect.promise(() => child.stop()),
      )
      return yield* connector.ends({ input: output, echo, say, endIsProof: true })
    }),
  })
