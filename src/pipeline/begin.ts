import * as Effect from "effect/Effect"
import { isTransient } from "../../domain/attempt.ts"
import { usageError } from "../../domain/load-error.ts"
import { cursorAt, isNowhere, nowhere } from "../../domain/state/resume-point.ts"
import { amendManifest } from "../../infra/ledger/manifest.ts"
import { movedInLoad, saveOutputs } from "../../infra/ledger/pipeline-history.ts"
import { Ledger } from "../ledger/ledger.ts"
import { patiently, retrying } from "../ledger/patience.ts"
import type { Load, Task } from "./context.ts"
import type { Output, Outset } from "./destination.ts"
import { describeOutputs, keepOutputs } from "./outputs.ts"
import type { BatchLimits, Needs, SourcePlan, Start } from "./source.ts"

export interface Parts {
  readonly load: Load
  readonly source: SourcePlan
  readonly outputs: ReadonlyArray<Output>
  readonly limits: BatchLimits
  /** Whether the user wants rows appended although they will be read again. */
  readonly appendsRereads: boolean
}

interface Asked {
  readonly isRestart: boolean
  readonly isSeeded: boolean
}

/** Has the source and the destinations agree on where this run takes up: where the last one was, or at the beginning. */
export const startOf = (
  { load, source, outputs, limits, appendsRereads }: Parts,
  asked: Asked,
): Task<Start & { readonly forgets: boolean }> =>
  Effect.gen(function* () {
    const { run, session } = load
    const stored = yield* Ledger.use((ledger) => patiently(ledger.resumePoint(run.pipeline, run.number)))
    const hasCursors = !isNowhere(stored)
    const usual = {
      hasHistory: hasCursors,
      comparison: Effect.succeed({ continues: hasCursors, isInOrder: true, isWhole: true }),
    }
    const needs: Needs = {
      isRestart: asked.isRestart,
      into: outputs.map(({ into }) => into),
      merges: outputs.some((output) => output.merges?.()),
      ignoresOrder: outputs.some((output) => output.ignoresOrder),
      traces: outputs.some((output) => output.traces),
      replaces: (stream) => outputs.some((output) => output.replaces?.(stream)),
    }
    const standing = asked.isRestart ? usual : yield* source.standing?.(needs) ?? Effect.succeed(usual)
    if (standing.hasHistory && !asked.isRestart) yield* keepOutputs(load, describeOutputs(outputs))

    const verdicts = yield* Effect.forEach(outputs, (output) => output.resume?.(standing, asked) ?? Effect.undefined)
    const over = verdicts.find((verdict) => verdict !== undefined)
    if (over && asked.isSeeded) {
      const message = `The load would begin again and forget its seed, since ${over.why ?? "its table has changed"}. If it should, leave --seed out.`
      return yield* Effect.fail(usageError(message))
    }
    if (over?.why) load.say(`Loading from the beginning: ${over.why}.`)

    const isAfresh = asked.isRestart || over !== undefined
    const point = isAfresh ? nowhere : stored
    return {
      ...needs,
      isAfresh,
      forgets: isAfresh && (run.number > 1 || standing.hasHistory),
      isSeeded: asked.isSeeded,
      point,
      cursor: (stream) => cursorAt(point, stream, undefined),
      manifest: isAfresh ? Effect.succeed(new Map()) : patiently(run.manifest()),
      midway: patiently(movedInLoad(session, run)),
      columns: outputs.flatMap((output) => output.columns?.() ?? []),
      limits,
      marksSeldom: outputs.some(({ sizes }) => sizes?.checkpoint !== undefined),
      takesRepeats: (stream, schema) =>
        appendsRereads ||
        outputs.every((output) => output.appendsRereads || output.merges?.(schema) || output.replaces?.(stream)),
      hasRows: (stream) => outputs.find(({ hasRows }) => hasRows)?.hasRows?.(stream) ?? Effect.succeed(false),
      keeps: (stream) =>
        (isAfresh ? undefined : outputs.find(({ keeps }) => keeps)?.keeps?.(stream)) ?? Effect.succeed(false),
    }
  })

/** The run's first transaction. What the destinations prepare and the resume point change together, or not at all. */
export const begin = ({ load, outputs }: Parts, outset: Outset, forgets: boolean): Task =>
  Effect.gen(function* () {
    const { run } = load
    const beginnings = yield* Effect.forEach(outputs, (output) => output.start?.(outset) ?? Effect.void)
    const first = load.transaction(
      Effect.fnUntraced(function* (connection) {
        for (const beginning of beginnings) if (beginning) yield* beginning(connection)
        yield* saveOutputs(connection, run.pipeline, describeOutputs(outputs))
        const inTransaction = { transaction: connection.client }
        yield* forgets ? run.restart(inTransaction) : run.ensureOpen(inTransaction)
        yield* amendManifest(connection, run, outset.amends ?? [])
      }),
    )
    yield* retrying({ name: "begin", isTransient }, first)
    // The handle learns of a restart in a transaction only with its next call.
    if (forgets) yield* patiently(run.ensureOpen())
  })
