import { groupUnder } from "../../../domain/group.ts"
import { rowsPerSlice } from "../../../domain/rows/slice.ts"
import type { Block } from "../../../infra/tables/copy/encode.ts"
import type { Range } from "../../../infra/tables/staged-rows.ts"
import type { Publication } from "../../kit.ts"
import type { Plan } from "./plan.ts"
import type { StreamTable } from "./stream-tables.ts"

// What the rows that slices have put by do not show: the columns that they feed, and the headers of their files.

type Note = readonly [stream: string, kind: "column" | "header", name: string, header?: string]

type Slices = Publication["slices"]

export const noteForPublishing = ({ load }: Plan, { stream }: StreamTable, blocks: ReadonlyArray<Block>): void => {
  const note = (one: Note): void => load.sliced?.note(JSON.stringify(one))
  for (const name of new Set(blocks.flatMap(({ columns }) => columns.map((column) => column.name))))
    note([stream, "column", name])
  const { source, header } = blocks[0]?.batch.storage.origin ?? {}
  if (load.maxErrors > 0 && source !== undefined && header !== undefined) note([stream, "header", source, header])
}

const notesOf = (slices: Slices, stream: string, kind: Note[1]): ReadonlyArray<Note> =>
  [...new Set(slices.flatMap(({ notes }) => notes))]
    .map((text): Note => JSON.parse(text))
    .filter((note) => note[0] === stream && note[1] === kind)

export const headersIn = (slices: Slices, stream: string): ReadonlyMap<string, string | undefined> =>
  new Map(notesOf(slices, stream, "header").map(([, , source, header]) => [source, header]))

/** Stretches of a stream's rows that feed the same columns, in input order. A part feeds all that any of its slices does. */
export const spansIn = (
  slices: Slices,
  stream: string,
): ReadonlyArray<{ readonly range: Range; readonly columns: ReadonlyArray<string> }> => {
  const fedBy = (some: Slices): ReadonlyArray<string> => notesOf(some, stream, "column").map(([, , name]) => name)
  const fed = new Map(
    [...groupUnder(slices, ({ part }) => (part ? [part] : []))].map(([part, own]) => [part, fedBy(own)]),
  )
  const spans: Array<{ range: Range; columns: ReadonlyArray<string> }> = []
  for (const one of slices) {
    const [last, end] = [spans.at(-1), (one.slice + 1) * rowsPerSlice]
    const columns = [...new Set(fed.get(one.part) ?? [...(last?.columns ?? []), ...fedBy([one])])].sort()
    if (last?.columns.join("\0") === columns.join("\0")) last.range = [last.range[0], end]
    else spans.push({ range: [end - rowsPerSlice, end], columns })
  }
  return spans
}
