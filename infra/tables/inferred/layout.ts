import { dataError, usageError } from "../../../domain/load-error.ts"
import { Kind, numbers, times } from "../../../domain/rows/kinds.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import { Operation, placeOf, type RowBatch } from "../../../domain/rows/row-batch.ts"
import { isCsv, isOptional, type RowSchema } from "../../../domain/rows/row-schema.ts"
import { counted, figure, printable, quoted } from "../../../domain/text.ts"
import { type Column, type ColumnType, typeOfKind, widened } from "../column.ts"
import { mergeOn } from "../merge.ts"
import { columnNamed, flatName, nameFields, snakeCase } from "../names.ts"
import type { Binding, Changed, Layout, Misfits, Shape } from "../policy.ts"
import { bindingOf, flagToAdd, type LayoutRules, vacatedBy } from "./binding.ts"
import { bearingOn, checkNumbers, cited, guessDates, type Inference, infer } from "./infer.ts"
import { type Evidence, type Findings, survey } from "./survey.ts"

const noEvidence: Evidence = { kinds: new Map() }

const hasValues = ({ kinds, dates, numbers: foreign, lookalikes }: Evidence): boolean =>
  kinds.size > 0 || (dates ?? foreign ?? lookalikes) !== undefined

const isFlattened = ({ shaped }: RowSchema): boolean => shaped?.covers !== undefined

/** One reject may hold any number of good rows, and counts as one all the same. */
const strayQuoteIn = (batch: RowBatch, row: number): string | undefined => {
  const lines = batch.record(row).split(/\r\n?|\n/).length
  if (lines === 1) return undefined
  return `The bad record at ${placeOf(batch.storage.origin.source, batch.position(row))} goes on for ${figure(lines)} lines. If it has a stray quote, good rows are in it.`
}

/**
 * The columns that the table needs for the records seen so far. It only ever grows, and in input order, so a batch
 * never needs less than the one before.
 */
export class InferredLayout implements Layout {
  /** The column that rows are dealt to partitions by. */
  readonly partitionBy: string | undefined
  readonly #rules: LayoutRules
  /** For each schema, the column name of each field, whether or not there is such a column. */
  readonly #names = new WeakMap<RowSchema, ReadonlyMap<string, string>>()
  readonly #said = new Set<string>()
  #columns: ReadonlyArray<Column>
  #key: ReadonlyArray<string> = []
  /** Whether the records are those that a new table is made from, whatever the rules say of later ones. */
  #isFounding: boolean

