import type { Blocker } from "../../../domain/read/explain/explanation.ts"
import type { Progress } from "../../../domain/read/figures.ts"
import type { StreamView, TaskView } from "../../../domain/read/views.ts"
import { counted, figure } from "../../../domain/text.ts"
import type { Json } from "./api.ts"
import { bar, html, note } from "./dom.ts"

export const states = ["complete", "persisted", "staged", "processed", "rejected", "filtered"] as const

export interface Picture {
  readonly streams: ReadonlyArray<StreamView>
  readonly tasks: ReadonlyArray<TaskView>
  readonly progress: ReadonlyArray<Progress>
  readonly blocker: Json<Blocker> | null
}

const sizeOf = (row: Progress): number => states.reduce((records, state) => records + row[state], 0)

const partitionOf = (row: Progress, most: number, isSilent: boolean): HTMLElement =>
  html(
    "div",
    { class: isSilent ? "silent" : "", "data-partition": row.partition },
    html("span", { class: "number" }, row.partition),
    bar(
      states.map((state) => [state, row[state]]),
      most,
    ),
    html("span", { class: "number" }, sizeOf(row)),
    html("span", { class: isSilent ? "" : "faint" }, row.ended ? "✓ ended" : isSilent ? "silent" : ""),
  )

/** A task's bars share a scale on which a partition with its fair share of all that was read is full. */
const taskOf = ({ task, reaches, partitions }: TaskView, { progress, blocker }: Picture, read: number): HTMLElement => {
  const rows = progress.filter((row) => row.task === task)
  const most = Math.max(1, read / partitions, ...rows.map(sizeOf))
  const own = [blocker, blocker?.heldBy].find((lag) => lag?.task === task)
  const isSilent = (row: Progress): boolean =>
    own?.partitions.some(({ partition }) => partition === row.partition) ?? false
  return html(
    "div",
    { class: own ? "task blocker" : "task", "data-task": task },
    html("h4", {}, task, html("span", { class: "faint" }, reaches)),
    own
      ? html("p", { class: "short" }, `${counted(own.records, "record")} short`)
      : note(
          counted(
            rows.reduce((all, row) => all + sizeOf(row), 0),
            "record",
          ),
        ),
    html("div", { class: "bars" }, ...rows.map((row) => partitionOf(row, most, isSilent(row)))),
  )
}

export const treeOf = (picture: Picture): HTMLElement => {
  const { streams, tasks } = picture
  const read = streams.reduce((all, { recordsRead }) => all + recordsRead, 0)
  const ended = streams.filter((stream) => stream.ended).length
  const after = (name: string | null): ReadonlyArray<TaskView> => tasks.filter((task) => task.after === name)
  const depthOf = (name: string | null): number => Math.max(0, ...after(name).map(({ task }) => 1 + depthOf(task)))

  const branchOf = (card: HTMLElement, name: string | null): HTMLElement => {
    const forks = html(
      "div",
      { class: "forks" },
      ...after(name).map((task) => branchOf(taskOf(task, picture, read), task.task)),
    )
    forks.style.setProperty("--depth", String(depthOf(name)))
    return html("div", { class: "branch" }, card, ...(forks.hasChildNodes() ? [forks] : []))
  }
  const ends =
    streams.length === 1
      ? ended
        ? "✓ ended"
        : "open"
      : `${figure(ended)} of ${counted(streams.length, "stream")} ended`
  return branchOf(
    html("div", { class: "task source" }, html("h4", {}, "source"), note(`${figure(read)} read`), note(ends)),
    null,
  )
}
