import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { sum } from "../../domain/counts.ts"
import { recordsIn } from "../../domain/tally.ts"
import { quoted } from "../../domain/text.ts"
import { type AirbyteStream, catalogIn, decodeCatalog } from "../../infra/protocols/airbyte/catalog.ts"
import { type Config, decodeConfig } from "../../infra/protocols/airbyte/config.ts"
import { airbyteProtocol } from "../../infra/protocols/airbyte/messages.ts"
import { airbyteTables } from "../../infra/protocols/airbyte/policy.ts"
import { ensuringRecords, type Resumption, resumptionOf, startsAfresh } from "../../infra/protocols/airbyte/resume.ts"
import { readDocument } from "../../infra/protocols/document.ts"
import { itemsOf } from "../../infra/protocols/inbox.ts"
import {
  attempt,
  checkOptions,
  type Doing,
  type Load,
  option,
  type Source,
  type SourcePlan,
  type Start,
  usageError,
} from "../kit.ts"
import { type Channel, type CommandOptions, commandOptions, connectorChannel, echoing, namesServer } from "./channel.ts"

type Document = Readonly<Record<string, unknown>> | string

/** The options of `airbyteConnector`. A document is parsed JSON, or the path of a file. */
export interface AirbyteOptions extends CommandOptions {
  /** The configured catalog. By default, the command's own `--catalog`. */
  readonly catalog?: Document | undefined
  /** The settings of Airbyte's Postgres destination, such as `schema`. docs/airbyte.md lists them. */
  readonly config?: Document | undefined
}

const document = option(
  Schema.Union([Schema.String, Schema.Record(Schema.String, Schema.Unknown)]),
  "parsed JSON, or a path",
)

const airbyteOptions = { ...commandOptions, catalog: document, config: document }

const blame: SourcePlan["blame"] = ({ stream, position, reason }) => [
  `The record of ${quoted(stream)} on line ${position} cannot be loaded. ${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`,
  "Run the sync again once that is mended",
]

/** The stored states that the source may be handed, given what the destination still has of the rows behind them. */
const resume = Effect.fnUntraced(function* (
  { run }: Load,
  start: Start,
  catalog: ReadonlyArray<AirbyteStream>,
): Doing<Resumption> {
  const streams = catalog.map((stream) => ({ ...stream, replaces: start.replaces(stream.id) ? {} : undefined }))
  const inherited = start.isAfresh ? [] : run.inherited()
  const kept = yield* Effect.filter(
    streams.filter(({ id }) => inherited.some(({ stream }) => stream === id)),
    ({ id }) => start.keeps(id),
  )
  const midway = yield* start.midway
  const behind = {
    owed: (id: string) => sum(inherited, ({ stream, tally }) => (stream === id ? recordsIn(tally) : 0)),
    keeps: (id: string) => kept.some((stream) => stream.id === id),
    isMidway: (id: string) => midway.some((moved) => (moved ?? id) === id),
  }
  return yield* attempt(() =>
    resumptionOf(
      start.point,
      streams,
      streams.filter((stream) => startsAfresh(stream, behind)),
    ),
  )
})

/** A source's messages, for the tables that Airbyte's destination would make. With `trustsEnd`, the input's end is proof. */
export const airbyteOver = (
  channel: Channel,
  streams: ReadonlyArray<AirbyteStream>,
  config: Config,
  trustsEnd = false,
): Source => ({
  open: (load) =>
    Effect.succeed({
      policy: airbyteTables(streams, config),
      overwrites: streams.some(({ replaces }) => replaces),
      mayBeRetried: !channel.runsSource,
      blame,
      read: Effect.fnUntraced(function* (start) {
        const resumption = channel.runsSource ? yield* resume(load, start, streams) : undefined
        // With no rows to lose, a stream that is simply empty must not fail every sync.
        const doubtful = yield* Effect.filter(resumption?.doubtful ?? [], start.hasRows)
        const input = yield* channel.open(load, start, resumption?.text)
        const endIsProof = channel.runsSource || trustsEnd
        const { discretion } = input
        const protocol = airbyteProtocol(streams, { endIsProof, say: load.warn, replaces: start.replaces, discretion })
        return {
          items: ensuringRecords(itemsOf(input, protocol), doubtful),
          // A source that is handed no position sends again what an earlier attempt left.
          afresh: streams.flatMap(({ id }) => (resumption?.resumes(id) === false ? id : [])),
          acknowledge: echoing(channel),
        }
      }),
    }),
})

/** Runs an Airbyte source's `read`, with `--state` and its stored states added to `command`. */
export const airbyteConnector = (command: ReadonlyArray<string>, options: AirbyteOptions = {}): Source => ({
  open: Effect.fnUntraced(function* (load, name) {
    yield* checkOptions("airbyteConnector", airbyteOptions, options)
    const { catalog = catalogIn([command].flat()), config: settings = {} } = options
    if (catalog === undefined) return yield* Effect.fail(usageError("Name the configured catalog with --catalog."))
    const parsed = (what: string, given: Document): unknown =>
      typeof given === "string" ? readDocument(what, given) : given
    const streams = yield* attempt(() => decodeCatalog(parsed("catalog", catalog)))
    const config = yield* attempt(() => decodeConfig(parsed("config", settings)))
    if (config.host) return yield* Effect.fail(usageError(namesServer))
    return yield* airbyteOver(connectorChannel(command, options), streams, config).open(load, name)
  }),
})