  /** Settles names and types on the first records. Throws if they are ambiguous, or the flags do not fit them. */
  constructor(existing: ReadonlyArray<Column>, sample: ReadonlyArray<RowBatch>, rules: LayoutRules) {
    this.#columns = existing
    this.#rules = rules
    this.#isFounding = existing.length === 0
    this.#learnAll(sample, existing.length > 0)
    for (const [name, type] of rules.types) {
      const column = rules.hasAllTypes ? this.#mustHave(name, "--type") : columnNamed(name, this.#columns)
      if (column && column.type.sql !== type.sql) {
        throw usageError(
          `Column ${quoted(column.name)} of ${rules.table} is already ${column.type.sql}. --type applies only to new columns. To change this one, use ALTER TABLE.`,
        )
      }
    }
    this.#key = rules.key.map((name) => this.#mustHave(name, "--key")?.name ?? snakeCase(name))
    this.partitionBy =
      rules.partitionBy && (this.#mustHave(rules.partitionBy, "--partition-by")?.name ?? snakeCase(rules.partitionBy))
  }

  get shape(): Shape {
    return { columns: this.#columns, merge: mergeOn(this.#key), primaryKey: this.#key }
  }

  bind(batches: ReadonlyArray<RowBatch>): ReadonlyArray<Binding> {
    this.#learnAll(batches, true)
    for (const batch of batches) {
      if (batch.schema.hasHeader && batch.storage.flaws.size > 0)
        for (let row = 0; row < batch.length; row++)
          if (batch.operation(row) === Operation.bad) this.#say(strayQuoteIn(batch, row))
    }
    return batches.map((batch) => bindingOf(batch, this.shape, this.#names.get(batch.schema) ?? new Map(), this.#rules))
  }

  widen(misfits: Misfits, batches: ReadonlyArray<RowBatch>): void {
    const isFromCsv = batches.some(({ schema }) => isCsv(schema))
    for (const column of this.#columns) {
      const misfit = misfits.get(column.name)
      if (!misfit) continue
      // As text, 2024-01-31 and 2024-01-31 00:00 would be two keys.
      if (this.#isKey(column) && column.type.kind === Kind.date && misfit.kinds & times)
        throw dataError(
          `The key ${quoted(column.name)} is a date, and ${cited(misfit.first)} has a time. Correct the input, or alter the column's type to timestamp.`,
        )
      const wider = this.#keepingKeysApart(column, widened(column.type, misfit.kinds), isFromCsv)
      const type = wider.sql === column.type.sql ? typeOfKind(Kind.text) : wider
      this.#say(
        `Widening column ${quoted(column.name)} from ${column.type.sql} to ${type.sql} because of ${cited(misfit.first)}. --schema add-columns would make such a record bad instead.`,
      )
      this.#replace({ ...column, type, inferred: true })
    }
  }

  remarks({ cleaned }: Changed): ReadonlyArray<string> {
    if (cleaned === 0) return []
    return [
      `${counted(cleaned, "value")} held what Postgres cannot store: NUL was removed, and half a surrogate pair became U+FFFD.`,
    ]
  }

  #mustHave(name: string, flag: string): Column | undefined {
    const column = columnNamed(name, this.#columns)
    if (column || this.#columns.length === 0) return column
    const known = this.#columns.map((other) => printable(other.name)).join(", ")
    throw usageError(`${flag} names ${quoted(name)}, but the columns are: ${known}.`)
  }

  #say(line: string | undefined): void {
    if (line === undefined || this.#said.has(line)) return
    this.#said.add(line)
    this.#rules.say(line)
  }

  #replace(column: Column): void {
    this.#columns = this.#columns.map((other) => (other.name === column.name ? column : other))
  }

  /** The keys of all the batches of one schema are named together, and judged by the values of all. */
  #learnAll(batches: ReadonlyArray<RowBatch>, announce: boolean): void {
    const findings = survey(batches, this.#rules.notation)
    for (const batch of new Map(batches.map((one) => [one.schema, one])).values())
      this.#learn(batch, findings, announce)
    this.#isFounding = this.#columns.length === 0
  }

  /** Gives a schema's fields their columns. Only a column's first use needs a look at the values. */
  #learn({ schema, fields, storage }: RowBatch, findings: Findings, announce: boolean): void {
    const before = this.#names.get(schema) ?? new Map<string, string>()
    const unnamed = fields.filter((field) => !before.has(field))
    const names = new Map([...before, ...nameFields(unnamed, this.#columns, before.values(), isFlattened(schema))])
    this.#names.set(schema, names)
    const byName = new Map(this.#columns.map((column) => [column.name, column]))
    // Such a file is more likely a failed download's error message, or meant for another table.
    const [first] = fields
    const isGuarded =
      this.#rules.schema === "add-columns" && !this.#isFounding && (schema.hasHeader || schema.syntax === "json")
    if (isGuarded && first !== undefined && ![...names.values()].some((name) => byName.has(name)))
      throw usageError(
        `${printable(storage.origin.source)} has none of the columns of ${this.#rules.table}: its first field is ${quoted(first)}. Take it from the inputs. If it is the right input, --schema evolve adds its columns.`,
      )
    for (const [index, field] of fields.entries()) {
      const name = names.get(field) ?? field
      const column = byName.get(name)
      if (column?.isUntyped) this.#settle(column, field, schema, findings(field) ?? noEvidence)
      if (column?.fed || column?.isUntyped) continue
      // Nothing is in doubt about the values of a text column.
      const evidence = column && !(column.type.kind & (numbers | times)) ? undefined : findings(field)
      if (column) this.#feed(column, evidence ?? noEvidence)
      else if (!evidence && isOptional(schema, index) && !schema.kinds?.has(field)) continue
      else if (this.#rules.unknownFields === "ignore") this.#say(`Leaving out ${quoted(field)}, which has no column.`)
      else if (this.#rules.unknownFields === "add" || this.#isFounding)
        this.#add(name, field, schema, evidence ?? noEvidence, announce)
      else if (schema.hasHeader) {
        throw usageError(
          `${printable(storage.origin.source)} has a column ${quoted(field)}, and ${this.#rules.table} has none like it. Pass ${flagToAdd(this.#rules)} to add it, or --ignore-unknown to leave it out.`,
        )
      }
    }
    for (const column of vacatedBy(schema, this.#columns, this.#rules)) if (!column.fed) this.#feed(column, noEvidence)
  }

  /** Gives a column that has had no value the type of its first ones. */
  #settle(column: Column, field: string, schema: RowSchema, evidence: Evidence): void {
    const { allText, schema: rule } = this.#rules
    const isKnown = hasValues(evidence) || schema.kinds?.has(field) || this.#declaredFor(column)
    if (!isKnown && column.fed) return
    if (!isKnown) this.#replace({ ...column, fed: true })
    else if (allText || (rule === "freeze" && !this.#isFounding))
      this.#replace({ ...column, fed: true, isUntyped: false })
    else {
      const { type } = this.#type({ ...column, inferred: false, isUntyped: false }, field, schema, evidence)
      if (type.kind !== Kind.text)
        this.#say(`Column ${quoted(column.name)} has its first values, and becomes ${type.sql}.`)
    }
  }

  #feed(column: Column, evidence: Evidence): void {
    const { name, type, generated } = column
    if (generated === "stored")
      return this.#say(`Leaving out the input's ${quoted(name)}: the table generates that column.`)
    if (generated)
      this.#say(`Column ${quoted(name)} takes its values from the input. Its sequence does not move past them.`)
    if (generated === "identity always" && this.#rules.key.length > 0 && !this.#isKey(column))
      this.#say(`A row that is updated keeps its ${quoted(name)}, since that is GENERATED ALWAYS.`)
    if (type.kind & numbers) checkNumbers(name, bearingOn(numbers, evidence))
    const guess = type.kind & times ? guessDates(name, bearingOn(times, evidence)) : undefined
    this.#say(guess?.remark)
    this.#replace({ ...column, fed: true, dates: guess?.dates })
  }

  #add(name: string, field: string, schema: RowSchema, evidence: Evidence, announce: boolean): void {
    const { table } = this.#rules
    if (this.#columns.length >= maxColumns)
      throw dataError(`${table} would have more than ${figure(maxColumns)} columns, which is the limit.`)
    const blank: Column = { name, field, type: typeOfKind(Kind.text), inferred: false }
    this.#columns = [...this.#columns, blank]
    const { type } = this.#type(blank, field, schema, evidence)
    if (name !== (isFlattened(schema) ? flatName : snakeCase)(field))
      this.#say(`${quoted(field)} goes to the column ${quoted(name)}.`)
    if (announce) this.#say(`Adding column ${quoted(name)} (${type.sql}) to ${table}.`)
  }

  #declaredFor(column: Column): ColumnType | undefined {
    const isOthers = (given: string): boolean => this.#columns.some((other) => other.name === given)
    return [...this.#rules.types].find(
      ([given]) =>
        given === column.name || given === column.field || (!isOthers(given) && columnNamed(given, [column])),
    )?.[1]
  }

  /** Gives a column of the layout its type: the user's, the source's, or else that of its values. */
  #type(blank: Column, field: string, schema: RowSchema, evidence: Evidence): Pick<Column, "type"> {
    const declared = this.#declaredFor(blank)
    if (declared || this.#rules.allText) {
      this.#feed({ ...blank, type: declared ?? blank.type }, evidence)
      return { type: declared ?? blank.type }
    }
    // Only the values show whether a declared time has an offset.
    const given = schema.kinds?.get(field)
    const { kind, dates, remark }: Inference =
      given === undefined || (given & times && evidence.kinds.size > 0) ? infer(blank.name, evidence) : { kind: given }
    this.#say(remark)
    const type = this.#keepingKeysApart(blank, typeOfKind(kind), isCsv(schema))
    const isUntyped = given === undefined && !hasValues(evidence)
    this.#replace({ ...blank, type, inferred: true, isUntyped, fed: true, dates })
    return { type }
  }

  #isKey(column: Column): boolean {
    return this.#rules.key.some((given) => columnNamed(given, [column]))
  }

  /** In CSV, the keys `1.1` and `1.10` differ. As numbers, one would replace the other. */
  #keepingKeysApart(column: Column, type: ColumnType, isFromCsv: boolean): ColumnType {
    if (!this.#isKey(column) || type.kind !== Kind.decimal || !isFromCsv) return type
    this.#say(
      `The key ${quoted(column.name)} is kept as text, so that 1.1 and 1.10 stay apart. --type sets another type.`,
    )
    return typeOfKind(Kind.text)
  }
}
