import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import type { BatchReport, Mark, Parking, Repeatable, StartOptions } from "../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../domain/errors.ts"
import { argumentParser } from "../../domain/messages/commands.ts"
import { Name } from "../../domain/messages/scalars.ts"
import { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import type { Method } from "./methods.ts"

interface Place {
  readonly task: string
  readonly partition?: number
}

/** The JSON that each method takes. */
export interface Inputs {
  readonly start: StartOptions
  readonly cursor: { readonly stream?: string }
  readonly spool: object
  readonly read: { readonly stream: string; readonly records: number } & Repeatable
  readonly checkpoint: Mark
  readonly record: Place & BatchReport
  readonly park: Parking
  readonly "end-stream": { readonly stream: string }
  readonly end: Place & { readonly stream: string; readonly inputs?: number }
  readonly finish: object
  readonly fail: { readonly reason: string }
}

/** A job names its run, and never takes the newest: a late retry must be refused, not counted in another run. */
export interface Address {
  readonly pipeline: string
  readonly run?: number | undefined
  readonly host?: string | undefined
}

type Answer<R = never> = Effect.Effect<unknown, LedgerError, R>

/** A misspelt key would be answered with no cursor, and the job would read everything again. */
const parseCursorCall = argumentParser(Schema.Struct({ stream: Schema.optional(Schema.NullOr(Name)) }))

const calls: { readonly [Name in Exclude<Method, "start">]: (run: Run, input: Inputs[Name]) => Answer } = {
  cursor: (run, input) =>
    Effect.map(Effect.fromResult(parseCursorCall(input)), ({ stream }) => run.cursor(stream ?? undefined)),
  spool: (run) => run.spool(),
  read: (run, { stream, records, ...options }) => run.read(stream, records, options),
  checkpoint: (run, mark) => run.checkpoint(mark),
  record: (run, { task, partition, ...report }) => run.task(task, partition).record(report),
  park: (run, parking) => run.park(parking),
  "end-stream": (run, { stream }) => run.endStream(stream),
  end: (run, { task, partition, stream, ...options }) => run.task(task, partition).end(stream, options),
  finish: (run) => run.finish(),
  fail: (run, { reason }) => run.fail(reason),
}

export const notAnObject = (): LedgerError => invalidArgument("The call's arguments must be one JSON object.")

/** The parser's own message is left out, since it quotes the text. */
export const parseInput = (json: string): Effect.Effect<object, LedgerError> =>
  Effect.filterOrFail(
    Effect.try({ try: (): unknown => JSON.parse(json), catch: notAnObject }),
    Predicate.isObject,
    notAnObject,
  )

const withHandle = (open: Effect.Effect<Run, LedgerError>, use: (run: Run) => Answer): Answer =>
  Effect.acquireUseRelease(Effect.interruptible(open), use, (run) => run.leave())

/** Makes one call on a handle of its own, and gives the answer as JSON can hold it. */
export const makeCall = (method: Method, { pipeline, run, host }: Address, input: object): Answer<Ledger> =>
  Ledger.use((ledger) => {
    if (method === "start") return withHandle(ledger.startRun(pipeline, input), ({ number }) => Effect.succeed(number))
    if (run === undefined)
      return Effect.fail(invalidArgument("Name the run with --run. It is the number that start printed."))
    // The run checks every argument, so the JSON can be handed on as it is.
    const answer = withHandle(ledger.joinRun(pipeline, run, { host }), (joined) =>
      calls[method](joined, input as never),
    )
    return Effect.map(answer, (result) => result ?? null)
  })
