import { figure, printable, quoted } from "../../../domain/text.ts"
import { dataError, usageError } from "../../load-error.ts"
import { type FieldReader, type Piece, placeOf } from "../../records/cells.ts"
import { bearingOn, checkNumbers, cited, guessDates, infer } from "../../records/infer.ts"
import { Kind, numbers, times } from "../../records/kinds.ts"
import { maxColumns } from "../../records/limits.ts"
import type { Notation } from "../../records/notation.ts"
import { type Evidence, type Findings, survey } from "../../records/survey.ts"
import { type Column, type ColumnType, typeOfKind, widened } from "./column.ts"
import { type BadRecord, type Binding, type Block, type Encoding, encode, type Outgrown } from "./encode.ts"
import { columnNamed, nameFields, snakeCase } from "./names.ts"

export interface LayoutRules {
  readonly table: string
  /** What becomes of a field that has no column. */
  readonly unknownFields: "add" | "ignore" | "refuse"
  /** Whether even the columns that the user made may widen. */
  readonly evolve: boolean
  readonly allText: boolean
  /** By the names that the user gave. */
  readonly types: ReadonlyMap<string, ColumnType>
  readonly key: ReadonlyArray<string>
  readonly partitionBy?: string | undefined
  readonly notation: Notation
  readonly say: (line: string) => void
}

const noEvidence: Evidence = { kinds: new Map() }

/** One reject may hold any number of good rows, and counts as one all the same. */
const strayQuoteIn = ({ source, position, raw = "", reason }: BadRecord): string | undefined => {
  const lines = reason.startsWith("column ") ? 1 : raw.split(/\r\n?|\n/).length
  if (lines === 1) return undefined
  return `The bad record at ${placeOf(source, position)} goes on for ${figure(lines)} lines. If it has a stray quote, good rows are in it.`
}

/**
 * The columns that the table needs for the records seen so far. It only ever grows, and in input order, so a chunk
 * never needs less than the one before. Each change makes `columns` a new array.
 */
export class Layout {
  columns: ReadonlyArray<Column>
  /** The column that rows are dealt to partitions by. */
  readonly partitionBy: string | undefined
  readonly #rules: LayoutRules
  /** For each file, the column name of each field, whether or not there is such a column. */
  readonly #names = new WeakMap<FieldReader, ReadonlyMap<string, string>>()
  readonly #said = new Set<string>()
  #key: ReadonlyArray<string> = []

