import { randomUUID } from "node:crypto"
import { createReadStream, fstatSync, openSync } from "node:fs"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import type { LedgerError } from "../../domain/errors.ts"
import type { LoadError } from "../../domain/load-error.ts"
import { quoted } from "../../domain/text.ts"
import { Database } from "../../infra/database/database.ts"
import { databaseLayer, type Location } from "../../infra/database/locate.ts"
import { type PipeBlocks, pipeBlocks } from "../../infra/protocols/pipe-blocks.ts"
import { unreadable } from "../../infra/storage/input/input.ts"
import { postgresTables } from "../destinations/tables/postgres-tables.ts"
import { ledgerOnDatabase } from "../layer.ts"
import type { Ledger } from "../ledger/ledger.ts"
import { conduct } from "../pipeline/conduct.ts"
import type { Source } from "../pipeline/source.ts"
import type { Channel } from "../sources/channel.ts"
import { exitCodes } from "./exit-codes.ts"
import type { CommonFlags } from "./flags/common-flags.ts"
import { type DeadlineFlags, deadlinesOf } from "./flags/deadline-flags.ts"
import { type EndlessFlags, endlessOf } from "./flags/endless-flags.ts"
import type { LabelFlags } from "./flags/label-flag.ts"
import { hasHungUp, say, write } from "./terminal.ts"

/** The flags of a command that reads messages from a pipe. */
export interface PipeFlags extends CommonFlags, DeadlineFlags, EndlessFlags, LabelFlags {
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
  void process.stdout.prependListener("error", () => hasHungUp() || process.exit(exitCodes.failed))

const openStdin = (): PipeBlocks => {
  const stats = fstatSync(0)
  return stats.isFIFO() || stats.isSocket() ? pipeBlocks(0) : process.stdin
}

async function* blocksOf(stream: PipeBlocks, name: string): AsyncGenerator<Buffer> {
  try {
    yield* stream
  } catch (error) {
    throw unreadable(name, error)
  }
}

/** The input is closed with the scope, or a source that keeps stdin open would keep a failed process alive. */
const openInput = (path: string | undefined): Effect.Effect<AsyncIterable<Buffer>, LoadError, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.try({
      try: (): PipeBlocks =>
        path === undefined ? openStdin() : createReadStream(path, { fd: openSync(path, "r"), highWaterMark: 2 ** 19 }),
      catch: (error) => unreadable(path ?? "stdin", error),
    }),
    (stream) => Effect.sync(() => stream.destroy()),
  ).pipe(Effect.map((stream) => blocksOf(stream, path ?? "stdin")))

/**
 * Loads the messages on stdin, or in a file, and echoes their states to stdout. Without `--pipeline` it gets a fresh one,
 * named after `protocol`, so that two connections never block or fence each other.
 */
export const runPipe = Effect.fnUntraced(function* (
  protocol: string,
  location: Location | undefined,
  sourceOver: (channel: Channel) => Source,
  flags: PipeFlags,
): Effect.fn.Return<void, LoadError | LedgerError, Scope.Scope> {
  failIfStdoutCloses()
  const input = yield* openInput(flags.input)
  const pipeline = flags.pipeline ?? `${protocol}-pipe-${randomUUID()}`
  const connected = Effect.gen(function* () {
    say(`Using ${(yield* Database).description}, as the pipeline ${quoted(pipeline)}.`)
    yield* conduct({
      pipeline,
      source: sourceOver({ runsSource: false, open: () => Effect.succeed(input), echo: echoToStdout }),
      into: [postgresTables()],
      rereads: "append",
      takeover: flags.takeover,
      labels: flags.label,
      disposable: flags.pipeline === undefined,
      deadlines: deadlinesOf(flags),
      ...endlessOf(flags),
      onNotice: say,
    })
  })
  yield* Effect.provide(connected, connectorLayer(flags, location))
}, Effect.scoped)
