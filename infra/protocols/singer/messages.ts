import * as Predicate from "effect/Predicate"
import { printable, quoted } from "../../../domain/text.ts"
import { dataError, type LoadError } from "../../load-error.ts"
import { type Member, Members } from "../members.ts"
import type { Inbox, Line, Protocol } from "../protocol.ts"
import { batchFiles, linesOfFile } from "./batch-files.ts"

/** A SCHEMA message. */
export interface SingerSchema {
  /** The JSON Schema of each top-level property. */
  readonly properties: Readonly<Record<string, unknown>>
  readonly required: ReadonlyArray<string>
  readonly keyProperties: ReadonlyArray<string>
}

/** What a RECORD message said about its record. */
export interface SingerMeta {
  /** Where the record was: in `the input`, or in the file of a BATCH. */
  readonly source: string
  readonly line: number
  /** In digits. A record without one has the version that its stream last activated, if it did. */
  readonly version: string | undefined
  readonly timeExtracted: string | undefined
}

type SingerInbox = Inbox<SingerSchema, SingerMeta>

const input = "the input"

const isNames = (value: unknown): value is ReadonlyArray<string> =>
  Array.isArray(value) && value.every(Predicate.isString)

const parsed = (member: Member): unknown => JSON.parse(member.json() ?? "null")

const flaw = ({ number }: Line, what: string): LoadError => dataError(`Line ${number} of ${input} ${what}.`)

/** Reads a Singer tap's messages. */
export class SingerMessages implements Protocol<SingerSchema, SingerMeta> {
  /** The version that each stream activated last, in digits. It is to take effect at a clean end of input. */
  readonly activeVersions = new Map<string, string>()
  readonly #schemas = new Map<string, { readonly written: string; readonly schema: SingerSchema }>()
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
  #checkedVersion: string | undefined

  read(line: Line, inbox: SingerInbox): AsyncIterator<unknown> | undefined {
    this.#members.read(line)
    const written = this.#type.text()
    if (written === undefined) throw flaw(line, 'is not a Singer message: it has no "type"')
    const type = written === "RECORD" ? written : written.toUpperCase()
    if (type === "RECORD") this.#takeRecord(line, inbox)
    else if (type === "STATE") this.#takeState(line, inbox)
    else if (type === "SCHEMA") this.#takeSchema(line, inbox)
    else if (type === "ACTIVATE_VERSION") this.activeVersions.set(this.#streamOf(line), this.#versionOf(line))
    return type === "BATCH" ? this.#takeBatch(line, inbox) : undefined
  }

  /** Nothing marks the end of a tap's output, so every end is a clean one. */
  end(): void {}

  #streamOf(line: Line): string {
    const stream = this.#stream.text()
    if (stream) return stream
    throw flaw(line, 'names no "stream"')
  }

  #schemaOf(line: Line, stream: string): SingerSchema {
    const known = this.#schemas.get(stream)
    if (known) return known.schema
    throw flaw(line, `holds records of ${quoted(stream)}, but no SCHEMA of that stream came before`)
  }

  #versionOf(line: Line): string {
    const version = this.#version.json() ?? ""
    if (version === this.#checkedVersion) return this.#checkedVersion
    if (!/^-?\d{1,19}$/.test(version) || BigInt.asIntN(64, BigInt(version)) !== BigInt(version))
      throw flaw(line, 'needs a "version" that is a whole number of up to 64 bits')
    this.#checkedVersion = version
    return version
  }

  #takeRecord(line: Line, inbox: SingerInbox): void {
    const stream = this.#streamOf(line)
    const schema = this.#schemaOf(line, stream)
    const { data, start, end, isObject } = this.#record
    if (!isObject) throw flaw(line, 'is a RECORD whose "record" is not a JSON object')
    const version = this.#version.isGiven ? this.#versionOf(line) : this.activeVersions.get(stream)
    const meta = { source: input, line: line.number, version, timeExtracted: this.#timeExtracted.text() }
    inbox.record(stream, schema, meta, data, start, end)
  }

  #takeState(line: Line, inbox: SingerInbox): void {
    const value = this.#value.json()
    if (value === undefined) throw flaw(line, 'is a STATE without a "value"')
    if (this.#value.isGiven) inbox.state({ stream: undefined, cursor: value, echo: value })
  }

  #takeSchema(line: Line, inbox: SingerInbox): void {
    const stream = this.#streamOf(line)
    const written = `${this.#schema.json()} ${this.#keyProperties.json()}`
    if (this.#schemas.get(stream)?.written === written) return
    const declared = parsed(this.#schema)
    const keyProperties: unknown = [parsed(this.#keyProperties) ?? []].flat()
    const { properties, required } = Predicate.isObject(declared) ? declared : {}
    const about = `is a SCHEMA of ${quoted(stream)}`
    if (!Predicate.isObject(properties)) throw flaw(line, `${about} without top-level "properties"`)
    if (!isNames(keyProperties)) throw flaw(line, `${about} whose "key_properties" are not a list of names`)
    const unknown = keyProperties.find((key) => !Object.hasOwn(properties, key))
    if (unknown !== undefined) throw flaw(line, `${about} whose key ${quoted(unknown)} is not among its properties`)
    const schema = {
      properties,
      required: isNames(required) ? required : [],
      keyProperties: [...new Set(keyProperties)],
    }
    this.#schemas.set(stream, { written, schema })
    inbox.declare(stream, schema)
  }

  async *#takeBatch(line: Line, inbox: SingerInbox): AsyncGenerator<void> {
    const stream = this.#streamOf(line)
    const schema = this.#schemaOf(line, stream)
    const version = this.activeVersions.get(stream)
    const grammar = new Members()
    for (const source of batchFiles(parsed(this.#encoding), parsed(this.#manifest), (what) => flaw(line, what))) {
      const name = printable(source)
      for await (const records of linesOfFile(source)) {
        for (const record of records) {
          grammar.read(record, name)
          const meta = { source: name, line: record.number, version, timeExtracted: undefined }
          inbox.record(stream, schema, meta, record.data, record.start, record.end)
        }
        yield
      }
    }
  }
}
