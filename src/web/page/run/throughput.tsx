import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import type { Flow } from "../../../../domain/read/figures.ts"
import { useAnswer } from "../data/answers.ts"
import { list } from "../data/api.ts"
import { type Run, Scope, untilOf } from "../data/scope.ts"
import { Chart } from "../parts/chart.tsx"
import { Legend, Note } from "../parts/marks.tsx"
import { Panel } from "../parts/panel.tsx"
import { timeOf } from "../parts/text.tsx"

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 })

const hues = ["read", "complete", "unaligned", "staged", "processed"]
const maxIdleStretches = 120

/** An open run's lines go on to the present, so that a stall shows as a fall to 0. */
const Lines = ({ flows, untilMs }: { readonly flows: ReadonlyArray<Flow>; readonly untilMs: number }): VNode => {
  const [first, last] = [flows[0], flows.at(-1)]
  if (!first || !last) return <Note>Nothing has been read lately.</Note>
  const { fromMs, lastsMs } = first
  const idle = Math.min(maxIdleStretches, Math.max(0, Math.floor((untilMs - last.fromMs) / lastsMs) - 1))
  const stretches = (last.fromMs - fromMs) / lastsMs + 1 + idle
  const series = [null, ...new Set(flows.flatMap(({ task }) => task ?? []).sort())].map((task, index) => {
    const records = new Map(flows.filter((flow) => flow.task === task).map((flow) => [flow.fromMs, flow.records]))
    const rates = Array.from(
      { length: stretches },
      (_, stretch) => (1000 * (records.get(fromMs + stretch * lastsMs) ?? 0)) / lastsMs,
    )
    return { name: task === null ? "read" : `completed by ${task}`, hue: hues[index % hues.length] ?? "", rates }
  })
  return (
    <>
      <Chart
        label="Records a second"
        most={Math.max(...series.flatMap(({ rates }) => rates))}
        format={(rate) => compact.format(rate)}
        ends={[timeOf(fromMs), timeOf(fromMs + stretches * lastsMs)]}
      >
        {(y) =>
          series.map(({ hue, rates }) => (
            <polyline
              class={hue}
              points={(rates.length > 1 ? rates : [...rates, ...rates])
                .map((rate, index, all) => `${((100 * index) / (all.length - 1)).toFixed(1)},${y(rate)}`)
                .join(" ")}
            />
          ))
        }
      </Chart>
      <Legend keys={series.map(({ hue, name }) => [hue, name])} />
    </>
  )
}

export const Throughput = ({ run }: { readonly run: Run }): VNode => {
  const { stream, nowMs } = useContext(Scope)
  const query = { pipeline: run.pipeline, run: run.run, stream }
  return (
    <Panel
      id="throughput"
      title="Records a second"
      answer={useAnswer(query, run.events, () => list("throughput", query))}
    >
      {(flows) => <Lines flows={flows} untilMs={untilOf(run, nowMs)} />}
    </Panel>
  )
}