  /** Settles names and types on the first records. Throws if they are ambiguous, or the flags do not fit them. */
  constructor(existing: ReadonlyArray<Column>, sample: ReadonlyArray<Piece>, findings: Findings, rules: LayoutRules) {
    this.columns = existing
    this.#rules = rules
    for (const piece of sample) this.#learn(piece, () => findings, existing.length > 0)
    for (const [name, type] of rules.types) {
      const column = this.#mustHave(name, "--type")
      if (column && column.type.sql !== type.sql) {
        throw usageError(
          `Column ${quoted(column.name)} of ${rules.table} is already ${column.type.sql}. --type applies only to new columns.`,
        )
      }
    }
    this.#key = rules.key.map((name) => this.#mustHave(name, "--key")?.name ?? snakeCase(name))
    this.partitionBy =
      rules.partitionBy && (this.#mustHave(rules.partitionBy, "--partition-by")?.name ?? snakeCase(rules.partitionBy))
  }

  get key(): ReadonlyArray<string> {
    return this.#key
  }

  /** Encodes a piece, and grows first if it must. */
  encode(piece: Piece, options: Omit<Encoding, "notation">): Block {
    const { notation } = this.#rules
    const look = (): Findings => survey([piece], notation)
    if (!this.#names.has(piece.reader)) this.#learn(piece, look, true)
    for (;;) {
      const result = encode(piece, this.#bind(piece), { ...options, notation })
      if ("piece" in result) {
        if (piece.reader.hasHeader) for (const bad of result.bad) this.#say(strayQuoteIn(bad))
        return result
      }
      if (result.newFields) {
        // Surveyed first, so that the keys of the whole piece are named together.
        const findings = look()
        this.#learn(piece, () => findings, true)
      } else this.#widen(result.misfits, piece.reader)
    }
  }

  #mustHave(name: string, flag: string): Column | undefined {
    const column = columnNamed(name, this.columns)
    if (column || this.columns.length === 0) return column
    const known = this.columns.map((other) => printable(other.name)).join(", ")
    throw usageError(`${flag} names ${quoted(name)}, but the columns are: ${known}.`)
  }

  #say(line: string | undefined): void {
    if (line === undefined || this.#said.has(line)) return
    this.#said.add(line)
    this.#rules.say(line)
  }

  #replace(column: Column): void {
    this.columns = this.columns.map((other) => (other.name === column.name ? column : other))
  }

  /** Gives a file's fields their columns. `look` surveys its values, which only a column's first use needs. */
  #learn({ reader, source }: Piece, look: () => Findings, announce: boolean): void {
    const before = this.#names.get(reader) ?? new Map<string, string>()
    const unnamed = reader.fields.filter((field) => !before.has(field))
    const names = new Map([...before, ...nameFields(unnamed, this.columns, before.values())])
    this.#names.set(reader, names)
    const byName = new Map(this.columns.map((column) => [column.name, column]))
    let findings: Findings | undefined
    for (const [index, field] of [...reader.fields].entries()) {
      const name = names.get(field) ?? field
      const column = byName.get(name)
      if (column?.fed) continue
      findings ??= look()
      const evidence = findings.get(field)
      if (column) this.#feed(column, evidence ?? noEvidence)
      else if (!evidence && reader.isOptional(index)) continue
      else if (this.#rules.unknownFields === "ignore") this.#say(`Leaving out ${quoted(field)}, which has no column.`)
      else if (this.#rules.unknownFields === "add") this.#add(name, field, reader, evidence ?? noEvidence, announce)
      else if (reader.hasHeader) {
        throw usageError(
          `${printable(source)} has a column ${quoted(field)}, and ${this.#rules.table} has none like it. Pass --evolve to add it, or --ignore-unknown to leave it out.`,
        )
      }
    }
  }

  #feed(column: Column, evidence: Evidence): void {
    const { name, type, generated } = column
    if (generated === "stored")
      return this.#say(`Leaving out the input's ${quoted(name)}: the table generates that column.`)
    if (generated)
      this.#say(`Column ${quoted(name)} takes its values from the input. Its sequence does not move past them.`)
    if (type.kind & numbers) checkNumbers(name, bearingOn(numbers, evidence))
    const guess = type.kind & times ? guessDates(name, bearingOn(times, evidence)) : undefined
    this.#say(guess?.remark)
    this.#replace({ ...column, fed: true, dates: guess?.dates })
  }

  #add(name: string, field: string, reader: FieldReader, evidence: Evidence, announce: boolean): void {
    const { types, allText, table } = this.#rules
    if (this.columns.length >= maxColumns)
      throw dataError(`${table} would have more than ${figure(maxColumns)} columns, which is the limit.`)
    const blank: Column = { name, field, type: typeOfKind(Kind.text), inferred: false }
    const declared = [...types].find(
      ([given]) =>
        given === name ||
        given === field ||
        (!this.columns.some((other) => other.name === given) && columnNamed(given, [blank])),
    )?.[1]
    this.columns = [...this.columns, { ...blank, type: declared ?? blank.type }]
    if (declared || allText) this.#feed({ ...blank, type: declared ?? blank.type }, evidence)
    else {
      const { kind, dates, remark } = infer(name, evidence)
      this.#say(remark)
      this.#replace({
        ...blank,
        type: this.#keepingKeysApart(blank, typeOfKind(kind), reader),
        inferred: true,
        fed: true,
        dates,
      })
    }
    if (name !== snakeCase(field)) this.#say(`${quoted(field)} goes to the column ${quoted(name)}.`)
    if (announce) this.#say(`Adding column ${quoted(name)} (${this.columns.at(-1)?.type.sql}) to ${table}.`)
  }

  /** In CSV, the keys `1.1` and `1.10` differ. As numbers, one would replace the other. */
  #keepingKeysApart(column: Column, type: ColumnType, reader: FieldReader): ColumnType {
    const isKey = this.#rules.key.some((given) => columnNamed(given, [column]))
    if (!isKey || type.kind !== Kind.decimal || !reader.hasHeader) return type
    this.#say(
      `The key ${quoted(column.name)} is kept as text, so that 1.1 and 1.10 stay apart. --type sets another type.`,
    )
    return typeOfKind(Kind.text)
  }

  #widen(misfits: Outgrown["misfits"], reader: FieldReader): void {
    for (const column of this.columns) {
      const misfit = misfits.get(column.name)
      if (!misfit) continue
      const wider = this.#keepingKeysApart(column, widened(column.type, misfit.kinds), reader)
      const type = wider.sql === column.type.sql ? typeOfKind(Kind.text) : wider
      this.#say(
        `Widening column ${quoted(column.name)} from ${column.type.sql} to ${type.sql} because of ${cited(misfit.first)}.`,
      )
      this.#replace({ ...column, type, inferred: true })
    }
  }

  #bind({ reader, source }: Piece): Binding {
    const { evolve, unknownFields, notation } = this.#rules
    const names = this.#names.get(reader) ?? new Map<string, string>()
    const fields = new Map(
      reader.fields.flatMap((field, index) => (names.has(field) ? [[names.get(field), index]] : [])),
    )
    const slots = this.columns.flatMap((column) => {
      const field = fields.get(column.name)
      fields.delete(column.name)
      if (field === undefined || !column.fed) return []
      // Widening to text would leave the values so far in another notation than the rest.
      const isConverted =
        column.type.kind & times
          ? (column.dates ?? notation.dates)
          : column.type.kind === Kind.decimal && notation.numbers
      const isKey = this.#key.includes(column.name)
      // As text, a loaded key would have Postgres's spelling, and its next record the file's.
      const wouldSplitKeys = isKey && !(column.type.kind & (Kind.integer | Kind.date))
      const isOurs = column.inferred || (evolve && column.field === undefined)
      return [{ field, column, isKey, mayWiden: isOurs && !isConverted && !wouldSplitKeys }]
    })
    const missingKey = this.#key.find((name) => !slots.some(({ column }) => column.name === name))
    if (missingKey !== undefined && reader.hasHeader)
      throw usageError(`${printable(source)} has no column for the key ${quoted(missingKey)}.`)
    const strays = unknownFields === "ignore" ? [] : [...fields.values()]
    return { slots, fields: names.size, strays, mayAdd: unknownFields === "add", missingKey }
  }
}
