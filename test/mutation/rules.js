import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { checkout } from "../support/checkout.js"

/** For each rule, one change to the source that breaks it: a piece that only one file has, and what replaces it. */
export const breakages = {
  1: ["return event.postings", "return []"],
  2: ["next = pendingAfter(state, lane, checkpoint)", "next = undefined"],
  3: ["if (previous) post(copy, previous.state, previous.posting, -1)", ""],
  4: ["accounted(task) > dueAt(account, task)", "accounted(task) > dueAt(account, task) + 5"],
  5: ["unless(batchKeepsItsTally(repeated, report), () => [])", "unless(undefined, () => [])"],
  6: ["if (isBefore(report.state, latest.state))", "if (false)"],
  7: ["  row.ended\n", "  false\n"],
  8: ["return open[0]\n", "return open[1]\n"],
  9: ["return actual === expected", "return actual >= expected - 1"],
  10: ["partitions.every((partition) => partition.ended)", "partitions.some((partition) => partition.ended)"],
  11: ["row.output && complete < kept(row)", "false"],
  12: [
    'if (run.status === "running") return pass',
    'if (run.status === "running" || run.status === "superseded") return pass',
  ],
  13: [
    '"CheckpointMarked") return { marked: event.checkpoint }',
    '"CheckpointMarked") return { marked: event.checkpoint, cursor: event.cursor }',
  ],
  14: ["before update or truncate on loadledger.event", "before truncate on loadledger.event"],
  15: ["owed: owed + missingAt(account, output),", "owed,"],
  16: ["  step.from === position\n", "  true\n"],
  17: [" && (found.stamp ?? 0) === run.stamp", ""],
  18: ["return isFree && records > 0", "return true"],
  19: ["if (!account.released) return notYet(", "if (false) return notYet("],
}

/** The rules whose breaking the simulator must notice too, since only races and lost commits bring them into play. */
export const simulated = ["16", "17"]

/** The file of the rules or the migrations that has a piece, wherever it has moved. */
export const fileWith = (piece) => {
  const files = ["domain", "migrations"]
    .flatMap((folder) => readdirSync(join(checkout, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".ts") && readFileSync(join(checkout, file), "utf8").includes(piece))
  if (files.length !== 1) throw new Error(`${files.length} files have ${JSON.stringify(piece)}, and one should.`)
  return files[0]
}
