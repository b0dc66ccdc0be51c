import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { printable, quoted } from "../../../domain/text.ts"
import { dataError } from "../../load-error.ts"
import { skipDigits, ZERO } from "../../records/ascii.ts"
import { Form } from "../../records/cells.ts"
import { type Member, Members } from "../members.ts"
import type { Inbox, Line, Protocol } from "../protocol.ts"
import { type AirbyteStream, idOf } from "./catalog.ts"
import { Outcome } from "./outcome.ts"
import { StateReader } from "./states.ts"

/** What was done to one field of a record on its way. */
export interface Change {
  readonly field: string
  readonly change: string
  readonly reason: string
}

/** What a RECORD message says about its record. */
export interface RecordMeta {
  readonly emittedAtMs: number
  /** The source's own. */
  readonly changes: ReadonlyArray<Change> | undefined
}

export interface ProtocolOptions {
  /** Whether the end of the input proves that a source without stream statuses succeeded. */
  readonly endIsProof?: boolean | undefined
  /** Hears the source's warnings and errors. */
  readonly say?: ((line: string) => void) | undefined
}

const decodeChanges = Schema.decodeUnknownOption(
  Schema.fromJsonString(
    Schema.Array(Schema.Struct({ field: Schema.String, change: Schema.String, reason: Schema.String })),
  ),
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
  { endIsProof = false, say = () => {} }: ProtocolOptions,
): Protocol<AirbyteStream, RecordMeta> => {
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
  const byId = new Map(streams.map((stream) => [stream.id, stream]))
  const states = new StateReader()
  const outcome = new Outcome()
  let last: AirbyteStream | undefined
  let usual: RecordMeta = { emittedAtMs: 0, changes: undefined }

  const streamOf = (line: number): AirbyteStream => {
    const name = record.name.text() ?? ""
    const namespace = record.namespace.text()
    if (last?.name === name && (last.namespace ?? undefined) === namespace) return last
    const id = idOf({ name, namespace })
    last = byId.get(id)
    if (last) return last
    throw dataError(`The record on line ${line} is of the stream ${quoted(id)}, which the catalog does not have.`)
  }

  const metaOf = (line: number): RecordMeta => {
    const { emittedAt, changes } = record
    const emittedAtMs = emittedAt.isGiven ? wholeNumberOf(emittedAt) : Date.now()
    if (!(emittedAtMs >= 0 && emittedAtMs <= latestDateMs))
      throw dataError(`The emitted_at on line ${line} is not a time in milliseconds since 1970.`)
    if (changes.form !== Form.nested || changes.end - changes.start === 2) {
      if (usual.emittedAtMs !== emittedAtMs) usual = { emittedAtMs, changes: undefined }
      return usual
    }
    const decoded = decodeChanges(changes.json())
    if (Option.isSome(decoded)) return { emittedAtMs, changes: decoded.value }
    throw dataError(`Each of the meta.changes on line ${line} must have a field, a change and a reason.`)
  }

  const readRecord = ({ number }: Line, inbox: Inbox<AirbyteStream, RecordMeta>): void => {
    const { data } = record
    if (!data.isObject) throw dataError(`The record on line ${number} has no object as its data.`)
    const stream = streamOf(number)
    inbox.record(stream.id, stream, metaOf(number), data.data, data.start, data.end)
    states.count(stream.id)
  }

  const fail = (what: string, message = "it gave no reason"): void => {
    const why = `${what}: ${printable(message.slice(0, 2000)).replace(/\.$/, "")}.`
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
      for (const stream of streams) inbox.declare(stream.id, stream)
    },
    read: (line, inbox) => {
      members.read(line)
      const kind = type.text()
      if (kind === "RECORD") readRecord(line, inbox)
      else if (kind === "STATE") inbox.state(states.read(line))
      else if (kind !== undefined) readNotice(line)
      else throw dataError(`Line ${line.number} of the input is no Airbyte message: it has no type.`)
      if (verdict.status.text() === "ERRORED") fail("The source failed", verdict.summary.text())
      return undefined
    },
    end: () => outcome.judge(streams, endIsProof),
  }
}
