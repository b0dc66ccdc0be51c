import * as Predicate from "effect/Predicate"
import { dataError, type LoadError } from "../../../domain/load-error.ts"
import { envelopeCell, Form } from "../../../domain/rows/cells.ts"
import type { Origin, RowBatch } from "../../../domain/rows/row-batch.ts"
import { counted, printable, quoted } from "../../../domain/text.ts"
import type { Line } from "../../formats/json/lines.ts"
import { type Member, Members, memberCells } from "../../formats/json/members.ts"
import { kindsOf } from "../../tables/column.ts"
import { type Inbox, type Protocol, StreamRecords, theInput } from "../inbox.ts"
import { batchFiles, linesOfFile } from "./batch-files.ts"
import { PythonLine } from "./python-line.ts"
import { sqlTypeOf } from "./types.ts"
import { type Versions, versionEntry } from "./versions.ts"

/** A SCHEMA message. */
export interface SingerSchema {
  /** The JSON Schema of each top-level property. With none, the records decide what the columns are. */
  readonly properties: Readonly<Record<string, unknown>>
  readonly required: ReadonlyArray<string>
  readonly keyProperties: ReadonlyArray<string>
}

/** The fields that a batch has its envelope in. A record without a version has the constant of that name, if any. */
export const envelope = { version: -1, timeExtracted: -2 } as const

const isSchema = (declared: unknown): declared is SingerSchema => Predicate.hasProperty(declared, "keyProperties")

/** The SCHEMA that a batch of a tap was read under. */
export const singerSchemaOf = ({ schema: { declared } }: RowBatch): SingerSchema => {
  if (isSchema(declared)) return declared
  throw new Error("These rows are not a tap's.")
}

const isNames = (value: unknown): value is ReadonlyArray<string> =>
  Array.isArray(value) && value.every(Predicate.isString)

const parsed = (member: Member): unknown => JSON.parse(member.json() ?? "null")

const flaw = ({ number }: Line, what: string): LoadError => dataError(`Line ${number} of ${theInput} ${what}.`)

const mostNamed = 5

const unversioned: Origin = { source: theInput, unit: "line" }

/** A stream under its last SCHEMA. */
interface Declared {
  readonly written: string
  readonly records: StreamRecords
  /** The properties whose columns are arrays of something other than JSON. */
  readonly typedArrays: ReadonlySet<string>
}

/** Reads a Singer tap's messages. */
export class SingerMessages implements Protocol {
  /** The version that each stream activated last, in digits. It is to take effect at a clean end of input. */
  readonly activeVersions = new Map<string, string>()
  /** The streams that have a version in the manifest. */
  readonly stored = new Set<string>()
  readonly #streams = new Map<string, Declared>()
  /** How many NaNs and infinities each stream's records have had. */
  readonly #nonFinite = new Map<string, number>()
  /** The types of the messages that it has passed over. */
  readonly #ignored = new Set<string>()
  readonly #origins = new Map<string, Origin>()
  readonly #members = new Members()
  readonly #type = this.#members.at("type")
  readonly #stream = this.#members.at("stream")
  readonly #record = this.#members.at("record")
  readonly #timeExtracted = this.#members.at("time_extracted")
  readonly #version = this.#members.at("version")
  readonly #value = this.#members.at("value")
  readonly #schema = this.#members.at("schema")
  readonly #keyProperties = this.#members.at("key_properties")
  readonly #encoding = this.#members.at("encoding")
  readonly #manifest = this.#members.at("manifest")
  readonly #onState: ((value: string) => void) | undefined

  /** The streams whose version no state has followed yet. */
  readonly #unstored = new Set<string>()
  /** Those whose version is an earlier run's, and which this one has not sent. They may have been deselected halfway. */
  readonly unsent = new Set<string>()

  /** With `onState`, states are handed to that, and are no cursors. `pending` has the versions of a run that failed. */
  constructor(onState?: (value: string) => void, pending: Versions = new Map()) {
    this.#onState = onState
    for (const [stream, version] of pending) {
      this.#activate(stream, version)
      this.stored.add(stream)
      this.unsent.add(stream)
    }
    this.#record.reader = () => this.#streams.get(this.#stream.text() ?? "")?.records.reader
  }

  /** Without a shared mark, the last records would be marked by stream, and no shared one could follow them (rule 13). */
  begin(inbox: Inbox): void {
    if (this.#onState || this.stored.size > 0) inbox.signal({ cursor: undefined })
  }

  read(line: Line, inbox: Inbox): AsyncIterator<unknown> | undefined {
    const python = this.#members.tryRead(line) ? undefined : new PythonLine(line, this.#members)
    // A state goes back byte for byte.
    if (python) this.#value.data = python.written
    const written = this.#type.text()
    if (written === undefined) throw flaw(line, 'is not a Singer message: it has no "type"')
    const type = written === "RECORD" ? written : written.toUpperCase()
    if (type === "RECORD") this.#takeRecord(line, inbox, python)
    else if (type === "STATE") this.#takeState(line, inbox)
    else if (type === "SCHEMA") this.#takeSchema(line, inbox)
    else if (type === "ACTIVATE_VERSION") this.#takeVersion(line)
    else if (type === "BATCH") return this.#takeBatch(line, inbox)
    else if (this.#ignored.size < mostNamed) this.#ignored.add(written)
    return undefined
  }

  /** Nothing marks the end of a tap's output, so every end is a clean one. */
  end(inbox: Inbox): void {
    for (const [stream, completeIn] of this.activeVersions)
      if (!this.unsent.has(stream)) inbox.signal({ stream, completeIn })
  }

  /** What to tell the user at the end. */
  remarks(): ReadonlyArray<string> {
    const ignored = [...this.#ignored].map((type) => `Messages of the unknown type ${quoted(type)} were ignored.`)
    const nonFinite = Array.from(
      this.#nonFinite,
      ([stream, count]) =>
        `${quoted(stream)} had NaN or Infinity ${counted(count, "time")}. A number column holds them as such. JSON has neither, so inside an object or an array of JSON they became null.`,
    )
    return [...ignored, ...nonFinite]
  }

  #streamOf(line: Line): string {
    const stream = this.#stream.text()
    if (stream) return stream
    throw flaw(line, 'names no "stream"')
  }

  #declaredOf(line: Line, stream: string): Declared {
    const known = this.#streams.get(stream)
    if (known) return known
    throw flaw(line, `holds records of ${quoted(stream)}, but no SCHEMA of that stream came before`)
  }

  #checkVersion(line: Line): void {
    if (!this.#version.isBigint) throw flaw(line, 'needs a "version" that is a whole number of up to 64 bits')
  }

  #takeVersion(line: Line): void {
    this.#checkVersion(line)
    const stream = this.#streamOf(line)
    this.#activate(stream, this.#version.json() ?? "")
    this.#unstored.add(stream)
    this.unsent.delete(stream)
  }

