import * as Effect from "effect/Effect"
import type { Verification } from "../../../domain/answers.ts"
import { counted, printable, quoted } from "../../../domain/text.ts"
import { checkObjects, type ObjectCheck } from "../../destinations/objects/check-objects.ts"
import { checkRowCounts, type RowCount } from "../../destinations/tables/row-count.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import { exitCodes } from "../exit-codes.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"

const describeRun = ({ pipeline, run, events, differences }: Verification): string =>
  differences.length === 0
    ? `Run ${run} of ${quoted(pipeline)}: the projections match its ${counted(events, "event")}, and the books balance.`
    : [`Run ${run} of ${quoted(pipeline)} has ${counted(differences.length, "difference")}:`, ...differences].join(
        "\n  ",
      )

const describeCount = ({ pipeline, remark }: RowCount): string => `Table of ${quoted(pipeline)}: ${remark}`

const describeObjects = ({ pipeline, location, objects, differences }: ObjectCheck): string => {
  const subject = `Objects of ${quoted(pipeline)}: ${printable(location)} has`
  return differences.length === 0
    ? `${subject} ${counted(objects, "object")}, as the ledger says.`
    : [`${subject} ${counted(differences.length, "difference")}:`, ...differences].join("\n  ")
}

export const verify = (pipeline: string | undefined, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const runs = yield* Ledger.use((ledger) => ledger.verify({ pipeline, run: flags.run }))
      const pipelines = new Set(runs.map((run) => run.pipeline))
      const tables = (yield* Effect.forEach(pipelines, checkRowCounts)).flat()
      const checks = yield* Effect.forEach(pipelines, (name) => checkObjects({ pipeline: name, number: flags.run }))
      const stores = checks.flat()
      const booksDiffer = runs.some(({ differences }) => differences.length > 0)
      const ok =
        !booksDiffer &&
        tables.every(({ outcome }) => outcome !== "differs") &&
        stores.every(({ differences }) => differences.length === 0)
      const advice = booksDiffer ? ["`loadledger rebuild` makes the projections again from the log."] : []
      const lines = [...runs.map(describeRun), ...tables.map(describeCount), ...stores.map(describeObjects), ...advice]
      yield* flags.json
        ? printJson({ ok, runs, tables, stores })
        : print(lines.join("\n") || "No pipeline has run yet.")
      return ok ? exitCodes.done : exitCodes.failed
    }),
  )
