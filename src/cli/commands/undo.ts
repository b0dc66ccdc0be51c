import * as Effect from "effect/Effect"
import { usageError } from "../../../domain/load-error.ts"
import { counted, quoted } from "../../../domain/text.ts"
import { undo as undoFiles } from "../../file-books/undo.ts"
import { query } from "../execute.ts"
import type { UndoFlags } from "../flags/upkeep-flags.ts"
import { print, printJson } from "../terminal.ts"
import { formatTable } from "../text-table.ts"

export const undo = (pipeline: string, flags: UndoFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const summary = yield* undoFiles({
        pipeline,
        run: flags.run,
        file: flags.file,
        dryRun: !flags.yes,
        labels: flags.label,
      })
      const { table, files, rows, run } = summary
      const amount = `${counted(rows, "row")} of ${counted(files.length, "file")} from ${table}`
      const list = formatTable(
        ["rows", "path"],
        files.map((file) => [file.rows, file.path]),
      )
      if (run === null) {
        if (!flags.json) yield* print(list)
        // A script that forgot the flag must not go on as if the rows were gone.
        return yield* Effect.fail(usageError(`This would remove ${amount}. Nothing has changed: pass --yes to do it.`))
      }
      const done = `Removed ${amount}. The next load takes a file again if it is still among the inputs. This was run ${run} of ${quoted(pipeline)}.`
      yield* flags.json ? printJson(summary) : print(`${list}\n${done}`)
    }),
  )
