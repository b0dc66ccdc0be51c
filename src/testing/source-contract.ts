import { randomUUID } from "node:crypto"
import * as Effect from "effect/Effect"
import type { Row } from "../../domain/load-api.ts"
import { Database, pooled } from "../../infra/database/database.ts"
import { fromJson, isRecord } from "../../infra/formats/values/json-values.ts"
import { ledgerLayer } from "../layer.ts"
import { assertEachOnce } from "./each-once.ts"
import type { Check } from "./stage-contract.ts"
import { type Recipe, runKilled, runTrial, type Trial } from "./trial.ts"

export interface SourceContractOptions {
  /** A database for the checks' pipelines and tables: a URL, or a directory for the embedded one. */
  readonly db?: string | undefined
  /** Its input must stay the same, and should be a few pages long. */
  readonly source: Recipe
  /** What tells a row from the others. It gets the row after a trip through JSON. */
  readonly keyOf: (row: Row, stream: string) => string
  /** Those of all the rows that the source has. */
  readonly keys: ReadonlyArray<string>
}

/** What "each record once" needs of a source: that each of its cursors resumes right after the rows before it. */
export const sourceContract = ({ db, source, keyOf, keys }: SourceContractOptions): ReadonlyArray<Check> => {
  const query = <A>(sql: string): Promise<ReadonlyArray<A>> =>
    Database.use((database) => pooled(database, "data").query<A>({ sql, parameters: [] })).pipe(
      Effect.provide(ledgerLayer({ db })),
      Effect.runPromise,
    )

  const check = (name: string, load: (trial: Trial) => Promise<unknown>): Check => ({
    name: `the source ${name}`,
    run: async () => {
      const table = `contract_${randomUUID().replaceAll("-", "")}`
      await query(`create table ${table} (stream text, json text)`)
      try {
        await load({ db, pipeline: table, source, into: { table } })
        const rows = await query<{ stream: string; json: string }>(`select * from ${table}`)
        const found = rows.flatMap(({ stream, json }) =>
          [fromJson(json)].filter(isRecord).map((row) => keyOf(row, stream)),
        )
        assertEachOnce(found, keys)
      } finally {
        await query(`drop table ${table}`)
      }
    },
  })

  return [
    check("gives each record once", runTrial),
    check("gives nothing more to a second run", (trial) => runTrial(trial).then(() => runTrial(trial))),
    check("gives each record once when its process is killed again and again", runKilled),
  ]
}
