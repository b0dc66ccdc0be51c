import * as Effect from "effect/Effect"
import type { KeptRun, Pruned } from "../../../domain/answers.ts"
import { counted, quoted } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { PruneFlags } from "../flags/upkeep-flags.ts"
import { print, printJson } from "../terminal.ts"

const reasons: Readonly<Record<KeptRun["reason"], string>> = {
  live: "still open",
  newest: "the newest",
  pinned: "pinned",
  cursor: "has a newest cursor",
  receipts: "has a stream's newest receipts",
  rejects: "has rejects of an unfinished load",
  projection: "not read yet by the projection",
  recent: "recent",
}

const describe = ({ pipeline, removed, events, rejects, tables, kept }: Pruned, dryRun?: boolean): string => {
  const refused = rejects > 0 ? ` and ${counted(rejects, "rejected record")}` : ""
  const staging = tables.length > 0 ? `, and ${counted(tables.length, "staging table")}` : ""
  const recent = kept.filter(({ reason }) => reason === "recent")
  const unread = kept.filter(({ reason }) => reason === "projection")
  const readers = [...new Set(unread.flatMap(({ projections = [] }) => projections))].map(quoted)
  const needed = kept.filter(({ reason }) => reason !== "recent" && reason !== "projection")
  const staying = [
    ...needed.map(({ run, reason }) => `run ${run} (${reasons[reason]})`),
    ...(unread.length > 0 ? [`${counted(unread.length, "run")} (${reasons.projection} ${readers.join(" or ")})`] : []),
    ...(recent.length > 0 ? [counted(recent.length, "recent run")] : []),
  ]
  return `${quoted(pipeline)}: ${dryRun ? "would remove" : "removed"} ${counted(removed.length, "run")} with ${counted(events, "event")}${refused}${staging}. Kept: ${staying.join(", ") || "nothing"}.`
}

export const prune = (pipeline: string | undefined, flags: PruneFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const { keep, olderThan: olderThanMs, dryRun, archive } = flags
      const all = yield* Ledger.use((ledger) => ledger.prune({ pipeline, keep, olderThanMs, dryRun, archive }))
      yield* flags.json
        ? printJson(all)
        : print(all.map((one) => describe(one, dryRun)).join("\n") || "No pipeline has run yet.")
    }),
  )
