import * as Effect from "effect/Effect"
import type { Skew } from "../../../domain/answers.ts"
import { duration, printable } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { print, printJson } from "../terminal.ts"
import { formatTable } from "../text-table.ts"

const missing = "-"

const describe = (task: Skew): string => {
  const { basis, checkpoint, sampledAt, partitions, hosts, findings } = task
  const used =
    basis === "live" ? "by the live sample, since nothing is released yet" : `up to checkpoint ${checkpoint ?? 0}`
  const age = sampledAt
    ? `The live sample is ${duration(Math.max(0, Date.now() - sampledAt.getTime()))} old.`
    : "There is no live sample."
  const rows = partitions.map(({ partition, records, bytes, liveRecords, busyMs }) => [
    partition,
    records ?? missing,
    bytes ?? missing,
    liveRecords ?? missing,
    busyMs === null ? missing : duration(busyMs),
  ])
  const byHost = hosts.map(({ host, records, bytes }) => [host, records ?? missing, bytes ?? missing])
  return [
    `${printable(task.task)}: skew ${task.skew}, best possible ${task.bestPossibleSkew}, ${used}. ${age}`,
    formatTable(["partition", "released records", "released bytes", "live records", "busy"], rows),
    ...(hosts.some(({ host }) => host !== null)
      ? [formatTable(["host", "released records", "released bytes"], byHost)]
      : []),
    findings.map(({ text }) => text).join("\n") || "No hot key, poor assignment or slow partition.",
  ].join("\n")
}

/** The JSON is that of the most skewed task, with all of them under `tasks`. */
export const skew = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const tasks = yield* Ledger.use((ledger) => ledger.skew(pipeline, flags.run))
      const worst = tasks[0] ?? { task: null, checkpoint: null, skew: null, bestPossibleSkew: null, partitions: [] }
      if (flags.json) return yield* printJson({ ...worst, tasks })
      yield* print(tasks.map(describe).join("\n\n") || "No keyed task of the run has had records.")
    }),
  )
