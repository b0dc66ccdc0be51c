import { cursorIsSmall } from "../../domain/decide/guards/size-limits.ts"
import { dataError } from "../../domain/load-error.ts"
import { Operation, type Origin } from "../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../domain/rows/row-builder.ts"
import type { RowSchema } from "../../domain/rows/row-schema.ts"
import type { Complete, Cursor, SourceItem } from "../../domain/rows/source-item.ts"
import { JsonReader } from "../formats/json/json-reader.ts"
import { type Line, LineSplitter } from "../formats/json/lines.ts"
import { type Member, memberCells } from "../formats/json/members.ts"
import { isPrint } from "./prints.ts"
import type { SourceOutput } from "./source-output.ts"

/** The place that messages come from, as errors name it. */
export const theInput = "the input"

type Declared = Omit<RowSchema, "fields" | "syntax" | "hasHeader">

/** The records of one stream, for as long as its source declares the same of them. */
export class StreamRecords {
  reader: JsonReader
  schema: RowSchema
  readonly #fields: ReadonlyArray<string>

  /** The fields that are declared come first, in their order. */
  constructor(declared: Declared, fields: Iterable<string>) {
    this.#fields = [...fields]
    this.reader = new JsonReader(this.#fields)
    this.schema = { ...declared, fields: this.reader.fields, syntax: "json", hasHeader: false }
  }

  /** Finds a record's cells, or says what is wrong with it. */
  read({ data, start, end }: Pick<Line, "data" | "start" | "end">): string | undefined {
    const flaw = this.reader.read(data, start, end, memberCells)
    if (flaw === undefined || this.reader.fields.length === this.#fields.length) return flaw
    // The undeclared fields of earlier records may have filled the reader.
    this.reader = new JsonReader(this.#fields)
    this.schema = { ...this.schema, fields: this.reader.fields }
    return this.reader.read(data, start, end, memberCells)
  }
}

/** Each state is checked as it is read. The ledger sees only the last of those that share a checkpoint. */
export const checkedState = (state: string): string => {
  const tooLarge = cursorIsSmall(state, "state")
  if (tooLarge) throw dataError(tooLarge.message)
  return state
}

/** For the builders of all streams together, so that a thousand streams take no more than one. */
const builderBytes = 2 ** 19

/** Where a protocol puts what it reads. */
export class Inbox {
  #items: Array<SourceItem> = []
  readonly #builders = new Map<string, RowBuilder>()
  /** The streams with rows that are in no item yet, so that a state costs nothing for idle ones. */
  readonly #unread = new Set<string>()
  #busy = new Set<string>()

  /** Says that a stream exists, so that it gets its table even with no records. */
  declare({ schema }: StreamRecords, origin: Origin): void {
    this.#items.push(this.#builderFor(schema, origin).none())
  }

  /** Copies a record out of its line. The cells of its envelope must have been set. */
  record(records: StreamRecords, origin: Origin, line: Line, record: Member | Line = line): void {
    const flaw = "readBy" in record && record.readBy === records.reader ? undefined : records.read(record)
    const builder = this.#builderFor(records.schema, origin)
    const operation = flaw === undefined ? Operation.put : Operation.bad
    builder.add(line.data, line.start, line.end, memberCells, line.number, operation, record.start, record.end)
    if (flaw !== undefined) builder.blame(flaw)
    this.#unread.add(records.schema.stream)
  }

  signal(item: Cursor | Complete): void {
    if ("cursor" in item && item.cursor !== undefined) checkedState(item.cursor)
    for (const stream of item.stream === undefined ? this.#unread : [item.stream]) this.#collect(stream)
    this.#items.push(item)
  }

  /** All that has been read since the last call. */
  take(): ReadonlyArray<SourceItem> {
    for (const stream of this.#unread) this.#collect(stream)
    for (const [stream, builder] of this.#builders) {
      builder.maxBytes = Math.max(2 ** 13, builderBytes / this.#builders.size)
      if (this.#busy.has(stream)) continue
      builder.close()
      this.#builders.delete(stream)
    }
    this.#busy = new Set()
    return this.#items.splice(0)
  }

  #collect(stream: string): void {
    if (!this.#unread.delete(stream)) return
    this.#busy.add(stream)
    for (const batch of this.#builders.get(stream)?.take() ?? []) this.#items.push(batch)
  }

  #builderFor(schema: RowSchema, origin: Origin): RowBuilder {
    const known = this.#builders.get(schema.stream)
    if (known?.schema === schema && known.origin === origin) return known
    this.#collect(schema.stream)
    known?.close()
    const builder = new RowBuilder(schema, origin)
    this.#builders.set(schema.stream, builder)
    return builder
  }
}

/** Reads one source's messages. Its methods throw a `LoadError` to fail the sync. */
export interface Protocol {
  begin?(inbox: Inbox): void
  /** Takes one message. One that stands for many records returns steps that read them, a block at a time. */
  read(line: Line, inbox: Inbox): AsyncIterator<unknown> | undefined
  /** The input has ended. Throws unless that is a clean end, after which the last records are loaded. */
  end(inbox: Inbox): void
}

/** What some messages come to. If the input or the protocol fails, all that came before is yielded first. */
export async function* itemsOf(input: SourceOutput, protocol: Protocol): AsyncGenerator<ReadonlyArray<SourceItem>> {
  let [hasPrints, hasMessages] = [false, false]
  const passesOver = (line: Line): boolean => {
    if (!input.onPrint || !isPrint(line)) return false
    input.onPrint(line.data.toString("utf8", line.start, line.end))
    return (hasPrints = true)
  }
  const [inbox, splitter] = [new Inbox(), new LineSplitter(theInput, passesOver)]
  // Only a line that the protocol refuses is looked at again, so that prints cost a message nothing.
  const read = (line: Line): AsyncIterator<unknown> | undefined => {
    try {
      const more = protocol.read(line, inbox)
      hasMessages = true
      return more
    } catch (error) {
      if (passesOver(line)) return undefined
      throw error
    }
  }
  const blocks = input[Symbol.asyncIterator]()
  try {
    protocol.begin?.(inbox)
    for (let isLast = false; !isLast; yield inbox.take()) {
      const next = await blocks.next()
      isLast = next.done === true
      for (const line of splitter.lines(isLast ? undefined : next.value)) {
        const more = read(line)
        if (more) while (!(await more.next()).done) yield inbox.take()
      }
    }
    // A program that prints its usage and exits with 0 must not pass for a source with no records, and empty a table.
    if (hasPrints && !hasMessages)
      throw dataError("The source printed text, but not one message. Check its command and the protocol.")
    protocol.end(inbox)
  } finally {
    yield inbox.take()
  }
}
