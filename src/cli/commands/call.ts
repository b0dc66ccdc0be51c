import { text } from "node:stream/consumers"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { BatchReport, Mark, Parking, RunOptions } from "../../../domain/api.ts"
import { invalidArgument, type LedgerError } from "../../../domain/errors.ts"
import { ledgerLayer } from "../../layer.ts"
import { Ledger } from "../../ledger/ledger.ts"
import type { Run } from "../../ledger/run.ts"
import { execute } from "../execute.ts"
import { printJson } from "../terminal.ts"
import type { CallFlags, Method } from "../upkeep-flags.ts"

type Call = Effect.Effect<unknown, LedgerError>

interface Place {
  readonly task: string
  readonly partition?: number
}

/** The run checks every argument, so the JSON can be handed on as it is. */
const calls: Readonly<Record<Exclude<Method, "start">, (run: Run, input: never) => Call>> = {
  cursor: (run, { stream }: { stream?: string }) => Effect.succeed(run.cursor(stream)),
  spool: (run) => run.spool(),
  read: (run, { stream, records, ...options }: { stream: string; records: number }) =>
    run.read(stream, records, options),
  checkpoint: (run, mark: Mark) => run.checkpoint(mark),
  record: (run, { task, partition, ...report }: Place & BatchReport) => run.task(task, partition).record(report),
  park: (run, parking: Parking) => run.park(parking),
  "end-stream": (run, { stream }: { stream: string }) => run.endStream(stream),
  end: (run, { task, partition, stream, ...options }: Place & { stream: string }) =>
    run.task(task, partition).end(stream, options),
  finish: (run) => run.finish(),
  fail: (run, { reason }: { reason: string }) => run.fail(reason),
}

const notAnObject = (): LedgerError => invalidArgument("The call's arguments must be one JSON object.")

const parse = (json: string): Effect.Effect<never, LedgerError> =>
  Effect.tryPromise({
    try: async () => {
      const input: unknown = JSON.parse(json === "-" ? await text(process.stdin) : json)
      if (!Predicate.isObject(input)) throw notAnObject()
      return input as never
    },
    catch: notAnObject,
  })

const start = (pipeline: string, options: RunOptions): Effect.Effect<number, LedgerError, Ledger> =>
  Ledger.use((ledger) => Effect.map(ledger.startRun(pipeline, options), ({ number }) => number))

/** A job names its run, and never takes the newest: a late retry must be refused, not counted in another run. */
const send = (
  pipeline: string,
  method: keyof typeof calls,
  input: never,
  { run, host }: CallFlags,
): Effect.Effect<unknown, LedgerError, Ledger> =>
  run === undefined
    ? Effect.fail(invalidArgument("Name the run with --run. It is the number that start printed."))
    : Ledger.use((ledger) =>
        Effect.flatMap(ledger.joinRun(pipeline, run, { host }), (joined) => calls[method](joined, input)),
      )

export const call = (pipeline: string, method: Method, json: string, flags: CallFlags): Promise<void> =>
  execute(
    flags,
    Effect.flatMap(parse(json), (input: never) =>
      (method === "start" ? start(pipeline, input) : send(pipeline, method, input, flags)).pipe(
        Effect.flatMap((result) => printJson(result ?? null)),
        Effect.provide(ledgerLayer({ db: flags.db })),
      ),
    ).pipe(Effect.tapError(({ code, message, details }) => printJson({ error: { code, message, details } }))),
  )
