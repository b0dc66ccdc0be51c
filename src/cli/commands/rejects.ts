import * as Effect from "effect/Effect"
import { attempt } from "../../../domain/attempt.ts"
import { sum } from "../../../domain/counts.ts"
import type { RejectView } from "../../../domain/read/views.ts"
import { counted, printable } from "../../../domain/text.ts"
import { type Exported, RejectExport } from "../../file-books/reject-export.ts"
import { causeOf, eachReject } from "../../file-books/rejects.ts"
import { query } from "../execute.ts"
import type { RejectFlags } from "../flags/query-flags.ts"
import { print, printJson, say } from "../terminal.ts"
import { formatTable } from "../text-table.ts"

interface Group {
  readonly reason: string
  count: number
  readonly first: RejectView
}

const describe = (groups: ReadonlyArray<Group>): string =>
  formatTable(
    ["rejects", "reason", "the first"],
    groups.map(({ count, reason, first }) => [
      count,
      count === 1 ? first.reason : reason,
      `run ${first.run}, ${first.source ?? first.stream}${first.position === null ? "" : `:${first.position}`}`,
    ]),
  )

const notesOn = ({ path, format, hasFormulas }: Exported): ReadonlyArray<string> =>
  [
    format === "csv" &&
      "is UTF-8 and begins with its header, so load it without --encoding, --columns and the --skip flags.",
    format === "jsonl" && "is JSON Lines, so load it without --records-at and the --skip flags.",
    format === "text" && "has no header, since none was stored with these rejects. Add it before you load them.",
    hasFormulas && "has values that a spreadsheet would run as formulas. Correct it in a text editor.",
  ].flatMap((note) => (note ? `${printable(path)} ${note}` : []))

export const rejects = (pipeline: string, flags: RejectFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const byCause = new Map<string, Group>()
      const files = flags.export === undefined ? undefined : new RejectExport(flags.export)
      yield* eachReject(pipeline, flags.run, (page) =>
        attempt(() => {
          for (const reject of page) {
            const reason = causeOf(reject.reason)
            const group = byCause.get(reason) ?? { reason, count: 0, first: reject }
            byCause.set(reason, group)
            group.count++
          }
          return files?.add(page)
        }),
      ).pipe(Effect.onError(() => Effect.promise(async () => files?.remove())))

      const reasons = [...byCause.values()].sort((a, b) => b.count - a.count)
      const total = sum(reasons, ({ count }) => count)
      const exported = (files?.files ?? []).map(({ path, format, records }) => ({ path, format, records }))
      files?.files.flatMap(notesOn).forEach(say)
      if (files?.withoutText)
        say(
          `${counted(files.withoutText, "reject")} could not be exported, having no stored text. Correct those at their source.`,
        )
      if (flags.json) return yield* printJson({ rejects: total, reasons, exported })
      const written = exported.map(({ path, records }) => `Wrote ${counted(records, "record")} to ${printable(path)}.`)
      yield* print(total === 0 ? "There are no rejects." : [describe(reasons), ...written].join("\n"))
    }),
  )
