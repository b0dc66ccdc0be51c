import type { VNode } from "preact"
import { type HeldSlice, isStalled, type SliceFigures, sliceNote } from "../../../../domain/read/slices.ts"
import { duration, figure, printable } from "../../../../domain/text.ts"
import { type Column, Table } from "../parts/table.tsx"

const columns: ReadonlyArray<Column<HeldSlice>> = [
  ["slice", ({ slice }) => slice, "number"],
  [
    "state",
    (held) => (
      <span class={`badge ${isStalled(held) ? "alarm" : "busy"}`}>{isStalled(held) ? "stalled" : "running"}</span>
    ),
  ],
  ["worker", ({ worker }) => printable(worker)],
  ["records", ({ records }) => figure(records), "number"],
  ["last heard", ({ silentMs }) => `${duration(Math.max(0, silentMs))} ago`],
  ["input", ({ name }) => printable(name), "wide"],
]

/** How many of a run's slices are done, and who holds those that are under way. */
export const Slices = ({ slices }: { readonly slices: SliceFigures }): VNode => {
  const { done, running, waiting, held } = slices
  return (
    <div id="slices">
      <p class="progress">
        <progress value={done} max={Math.max(1, done + running + waiting)} aria-label="Slices that are done" />
        <span>{sliceNote(slices)}</span>
      </p>
      {held.length > 0 && <Table rows={held} keyOf={({ slice }) => slice} columns={columns} />}
    </div>
  )
}
