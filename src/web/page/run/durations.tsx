import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import { percentilesOf } from "../../../../domain/read/percentiles.ts"
import { counted, latency } from "../../../../domain/text.ts"
import { useAnswer } from "../data/answers.ts"
import { list, type Rows } from "../data/api.ts"
import { type Run, Scope, untilOf } from "../data/scope.ts"
import { Chart } from "../parts/chart.tsx"
import { Legend, Note } from "../parts/marks.tsx"
import { Panel } from "../parts/panel.tsx"

/** A pending checkpoint's time grows while it waits. */
export const waitedMs = ({ durationMs, markedAt }: Rows<"checkpoints">[number], untilMs: number): number =>
  durationMs ?? Math.max(0, untilMs - Date.parse(markedAt))

const Bars = ({ rows, untilMs }: { readonly rows: Rows<"checkpoints">; readonly untilMs: number }): VNode => {
  if (rows.length === 0) return <Note>No checkpoint has been marked.</Note>
  const slot = 100 / rows.length
  const width = Math.min(6, slot * 0.8)
  const { p50, p95, p99 } = percentilesOf(rows.flatMap(({ durationMs }) => durationMs ?? []))
  const percentiles = Object.entries({ p50, p95, p99 }).flatMap(([name, ms]) =>
    ms === null ? [] : `${name} ${latency(ms)}`,
  )
  return (
    <>
      <Chart
        label="The duration of each checkpoint"
        most={Math.max(...rows.map((row) => waitedMs(row, untilMs)))}
        format={latency}
        root={2}
        ends={[`#${rows[0]?.checkpoint}`, `#${rows.at(-1)?.checkpoint}`]}
      >
        {(y) =>
          rows.map((row, index) => {
            const [ms, kind] = [waitedMs(row, untilMs), row.alignment ?? row.status]
            const top = Math.min(98, y(ms))
            return (
              <rect
                key={row.checkpoint}
                class={kind}
                x={(index + 0.5) * slot - width / 2}
                y={top}
                width={width}
                height={100 - top}
              >
                <title>{`Checkpoint ${row.checkpoint}: ${latency(ms)}, ${kind}, ${counted(row.records, "record")}`}</title>
              </rect>
            )
          })
        }
      </Chart>
      <div class="below">
        <Legend keys={["aligned", "unaligned", rows.some(({ status }) => status === "void") ? "void" : "pending"]} />
        <Note>{percentiles.join(", ")}</Note>
      </div>
    </>
  )
}

export const Durations = ({ run }: { readonly run: Run }): VNode => {
  const { stream, nowMs } = useContext(Scope)
  const query = { pipeline: run.pipeline, run: run.run, stream, descending: true, limit: 120 }
  return (
    <Panel
      id="durations"
      title="Checkpoint durations"
      answer={useAnswer(query, run.events, () => list("checkpoints", query))}
    >
      {(rows) => <Bars rows={rows.toReversed()} untilMs={untilOf(run, nowMs)} />}
    </Panel>
  )
}
