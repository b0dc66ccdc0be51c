import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import { messageOf } from "../../../domain/errors.ts"
import { dataError } from "../../../domain/load-error.ts"
import { skipDigits, ZERO } from "../../../domain/rows/ascii.ts"
import { envelopeCell, Form } from "../../../domain/rows/cells.ts"
import type { Origin, RowBatch } from "../../../domain/rows/row-batch.ts"
import { printable, quoted } from "../../../domain/text.ts"
import type { Line } from "../../formats/json/lines.ts"
import { type Member, Members, memberCells } from "../../formats/json/members.ts"
import { kindsOf } from "../../tables/column.ts"
import { type Inbox, type Protocol, StreamRecords, theInput } from "../inbox.ts"
import type { Discretion } from "../source-output.ts"
import { type AirbyteStream, idOf } from "./catalog.ts"
import { malformed } from "./malformed.ts"
import { Outcome } from "./outcome.ts"
import { StateReader } from "./states.ts"

/** What was done to one field of a record on its way. */
export interface Change {
  readonly field: string
  readonly change: string
  readonly reason: string
}

/** The fields that a batch has its envelope in. */
export const envelope = { emittedAt: -1, changes: -2 } as const

export interface ProtocolOptions {
  /** Whether the end of the input proves that a source without stream statuses succeeded. */
  readonly endIsProof?: boolean | undefined
  /** Whether a stream's rows are to replace others. By default, as the catalog says. */
  readonly replaces?: ((stream: string) => boolean) | undefined
  /** Hears the source's warnings and errors. */
  readonly say?: ((line: string) => void) | undefined
  /** For a source that we run. It then hears the warnings, in place of `say`. */
  readonly discretion?: Discretion | undefined
}

const decodeChanges = Schema.decodeUnknownOption(
  Schema.fromJsonString(
    Schema.Array(Schema.Struct({ field: Schema.String, change: Schema.String, reason: Schema.String })),
  ),
)

/** The source's own changes to a record, from their JSON. */
export const changesIn = (json: string | undefined): ReadonlyArray<Change> =>
  json === undefined ? [] : Option.getOrElse(decodeChanges(json), () => [])

const isStream = (declared: unknown): declared is AirbyteStream => Predicate.hasProperty(declared, "syncId")

/** The stream of the catalog that a batch of a connector is of. */
export const airbyteStreamOf = ({ schema: { declared } }: RowBatch): AirbyteStream => {
  if (isStream(declared)) return declared
  throw new Error("These rows are not a connector's.")
}

const origin: Origin = { source: theInput, unit: "line" }

const recordsOf = (stream: AirbyteStream): StreamRecords =>
  new StreamRecords(
    {
      stream: stream.id,
      declared: stream,
      kinds: kindsOf(stream.types),
      envelope: Object.keys(envelope),
      mode: stream.dedup ? "upsert" : "append",
    },
    stream.types.keys(),
  )

const latestDateMs = 8.64e15

/** Plain digits, which nearly every record has, are read without making a string. */
const wholeNumberOf = (member: Member): number => {
  const { data, start, end } = member
  if (skipDigits(data, start, end) < end) return Math.floor(Number(member.text() ?? member.json()))
  let value = 0
  for (let at = start; at < end; at++) value = 10 * value + ((data[at] ?? 0) - ZERO)
  return value
}

