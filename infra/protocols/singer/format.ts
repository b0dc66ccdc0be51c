import * as Effect from "effect/Effect"
import { counted, quoted } from "../../../domain/text.ts"
import type { Step, StreamTable, TableRows } from "../../destinations/postgres/stream-table.ts"
import { usageError } from "../../load-error.ts"
import type { Session } from "../../postgres/session.ts"
import type { RecordBatch } from "../protocol.ts"
import type { SingerConfig } from "./config.ts"
import { type Layout, layoutOf } from "./layout.ts"
import type { SingerMeta, SingerSchema } from "./messages.ts"
import { tableOfStream } from "./names.ts"
import { RowEncoder, type Tolerated } from "./rows.ts"
import { activateVersion, singerTable } from "./table.ts"

/** A stream under its newest schema. */
interface Current {
  readonly schema: SingerSchema
  readonly layout: Layout
  readonly target: StreamTable
  readonly encoder: RowEncoder
  readonly tolerated: Tolerated
}

/** Turns a tap's records into the rows that target-postgres would write. */
export class SingerFormat {
  readonly #config: SingerConfig
  readonly #say: (line: string) => void
  readonly #streams = new Map<string, Current>()
  readonly #startedAtMs = Date.now()

  constructor(config: SingerConfig, say: (line: string) => void) {
    this.#config = config
    this.#say = say
  }

  rowsOf(batch: RecordBatch<SingerSchema, SingerMeta>): TableRows {
    const known = this.#streams.get(batch.stream)
    const { target, encoder } = known?.schema === batch.schema ? known : this.#adopt(batch.stream, batch.schema, known)
    return { target, ...encoder.encode(batch) }
  }

  activate(session: Session, versions: ReadonlyMap<string, string>): Step {
    const config = this.#config
    if (!config.activate_version || !config.process_activate_version_messages) return Effect.void
    if (!config.add_record_metadata) {
      if (versions.size > 0) this.#say("ACTIVATE_VERSION is ignored, since add_record_metadata is false.")
      return Effect.void
    }
    return Effect.forEach(versions, ([stream, version]) =>
      activateVersion(session, tableOfStream(stream, config.default_target_schema), version, config.hard_delete),
    )
  }

  /** Says what was changed or left out so far. */
  sayTolerated(): void {
    for (const [stream, { tolerated }] of this.#streams) {
      const { repaired, dropped } = tolerated
      if (repaired > 0) {
        this.#say(
          `In ${counted(repaired, "value")} of ${quoted(stream)}, NUL was removed or half a surrogate pair became U+FFFD. Postgres can store neither.`,
        )
      }
      if (dropped.size > 0)
        this.#say(`Left out of ${quoted(stream)}, whose schema lacks them: ${[...dropped].map(quoted).join(", ")}.`)
    }
  }

  #adopt(stream: string, schema: SingerSchema, known: Current | undefined): Current {
    const overwrites = this.#config.load_method === "overwrite"
    const table = tableOfStream(stream, this.#config.default_target_schema)
    const rival =
      overwrites && [...this.#streams].find(([name, { target }]) => name !== stream && target.table.sql === table.sql)
    if (rival)
      throw usageError(`${quoted(rival[0])} and ${quoted(stream)} would both overwrite ${table.label}. Select one.`)
    // A table is replaced under its last schema, which must therefore hold the rows of all.
    const layout = layoutOf(stream, schema, this.#config, overwrites ? known?.layout : undefined)
    const tolerated = known?.tolerated ?? { repaired: 0, dropped: new Set<string>() }
    const target = singerTable({ table, layout, overwrites, say: this.#say })
    const current = { schema, layout, target, tolerated, encoder: new RowEncoder(layout, tolerated, this.#startedAtMs) }
    this.#streams.set(stream, current)
    return current
  }
}