  #activate(stream: string, version: string): void {
    this.activeVersions.set(stream, version)
    this.#origins.set(stream, { ...unversioned, constants: { version } })
  }

  #takeRecord(line: Line, inbox: Inbox, python: PythonLine | undefined): void {
    const stream = this.#streamOf(line)
    const declared = this.#declaredOf(line, stream)
    if (!this.#record.isObject) throw flaw(line, 'is a RECORD whose "record" is not a JSON object')
    if (this.#version.isGiven) this.#checkVersion(line)
    this.#version.toCell(envelopeCell(0), this.#version.isGiven)
    this.#timeExtracted.toCell(envelopeCell(1), this.#timeExtracted.isString)
    const origin = this.#origins.get(stream) ?? unversioned
    if (python) this.#takePython(python, declared, origin, inbox, this.#record)
    else inbox.record(declared.records, origin, line, this.#record)
  }

  #takePython(
    python: PythonLine,
    { records, typedArrays }: Declared,
    origin: Origin,
    inbox: Inbox,
    within?: Member,
  ): void {
    const { line, record, found } = python.readRecord(records, typedArrays, within)
    const { stream } = records.schema
    if (found > 0) this.#nonFinite.set(stream, (this.#nonFinite.get(stream) ?? 0) + found)
    inbox.record(records, origin, line, record)
  }

  #takeState(line: Line, inbox: Inbox): void {
    const value = this.#value.json()
    if (value === undefined) throw flaw(line, 'is a STATE without a "value"')
    if (!this.#value.isGiven) return
    if (this.#onState) return this.#onState(value)
    const manifest = [...this.#unstored].map((stream) => versionEntry(stream, this.activeVersions.get(stream)))
    for (const stream of this.#unstored) this.stored.add(stream)
    this.#unstored.clear()
    inbox.signal({ cursor: value, note: value, manifest: manifest.length > 0 ? manifest : undefined })
  }

  #takeSchema(line: Line, inbox: Inbox): void {
    const stream = this.#streamOf(line)
    this.unsent.delete(stream)
    const written = `${this.#schema.json()} ${this.#keyProperties.json()}`
    if (this.#streams.get(stream)?.written === written) return
    const given = parsed(this.#schema)
    const keys: unknown = [parsed(this.#keyProperties) ?? []].flat()
    const { properties: listed, required } = Predicate.isObject(given) ? given : {}
    const about = `is a SCHEMA of ${quoted(stream)}`
    if (!isNames(keys)) throw flaw(line, `${about} whose "key_properties" are not a list of names`)
    // With a key, a schema that lists nothing is one of a store of documents. Without, it is more likely a mistake.
    const properties = listed ?? (keys.length > 0 ? {} : undefined)
    if (!Predicate.isObject(properties)) throw flaw(line, `${about} without top-level "properties"`)
    const types = Object.entries(properties).map(([name, type]) => [name, sqlTypeOf(type, false)] as const)
    const unknown = keys.find((key) => types.length > 0 && !Object.hasOwn(properties, key))
    if (unknown !== undefined) throw flaw(line, `${about} whose key ${quoted(unknown)} is not among its properties`)
    const declared = { properties, required: isNames(required) ? required : [], keyProperties: [...new Set(keys)] }
    const kinds = kindsOf(types)
    const records = new StreamRecords(
      { stream, declared, kinds, envelope: Object.keys(envelope), mode: keys.length > 0 ? "upsert" : "append" },
      Object.keys(properties),
    )
    const typedArrays = new Set(
      types.flatMap(([name, type]) => (type.endsWith("[]") && type !== "jsonb[]" ? name : [])),
    )
    this.#streams.set(stream, { written, records, typedArrays })
    inbox.declare(records, this.#origins.get(stream) ?? unversioned)
  }

  async *#takeBatch(line: Line, inbox: Inbox): AsyncGenerator<void> {
    const stream = this.#streamOf(line)
    const declared = this.#declaredOf(line, stream)
    const grammar = new Members()
    for (const path of batchFiles(parsed(this.#encoding), parsed(this.#manifest), (what) => flaw(line, what))) {
      const origin = { ...unversioned, ...this.#origins.get(stream), source: printable(path) }
      for await (const lines of linesOfFile(path)) {
        for (const record of lines) {
          const python = grammar.tryRead(record) ? undefined : new PythonLine(record, grammar, origin.source)
          for (const member of [0, 1]) memberCells.forms[envelopeCell(member)] = Form.absent
          if (python) this.#takePython(python, declared, origin, inbox)
          else inbox.record(declared.records, origin, record)
        }
        yield
      }
    }
  }
}
