import { usageError } from "../../../domain/load-error.ts"
import { Cells, Form, isNumeric } from "../../../domain/rows/cells.ts"
import { Kind } from "../../../domain/rows/kinds.ts"
import { maxColumns } from "../../../domain/rows/limits.ts"
import { Operation, RowBatch } from "../../../domain/rows/row-batch.ts"
import { RowBuilder } from "../../../domain/rows/row-builder.ts"
import { isOptional, type RowSchema } from "../../../domain/rows/row-schema.ts"
import { figure, printable, quoted } from "../../../domain/text.ts"
import type { FieldReader } from "../field-reader.ts"
import { FieldRules, type Rule, type ShapingOptions } from "./field-rules.ts"
import { isObject, type Member, membersIn } from "./object-members.ts"
import { redactCsv, redactJson, withoutQuotations } from "./redact.ts"

const cells = new Cells()

export const leavesOut = ({ select, exclude = [] }: ShapingOptions): boolean =>
  select !== undefined || exclude.length > 0

const twice = (name: string): string => `two of its fields would have the name ${quoted(name)}`

/** The same rows, which have the original's records: under the input's names, so that they can be loaded again. */
const withRecordsOf = (
  original: RowBatch,
  shaped: ReadonlyArray<RowBatch>,
  hidesBad: boolean,
): ReadonlyArray<RowBatch> => {
  let rows = 0
  return shaped.map(({ storage, fields, offset, length, bytes }) => {
    const shift = (rows += length) - length - offset
    const recordAt = (place: number): string =>
      hidesBad && !original.isLive(place + shift) ? "" : original.record(place + shift)
    return new RowBatch({ ...storage, recordAt }, fields, offset, length, bytes)
  })
}

/** Gives the batches of one file the fields that the options ask for. No byte is copied: only the cells are new. */
export class Shaper {
  readonly schema: RowSchema
  readonly #root: Rule
  readonly #flattens: boolean
  readonly #leavesOut: boolean
  readonly #fields: Array<string> = []
  /** The fields of the input so far. */
  #given: ReadonlyArray<string>
  readonly #kinds = new Map<string, number>()
  readonly #vetted = new Set<Rule>()
  #batch: RowBatch
  /** The batches that are being shaped, until they have been searched for objects. */
  #unsurveyed: ReadonlyArray<RowBatch> = []