/** Reads the messages of an Airbyte source. */
export const airbyteProtocol = (
  streams: ReadonlyArray<AirbyteStream>,
  { endIsProof = false, discretion, replaces, ...options }: ProtocolOptions,
): Protocol => {
  const say = discretion?.warn ?? options.say ?? (() => {})
  const hide = discretion?.hide ?? String
  const members = new Members()
  const at = members.at.bind(members)
  const type = at("type")
  const record = {
    name: at("record", "stream"),
    namespace: at("record", "namespace"),
    data: at("record", "data"),
    emittedAt: at("record", "emitted_at"),
    changes: at("record", "meta", "changes"),
  }
  // Sources on the Faros CDK may report a failure beside a state and nowhere else, and then exit with 0.
  const verdict = { status: at("sourceStatus", "status"), summary: at("sourceStatus", "message", "summary") }
  // The other messages are few, and are read a second time so that their members cost a record nothing.
  const notices = new Members()
  const notice = {
    trace: notices.at("trace", "type"),
    error: notices.at("trace", "error", "message"),
    status: notices.at("trace", "stream_status", "status"),
    name: notices.at("trace", "stream_status", "stream_descriptor", "name"),
    namespace: notices.at("trace", "stream_status", "stream_descriptor", "namespace"),
    connection: notices.at("connectionStatus", "status"),
    refusal: notices.at("connectionStatus", "message"),
    level: notices.at("log", "level"),
    log: notices.at("log", "message"),
  }
  const byId = new Map(streams.map((stream) => [stream.id, recordsOf(stream)]))
  const states = new StateReader()
  const outcome = new Outcome()
  let last: { name: string; namespace: string | undefined; id: string } | undefined

  /** By what the message has said so far. */
  const idSoFar = (): string => {
    const [name = "", namespace] = [record.name.text(), record.namespace.text()]
    if (last?.name !== name || last.namespace !== namespace) last = { name, namespace, id: idOf({ name, namespace }) }
    return last.id
  }
  record.data.reader = () => byId.get(idSoFar())?.reader

  const readEnvelope = (line: number): void => {
    const { emittedAt, changes } = record
    const emittedAtMs = emittedAt.isGiven ? wholeNumberOf(emittedAt) : Date.now()
    if (!(emittedAtMs >= 0 && emittedAtMs <= latestDateMs))
      throw dataError(`The emitted_at on line ${line} is not a time in milliseconds since 1970.`)
    const hasChanges = changes.form === Form.nested && changes.end - changes.start > 2
    if (hasChanges && Option.isNone(decodeChanges(changes.json())))
      throw dataError(`Each of the meta.changes on line ${line} must have a field, a change and a reason.`)
    memberCells.setNumber(envelopeCell(0), Form.instant, emittedAtMs)
    changes.toCell(envelopeCell(1), hasChanges)
  }

  const readRecord = (line: Line, inbox: Inbox): void => {
    if (!record.data.isObject) throw dataError(`The record on line ${line.number} has no object as its data.`)
    const id = idSoFar()
    const records = byId.get(id)
    if (!records)
      throw dataError(
        `The record on line ${line.number} is of the stream ${quoted(id)}, which the catalog does not have.`,
      )
    readEnvelope(line.number)
    inbox.record(records, origin, line, record.data)
    states.count(id)
  }

  const fail = (what: string, message = "it gave no reason"): void => {
    // Masking comes first, since a secret that is cut would not be recognised.
    const why = `${what}: ${printable(hide(message).slice(0, 2000)).replace(/\.$/, "")}.`
    say(why)
    outcome.failed(why)
  }

  const readNotice = (line: Line): void => {
    notices.read(line)
    const status = notice.status.text()
    if (status) outcome.status(idOf({ name: notice.name.text() ?? "", namespace: notice.namespace.text() }), status)
    if (notice.trace.text() === "ERROR") fail("The source failed", notice.error.text())
    if (notice.connection.text() === "FAILED") fail("The source could not connect", notice.refusal.text())
    if (/^(WARN|ERROR|FATAL)$/.test(notice.level.text() ?? "")) say(`The source says: ${notice.log.text() ?? ""}`)
  }

  return {
    begin: (inbox) => {
      for (const records of byId.values()) inbox.declare(records, origin)
    },
    read: (line, inbox) => {
      try {
        members.read(line)
      } catch (error) {
        throw discretion ? malformed(line) : error
      }
      const kind = type.text()
      if (kind === "RECORD") readRecord(line, inbox)
      else if (kind === "STATE") inbox.signal(states.read(line))
      else if (kind !== undefined) readNotice(line)
      else throw dataError(`Line ${line.number} of the input is no Airbyte message: it has no type.`)
      if (verdict.status.text() === "ERRORED") fail("The source failed", verdict.summary.text())
      return undefined
    },
    end: () => {
      try {
        outcome.judge(streams, endIsProof ? [] : streams.filter((stream) => replaces?.(stream.id) ?? stream.replaces))
      } catch (error) {
        // The source may have told us of a secret only after it quoted it.
        throw dataError(hide(messageOf(error)))
      }
    },
  }
}
