import { randomUUID } from "node:crypto"
import { createReadStream, openSync } from "node:fs"
import type { Readable } from "node:stream"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import type { LedgerError } from "../../domain/errors.ts"
import { quoted } from "../../domain/text.ts"
import type { LoadError } from "../../infra/load-error.ts"
import { Database } from "../../infra/postgres/database.ts"
import { databaseLayer, type Location } from "../../infra/postgres/locate.ts"
import { unreadable } from "../../infra/sources/inputs.ts"
import { ledgerOnDatabase } from "../layer.ts"
import type { Ledger } from "../ledger/ledger.ts"
import type { Run } from "../ledger/run.ts"
import type { Connector } from "../sync/connector.ts"
import { runSync } from "../sync/run-sync.ts"
import { type DeadlineFlags, deadlinesOf } from "./deadline-flags.ts"
import { exitCodes } from "./exit-codes.ts"
import type { CommonFlags } from "./flags.ts"
import { say, write } from "./terminal.ts"

/** The flags of a command that reads messages from a pipe. */
export interface PipeFlags extends CommonFlags, DeadlineFlags {
  readonly pipeline?: string | undefined
  readonly takeover?: boolean | undefined
  /** A file to read in place of stdin. */
  readonly input?: string | undefined
  /** Whether the end of the input proves that the source succeeded. */
  readonly trustEof?: boolean | undefined
}

/** The ledger in the database of `--db`, else the one that a connector's config names, else the usual one. */
export const connectorLayer = (
  { db }: CommonFlags,
  location: Location | undefined,
): Layer.Layer<Ledger | Database, LedgerError> =>
  Layer.provideMerge(Layer.fresh(ledgerOnDatabase), databaseLayer({ db }, db === undefined ? location : undefined))

/** States are for a program to read, so they go out byte for byte. */
export const echoToStdout = (lines: ReadonlyArray<string>): Effect.Effect<void> =>
  lines.length === 0 ? Effect.void : write(`${lines.join("\n")}\n`)

/** Whoever reads our stdout has gone, perhaps without the last state. That must not pass for success. */
export const failIfStdoutCloses = (): void =>
  void process.stdout.prependListener("error", () => process.exit(exitCodes.failed))

async function* blocksOf(stream: Readable, name: string): AsyncGenerator<Buffer> {
  try {
    for await (const block of stream) if (Buffer.isBuffer(block)) yield block
  } catch (error) {
    throw unreadable(name, error)
  }
}

/** The input is closed with the scope, or a source that keeps stdin open would keep a failed process alive. */
const openInput = (path: string | undefined): Effect.Effect<AsyncIterable<Buffer>, LoadError, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.try({
      try: (): Readable =>
        path === undefined
          ? process.stdin
          : createReadStream(path, { fd: openSync(path, "r"), highWaterMark: 2 ** 19 }),
      catch: (error) => unreadable(path ?? "stdin", error),
    }),
    (stream) => Effect.sync(() => stream.destroy()),
  ).pipe(Effect.map((stream) => blocksOf(stream, path ?? "stdin")))

/**
 * Runs a connector between stdin, or a file, and stdout. Without `--pipeline` it gets a fresh one, named after
 * `protocol`, so that two connections never block or fence each other.
 */
export const runPipe = Effect.fnUntraced(function* <Schema, Meta>(
  protocol: string,
  connector: Connector<Schema, Meta>,
  flags: PipeFlags,
  warn: (line: string) => void = say,
): Effect.fn.Return<Run, LoadError | LedgerError, Scope.Scope> {
  failIfStdoutCloses()
  const input = yield* openInput(flags.input)
  const pipeline = flags.pipeline ?? `${protocol}-pipe-${randomUUID()}`
  const connected = Effect.gen(function* () {
    say(`Using ${(yield* Database).description}, as the pipeline ${quoted(pipeline)}.`)
    return yield* runSync({
      pipeline,
      takeover: flags.takeover,
      disposable: flags.pipeline === undefined,
      deadlines: deadlinesOf(flags),
      ownsCursor: false,
      open: () => connector.ends({ input, echo: echoToStdout, endIsProof: flags.trustEof ?? false, say: warn }),
    })
  })
  return yield* Effect.provide(connected, connectorLayer(flags, connector.location))
}, Effect.scoped)
