import * as Effect from "effect/Effect"
import type { LoadError } from "../../infra/load-error.ts"
import type { Protocol, State } from "../../infra/protocols/protocol.ts"
import type { SingerConfig } from "../../infra/protocols/singer/config.ts"
import { SingerFormat } from "../../infra/protocols/singer/format.ts"
import { SingerMessages, type SingerMeta, type SingerSchema } from "../../infra/protocols/singer/messages.ts"
import { singerServer } from "../../infra/protocols/singer/server.ts"
import { patiently } from "../ledger/patience.ts"
import { attempt } from "../load/attempt.ts"
import { warnOfUnknown } from "../loader/unknown-options.ts"
import type { Connector, Wiring } from "./connector.ts"
import { type MessageOptions, type MessageSource, messageOptionNames, messageSource } from "./message-source.ts"
import type { Ends } from "./run-sync.ts"

/** A tap's messages as a source. */
export interface SingerSource extends MessageSource<SingerSchema, SingerMeta> {
  /** The version that each stream has activated, in digits. Act on it once the run has finished. */
  readonly activeVersions: ReadonlyMap<string, string>
}

/** Reads a Singer tap's output. Each STATE is a shared cursor, and its value is echoed byte for byte on release. */
export const singerSource = (options: MessageOptions): SingerSource => {
  const messages = new SingerMessages()
  const warning = warnOfUnknown("singerSource", options, messageOptionNames)
  return { ...messageSource(messages, options, warning), activeVersions: messages.activeVersions }
}

/** The same messages, with their states handed to `hold` and not marked. */
const withoutStates = (messages: SingerMessages, hold: (state: State) => void): Protocol<SingerSchema, SingerMeta> => ({
  read: (line, inbox) =>
    messages.read(line, { declare: inbox.declare.bind(inbox), record: inbox.record.bind(inbox), state: hold }),
  end: () => messages.end(),
})

const endsOf = (config: SingerConfig, { input, echo, say }: Wiring): Ends<SingerSchema, SingerMeta> => {
  const messages = new SingerMessages()
  const format = new SingerFormat(config, say)
  // A tap that resumed from the middle of an overwrite would replace the table with the rest alone.
  let held: State | undefined
  const overwrites = config.load_method === "overwrite"
  const protocol = overwrites ? withoutStates(messages, (state) => (held = state)) : messages
  return {
    source: messageSource(protocol, { input, echo, batchRows: config.batch_size_rows }),
    format: {
      rowsOf: (batch) => format.rowsOf(batch),
      finish: (session) => format.activate(session, messages.activeVersions),
    },
    // Without a shared mark, the tails would be each stream's own, and the held state could not follow them (rule 13).
    beforehand: overwrites ? (run) => patiently(run.checkpoint({ id: "start" })) : undefined,
    afterwards: (finished, run) =>
      Effect.suspend(() => {
        format.sayTolerated()
        if (!finished || !held) return Effect.void
        // Stored now, so that a later run in another mode does not go on from before the overwrite.
        const stored = patiently(run.checkpoint({ cursor: held.cursor, id: "overwrite" }))
        return Effect.andThen(stored, echo([held.echo]))
      }),
  }
}

/** Takes a tap's output into the tables that target-postgres would make under this config. */
export const singerConnector = Effect.fnUntraced(function* (
  config: SingerConfig,
): Effect.fn.Return<Connector<SingerSchema, SingerMeta>, LoadError> {
  const server = yield* attempt(() => singerServer(config))
  return {
    location: server && { server: yield* server },
    stateFile: ({ sharedCursor }) =>
      Effect.succeed(config.load_method === "overwrite" ? undefined : (sharedCursor ?? undefined)),
    ends: (wiring) => Effect.sync(() => endsOf(config, wiring)),
  }
})
