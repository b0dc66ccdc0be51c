import type { Skew } from "../../../domain/answers.ts"
import type { CheckpointView, RejectView, RunView } from "../../../domain/read/views.ts"
import { counted, duration, figure, latency } from "../../../domain/text.ts"
import { type Json, searchOf } from "./api.ts"
import { timeOf, waitedMs } from "./charts.ts"
import { bar, dot, html, note, table } from "./dom.ts"

const maxListed = 200

/** Open runs come first, and then the most recent. */
export const pipelineList = (
  all: ReadonlyArray<Json<RunView>>,
  chosen: string | undefined,
): ReadonlyArray<HTMLElement> => [
  ...all
    .slice(0, maxListed)
    .map(({ pipeline, run, status }) =>
      html(
        "li",
        {},
        html(
          "a",
          { href: `#${searchOf({ pipeline })}`, title: pipeline, "aria-current": pipeline === chosen },
          html("b", {}, pipeline),
          html("span", { class: "faint" }, dot(status, `run ${run}, ${status}`)),
        ),
      ),
    ),
  ...(all.length > maxListed ? [html("li", { class: "faint" }, `and ${figure(all.length - maxListed)} more`)] : []),
]

export const runFigures = (run: Json<RunView>, untilMs: number): ReadonlyArray<HTMLElement> =>
  Object.entries({
    read: run.recordsRead,
    complete: run.recordsComplete,
    rejected: run.recordsRejected,
    [run.endedAt ? "took" : "open for"]: duration(Math.max(0, untilMs - Date.parse(run.startedAt))),
  }).map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)))

export const checkpointTable = (newestFirst: ReadonlyArray<Json<CheckpointView>>, untilMs: number): HTMLElement =>
  newestFirst.length === 0
    ? note("None yet.")
    : table(
        ["checkpoint", "status", "stream", "records", "marked", "waited", "slowest", "parked", "cursor"],
        newestFirst.map((row) => [
          row.checkpoint,
          dot(row.alignment ?? row.status),
          row.stream ?? "(all)",
          row.records,
          timeOf(row.markedAt),
          latency(waitedMs(row, untilMs)),
          row.slowestTask,
          row.recordsParked,
          row.cursor,
        ]),
      )

export const rejectTable = (
  rejects: ReadonlyArray<RejectView>,
  { recordsRejected }: Json<RunView>,
): ReadonlyArray<HTMLElement> => {
  if (rejects.length === 0)
    return [note(recordsRejected > 0 ? `${counted(recordsRejected, "record")}, of which none was kept.` : "None.")]
  const rows = rejects.map(({ stream, source, position, reason, raw }) => [stream, source, position, reason, raw])
  const more =
    recordsRejected > rejects.length ? [note(`The first ${rejects.length} of ${figure(recordsRejected)}.`)] : []
  return [...more, table(["stream", "source", "position", "reason", "record"], rows)]
}

export const skewPanel = ({
  task,
  skew,
  bestPossibleSkew,
  basis,
  checkpoint,
  partitions,
  findings,
}: Json<Skew>): HTMLElement => {
  const most = Math.max(1, ...partitions.map(({ records, liveRecords }) => Math.max(records ?? 0, liveRecords ?? 0)))
  const rows = partitions.map(({ partition, records, liveRecords, busyMs }) =>
    html(
      "div",
      {},
      html("span", { class: "number" }, partition),
      bar(
        [
          ["complete", records ?? 0],
          ["pending", (liveRecords ?? 0) - (records ?? 0)],
        ],
        most,
      ),
      html("span", { class: "number" }, liveRecords ?? records ?? "-"),
      html("span", { class: "faint" }, busyMs === null ? "" : `busy ${duration(busyMs)}`),
    ),
  )
  const used = basis === "live" ? "by the live sample" : `up to checkpoint ${checkpoint ?? 0}`
  return html(
    "section",
    {},
    html(
      "header",
      {},
      html("h3", {}, `Load on ${task}`),
      note(`Skew ${skew}, best possible ${bestPossibleSkew}, ${used}`),
      html(
        "ul",
        { class: "legend" },
        html("li", {}, dot("complete", "released")),
        html("li", {}, dot("pending", "on its way")),
      ),
    ),
    ...findings.map(({ text }) => html("p", {}, text)),
    html("div", { class: "bars" }, ...rows),
  )
}
