/** For each rule, one change to the source that breaks it: a file, a piece of it, and what replaces that piece. */
export const breakages = {
  1: ["domain/release.ts", "return event.postings", "return []"],
  2: ["domain/release.ts", "next = pendingAfter(state, lane, checkpoint)", "next = undefined"],
  3: ["domain/projections/postings.ts", "if (previous) post(copy, previous.state, previous.posting, -1)", ""],
  4: ["domain/balance.ts", "accounted(task) > dueAt(account, task)", "accounted(task) > dueAt(account, task) + 5"],
  5: ["domain/record.ts", "unless(batchKeepsItsTally(repeated, report), () => [])", "unless(undefined, () => [])"],
  6: ["domain/guards/batch.ts", "if (isBefore(report.state, latest.state))", "if (false)"],
  7: ["domain/guards/end-of-stream.ts", "  row.ended\n", "  false\n"],
  8: ["domain/guards/end-of-stream.ts", "return open[0]\n", "return open[1]\n"],
  9: ["domain/guards/end-of-stream.ts", "return actual === expected", "return actual >= expected - 1"],
  10: [
    "domain/state.ts",
    "partitions.every((partition) => partition.ended)",
    "partitions.some((partition) => partition.ended)",
  ],
  11: ["domain/guards/run.ts", "row.output && complete < kept(row)", "false"],
  12: [
    "domain/guards/run.ts",
    'if (run.status === "running") return pass',
    'if (run.status === "running" || run.status === "superseded") return pass',
  ],
  13: [
    "domain/projections/run.ts",
    "return { marked: event.checkpoint }",
    "return { marked: event.checkpoint, cursor: event.cursor }",
  ],
  14: [
    "migrations/0001-ledger.ts",
    "before update or truncate on loadledger.event",
    "before truncate on loadledger.event",
  ],
  15: ["domain/inheritance.ts", "owed: owed + missingAt(account, output),", "owed,"],
  16: ["domain/guards/commit.ts", "  step.from === position\n", "  true\n"],
  17: ["domain/guards/log.ts", " && (found.stamp ?? 0) === run.stamp", ""],
}

/** The rules whose breaking the simulator must notice too, since only races and lost commits bring them into play. */
export const simulated = ["16", "17"]
