import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import { figure, latency, printable } from "../../../../domain/text.ts"
import { list, type Rows } from "../data/api.ts"
import { useSlice } from "../data/paging.ts"
import { type Run, Scope, untilOf } from "../data/scope.ts"
import { ListPanel } from "../parts/list-panel.tsx"
import { Dot } from "../parts/marks.tsx"
import { type Column, Table } from "../parts/table.tsx"
import { Cursor, timeOf } from "../parts/text.tsx"
import { waitedMs } from "./durations.tsx"

const columnsUntil = (untilMs: number): ReadonlyArray<Column<Rows<"checkpoints">[number]>> => [
  ["checkpoint", ({ checkpoint }) => figure(checkpoint), "number"],
  [
    "status",
    ({ alignment, status }) => <Dot hue={alignment ?? status} text={alignment ? `${status}, ${alignment}` : status} />,
  ],
  ["stream", ({ stream }) => <span class="name">{printable(stream ?? "(all)")}</span>],
  ["records", ({ records }) => figure(records), "number"],
  ["marked", ({ markedAt }) => timeOf(markedAt)],
  ["waited", (row) => latency(waitedMs(row, untilMs)), "number"],
  ["slowest", ({ slowestTask }) => slowestTask !== null && <span class="name">{printable(slowestTask)}</span>],
  ["parked", ({ recordsParked }) => figure(recordsParked), "number"],
  ["cursor", ({ cursor }) => cursor !== null && <Cursor cursor={cursor} />, "wide"],
]

export const Checkpoints = ({ run }: { readonly run: Run }): VNode => {
  const { pipeline, stream, nowMs } = useContext(Scope)
  const answer = useSlice({ pipeline, run: run.run, stream, descending: true }, 50, run.events, (query) =>
    list("checkpoints", query),
  )
  return (
    <ListPanel
      of="checkpoints"
      title={`Checkpoints of run ${run.run}`}
      answer={answer}
      empty="No checkpoint has been marked."
    >
      {(rows) => (
        <Table rows={rows} keyOf={({ checkpoint }) => checkpoint} columns={columnsUntil(untilOf(run, nowMs))} />
      )}
    </ListPanel>
  )
}
