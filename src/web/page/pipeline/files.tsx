import type { VNode } from "preact"
import { figure, printable } from "../../../../domain/text.ts"
import { linkTo } from "../data/address.ts"
import { list, type Rows } from "../data/api.ts"
import { useSlice } from "../data/paging.ts"
import type { Run } from "../data/scope.ts"
import { ListPanel } from "../parts/list-panel.tsx"
import { Dot } from "../parts/marks.tsx"
import { type Column, Table } from "../parts/table.tsx"
import { bytesOf, dateAndTimeOf } from "../parts/text.tsx"

const hues = { loaded: "complete", partial: "pending", undone: "void" }

const nameIn = (path: string): string => path.split(/[\\/]/).at(-1) ?? path

const columns: ReadonlyArray<Column<Rows<"files">[number]>> = [
  [
    "file",
    ({ path }) => (
      <>
        <span class="faint">{printable(path.slice(0, path.length - nameIn(path).length))}</span>
        <b>{printable(nameIn(path))}</b>
      </>
    ),
    "wide",
  ],
  ["status", ({ status }) => <Dot hue={hues[status]} text={status} />],
  ["size", ({ size }) => size !== null && bytesOf(size), "number"],
  ["records", ({ records }) => records !== null && figure(records), "number"],
  [
    "rejects",
    ({ rejects, path }) =>
      rejects > 0 ? <a href={linkTo({ tab: "rejects", search: nameIn(path) })}>{figure(rejects)}</a> : "0",
    "number",
  ],
  ["run", ({ run }) => (run > 0 ? run : "seed"), "number"],
  ["modified", ({ modifiedAt }) => modifiedAt !== null && dateAndTimeOf(modifiedAt)],
]

/** A file's entry changes only with a release, or when a run closes. */
export const Files = ({ newest }: { readonly newest: Run }): VNode => {
  const version = [newest.startedAt, newest.status, newest.read - newest.unreleased]
  const answer = useSlice({ pipeline: newest.pipeline, descending: true }, 50, version, (query) => list("files", query))
  return (
    <ListPanel of="files" title="Files" answer={answer} empty="This pipeline has taken no files.">
      {(rows) => <Table rows={rows} keyOf={({ path }) => path} columns={columns} />}
    </ListPanel>
  )
}