  constructor(first: RowBatch, options: ShapingOptions, used: Set<string>, reader: FieldReader | undefined) {
    const { schema, fields, storage } = first
    const isDeclared = schema.hasHeader || schema.kinds !== undefined
    const rules = new FieldRules(options, isDeclared ? fields : [], schema.repeats ?? new Map(), used)
    const { root } = rules
    this.#given = fields
    const flattens = options.flatten === true && schema.syntax !== "csv"
    ;[this.#root, this.#flattens, this.#leavesOut, this.#batch] = [root, flattens, leavesOut(options), first]

    const unnamed: Array<number> = []
    for (const [at, name] of isDeclared ? fields.entries() : []) {
      const [rule, kind] = [root.member(name), schema.kinds?.get(name)]
      if (!rule.isKept || (flattens && kind === Kind.json)) continue
      if (this.#fields.includes(rule.name))
        throw usageError(`In ${printable(storage.origin.source)}, ${twice(rule.name)}. Exclude or rename the other.`)
      if (isOptional(schema, at)) unnamed.push(this.#fields.length)
      this.#fieldOf(rule)
    }
    const redact = (record: string): string =>
      reader?.syntax === "csv" ? redactCsv(record, reader, root) : redactJson(record, root, flattens)
    this.schema = {
      ...schema,
      fields: this.#fields,
      unnamed,
      kinds: schema.kinds && this.#kinds,
      shaped: {
        redact: this.#leavesOut ? redact : undefined,
        covers: flattens ? (name) => rules.comesFrom(name, this.#given) : undefined,
      },
    }
  }

  shape(batches: ReadonlyArray<RowBatch>): ReadonlyArray<RowBatch> {
    this.#unsurveyed = batches
    const shaped = batches.flatMap((batch) => this.#shapeOne(batch))
    // Rows of values have no text, so a reject's is made from the cells that they came with.
    for (const batch of batches) if (batch.schema.syntax !== "values") batch.letGo()
    return shaped
  }

  #shapeOne(batch: RowBatch): ReadonlyArray<RowBatch> {
    const { data, bounds, buffers, origin, flaws } = batch.storage
    const builder = new RowBuilder(this.schema, origin, { data, buffer: buffers.at(-2), records: batch.length })
    const rules = batch.fields.map((name) => this.#root.member(name))
    this.#batch = batch
    this.#given = batch.fields
    for (let row = 0; row < batch.length; row++) {
      const [start = 0, end = 0] = [bounds[2 * batch.cellOf(row)], bounds[2 * batch.cellOf(row) + 1]]
      const flaw = batch.isLive(row) ? this.#row(row, rules) : undefined
      const isBad = flaw !== undefined || batch.operation(row) === Operation.bad
      // Nothing says which part of a record that cannot be read is the excluded one.
      const recordEnd = batch.operation(row) === Operation.bad && this.#leavesOut ? start : end
      builder.add(
        data,
        start,
        end,
        cells,
        batch.position(row),
        isBad ? Operation.bad : batch.operation(row),
        start,
        recordEnd,
      )
      const given = flaws.get(batch.offset + row) ?? ""
      if (isBad) builder.blame(flaw ?? (this.#leavesOut ? withoutQuotations(given) : given))
    }
    builder.close()
    const shaped = batch.length > 0 ? builder.take() : [builder.none()]
    return batch.schema.syntax === "values" ? withRecordsOf(batch, shaped, this.#leavesOut) : shaped
  }

  #row(row: number, rules: ReadonlyArray<Rule>): string | undefined {
    const batch = this.#batch
    const { forms, bounds, numbers } = batch.storage
    cells.forms.fill(Form.absent, 0, this.#fields.length)
    for (const [field, rule] of rules.entries()) {
      const cell = batch.cellOf(row) + batch.offsetOf(field)
      const form = forms[cell] ?? Form.absent
      const start = (isNumeric(form) ? numbers[cell] : bounds[2 * cell]) ?? 0
      const flaw = form === Form.absent ? undefined : this.#put(rule, form, start, bounds[2 * cell + 1] ?? 0)
      if (flaw !== undefined) return flaw
    }
    return undefined
  }

  /** `start` is the value itself, for a form that holds one. */
  #put(rule: Rule, form: number, start: number, end: number): string | undefined {
    const { data } = this.#batch.storage
    if (rule.isExcluded) return undefined
    if (this.#flattens && isObject(data, form, start)) {
      rule.isParent = true
      for (const member of membersIn(data, start, end)) {
        const flaw = this.#put(rule.member(member.key), member.form, member.start, member.end)
        if (flaw !== undefined) return flaw
      }
      return undefined
    }
    if (!rule.isSelected || (form === Form.null && this.#isNullObject(rule))) return undefined
    if (form === Form.nested && !this.#vetted.has(rule)) rule.refuseExcludedMember()
    if (form === Form.nested) this.#vetted.add(rule)
    const field = this.#fieldOf(rule)
    if (field === undefined)
      return `it brings the fields to more than ${figure(maxColumns)}, which is the limit of columns`
    if (cells.forms[field] !== Form.absent) return twice(rule.name)
    if (isNumeric(form)) cells.setNumber(field, form, start)
    // JSON has NaN and Infinity as strings.
    else
      cells.set(
        field,
        form === Form.string && this.#kinds.get(rule.name) === Kind.decimal ? Form.number : form,
        start,
        end,
      )
    return undefined
  }

  #fieldOf(rule: Rule): number | undefined {
    if (rule.field !== undefined) return rule.field
    const known = this.#fields.indexOf(rule.name)
    if (known >= 0) return (rule.field = known)
    if (this.#fields.length === maxColumns) return undefined
    const kind = this.#batch.schema.kinds?.get(rule.path)
    // Inside JSON, bytes are a string.
    if (kind !== undefined && (kind !== Kind.bytes || this.#given.includes(rule.path))) this.#kinds.set(rule.name, kind)
    cells.forms[this.#fields.length] = Form.absent
    return (rule.field = this.#fields.push(rule.name) - 1)
  }

  /** A null in the place of an object needs no column. Only the records around it can show that it is one. */
  #isNullObject(rule: Rule): boolean {
    if (!this.#flattens || rule.field !== undefined) return false
    if (rule.isParent) return true
    for (const batch of this.#unsurveyed) {
      const { data, forms, bounds } = batch.storage
      for (const [field, name] of batch.fields.entries())
        for (let row = 0; row < batch.length; row++) {
          const cell = batch.cellOf(row) + batch.offsetOf(field)
          const [start = 0, end = 0] = [bounds[2 * cell], bounds[2 * cell + 1]]
          this.#survey(data, this.#root, { key: name, form: forms[cell] ?? Form.absent, start, end })
        }
    }
    this.#unsurveyed = []
    return rule.isParent
  }

  #survey(data: Buffer, parent: Rule, { key, form, start, end }: Member): void {
    if (!isObject(data, form, start)) return
    parent.member(key).isParent = true
    for (const member of membersIn(data, start, end)) this.#survey(data, parent.member(key), member)
  }
}
