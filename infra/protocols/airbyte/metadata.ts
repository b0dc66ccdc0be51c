import { randomUUID } from "node:crypto"
import { Form } from "../../../domain/rows/cells.ts"
import { type Column, declaredColumn } from "../../tables/column.ts"
import { storable } from "../../tables/copy/values.ts"
import type { Slot } from "../../tables/policy.ts"
import type { AirbyteStream } from "./catalog.ts"
import { changesIn, envelope } from "./messages.ts"
import { metadata } from "./names.ts"
import { Type } from "./types.ts"

const required = (name: string, type: string): Column => ({ ...declaredColumn(name, type), notNull: true })

const rawId = required(metadata.rawId, Type.string)
const extractedAt = required(metadata.extractedAt, Type.instant)
const meta = required(metadata.meta, Type.json)
const generation = required(metadata.generation, Type.integer)

export const metadataColumns: ReadonlyArray<Column> = [rawId, extractedAt, meta, generation]

/** A UUIDv7 whose last eight digits are left for the rows of one batch to count up in. */
const newRawId = (): string => {
  const time = Date.now().toString(16).padStart(12, "0")
  return `${time.slice(0, 8)}-${time.slice(8)}-7${randomUUID().slice(15, 28)}00000000`
}

/** The metadata of one batch's rows. `_airbyte_meta` comes last, since it says how the values fared. */
export const metadataSlots = (stream: AirbyteStream): ReadonlyArray<Slot> => {
  const report: Slot["report"] = (own, nulled) => {
    const changes = [...changesIn(own), ...nulled.map(({ field, why }) => ({ field, change: "NULLED", reason: why }))]
    return storable(Form.nested, JSON.stringify({ sync_id: stream.syncId, changes }))
  }
  return [
    { column: rawId, constant: newRawId(), counts: true },
    { column: extractedAt, field: envelope.emittedAt },
    { column: generation, constant: String(stream.generation) },
    { column: meta, field: envelope.changes, constant: report(undefined, []), report },
  ]
}
