import * as Effect from "effect/Effect"
import { printable, quoted } from "../../../domain/text.ts"
import { Ledger } from "../../ledger/ledger.ts"
import { query } from "../execute.ts"
import type { RunFlags } from "../flags/common-flags.ts"
import { printJson, say, write } from "../terminal.ts"

/** A lone cursor is printed bare, for scripts. Several get their stream's name and a tab, or `*` for the shared one and `*@host` for a host's. */
export const cursor = (pipeline: string, flags: RunFlags): Promise<void> =>
  query(
    flags,
    Effect.gen(function* () {
      const { sharedCursor, cursors, hostCursors } = yield* Ledger.use((ledger) =>
        ledger.resumePoint(pipeline, flags.run),
      )
      if (flags.json) return yield* printJson({ sharedCursor, cursors, hostCursors })
      const all = [
        ...(sharedCursor === null ? [] : [{ stream: "*", cursor: sharedCursor }]),
        ...hostCursors.map(({ host, cursor: own }) => ({ stream: `*@${host}`, cursor: own })),
        ...cursors,
      ]
      if (all.length === 0)
        say(`${quoted(pipeline)} has released no cursor, so its next run starts from the beginning.`)
      for (const { stream, cursor: text } of all)
        yield* write(`${all.length > 1 ? `${printable(stream)}\t` : ""}${printable(text)}\n`)
    }),
  )
