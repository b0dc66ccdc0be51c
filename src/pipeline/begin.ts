import * as Effect from "effect/Effect"
import { isTransient } from "../../domain/attempt.ts"
import { usageError } from "../../domain/load-error.ts"
import { cursorAt, isNowhere, nowhere } from "../../domain/state/resume-point.ts"
import { amendManifest } from "../../infra/ledger/manifest.ts"
import { movedInLoad, saveOutputs } from "../../infra/ledger/pipeline-history.ts"
import { Ledger } from "../ledger/ledger.ts"
import { patiently, retrying } from "../ledger/patience.ts"
import type { Task } from "./context.ts"
import type { Beginning, Outset } from "./destination.ts"
import { describeOutputs, keepOutputs } from "./outputs.ts"
import type { Parts } from "./parts.ts"
import type { Needs, Standing, Start } from "./source.ts"

interface Asked {
  readonly isRestart: boolean
  readonly isSeeded: boolean
  /** Whether slices have loaded some of this input, which the source's own books may not show yet. */
  readonly isMidway?: boolean
}

const needsOf = ({ outputs }: Parts, isRestart: boolean): Needs => ({
  isRestart,
  into: outputs.map(({ into }) => into),
  merges: outputs.some((output) => output.merges?.()),
  ignoresOrder: outputs.some((output) => output.ignoresOrder),
  traces: outputs.some((output) => output.traces),
  replaces: (stream) => outputs.some((output) => output.replaces?.(stream)),
})

/** What a source is told, once it is settled where the run takes up. */
export const startAt = (
  parts: Parts,
  { isRestart, isSeeded, isAfresh, point }: Pick<Start, "isRestart" | "isSeeded" | "isAfresh" | "point">,
): Start => {
  const { load, outputs, limits, appendsRereads } = parts
  const { run, session } = load
  return {
    ...needsOf(parts, isRestart),
    isAfresh,
    isSeeded,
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
}

const asContinued = ({ comparison }: Standing): Standing => ({
  hasHistory: true,
  comparison: Effect.map(comparison, (found) => ({ ...found, continues: true })),
})

/** Has the source and the destinations agree on where this run takes up: where the last one was, or at the beginning. */
export const startOf = (parts: Parts, asked: Asked): Task<Start & { readonly forgets: boolean }> =>
  Effect.gen(function* () {
    const { load, source, outputs } = parts
    const { run } = load
    const stored = yield* Ledger.use((ledger) => patiently(ledger.resumePoint(run.pipeline, run.number)))
    const hasCursors = !isNowhere(stored)
    const usual = {
      hasHistory: hasCursors,
      comparison: Effect.succeed({ continues: hasCursors, isInOrder: true, isWhole: true }),
    }
    const own = asked.isRestart ? usual : yield* source.standing?.(needsOf(parts, false)) ?? Effect.succeed(usual)
    const standing = asked.isMidway ? asContinued(own) : own
    if (standing.hasHistory && !asked.isRestart) yield* keepOutputs(load, describeOutputs(outputs))

    const verdicts = yield* Effect.forEach(outputs, (output) => output.resume?.(standing, asked) ?? Effect.undefined)
    const over = verdicts.find((verdict) => verdict !== undefined)
    if (over && asked.isSeeded) {
      const message = `The load would begin again and forget its seed, since ${over.why ?? "its table has changed"}. If it should, leave --seed out.`
      return yield* Effect.fail(usageError(message))
    }
    if (over?.why) load.say(`Loading from the beginning: ${over.why}.`)

    const isAfresh = asked.isRestart || over !== undefined
    const start = startAt(parts, { ...asked, isAfresh, point: isAfresh ? nowhere : stored })
    return { ...start, forgets: isAfresh && (run.number > 1 || standing.hasHistory) }
  })

/** The run's first transaction. What the destinations prepare and the resume point change together, or not at all. */
export const begin = ({ load, outputs }: Parts, outset: Outset, forgets: boolean, last?: Beginning): Task =>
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
        if (last) yield* last(connection)
      }),
    )
    yield* retrying({ name: "begin", isTransient }, first)
    // The handle learns of a restart in a transaction only with its next call.
    if (forgets) yield* patiently(run.ensureOpen())
  })
