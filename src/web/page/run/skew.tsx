import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import { duration, figure, printable } from "../../../../domain/text.ts"
import { Beat, useAnswer } from "../data/answers.ts"
import { list, type Rows } from "../data/api.ts"
import { isAlive, type Run, Scope } from "../data/scope.ts"
import { Bar, Legend, Note } from "../parts/marks.tsx"
import { Scrolling, Shown } from "../parts/panel.tsx"

/** A live sample writes no event, so it is asked for by the clock. */
const beatsPerSample = 3

const Skew = ({
  task,
  skew,
  bestPossibleSkew,
  basis,
  checkpoint,
  partitions,
  findings,
}: Rows<"skew">[number]): VNode => {
  const most = Math.max(1, ...partitions.map(({ records, liveRecords }) => Math.max(records ?? 0, liveRecords ?? 0)))
  const used = basis === "live" ? "by the live sample" : `up to checkpoint ${checkpoint ?? 0}`
  return (
    <section class="card skew">
      <header>
        <h3>Load on {printable(task)}</h3>
        <Note>{`Skew ${skew}, best possible ${bestPossibleSkew}, ${used}`}</Note>
        <Legend
          keys={[
            ["complete", "released"],
            ["pending", "on its way"],
          ]}
        />
      </header>
      {findings.map(({ text }) => (
        <p>{printable(text)}</p>
      ))}
      <Scrolling label={`Load on the partitions of ${printable(task)}`}>
        <div class="bars">
          {partitions.map(({ partition, records, liveRecords, busyMs }) => (
            <div key={partition}>
              <span class="number">{partition}</span>
              <Bar
                most={most}
                parts={[
                  ["complete", records ?? 0, "released"],
                  ["pending", (liveRecords ?? 0) - (records ?? 0), "on their way"],
                ]}
              />
              <span class="number">{figure(liveRecords ?? records ?? 0)}</span>
              <span class="faint">{busyMs !== null && `busy ${duration(busyMs)}`}</span>
            </div>
          ))}
        </div>
      </Scrolling>
    </section>
  )
}

/** One card for each keyed task. Most runs have none. */
export const Skews = ({ run }: { readonly run: Run }): VNode => {
  const query = { pipeline: run.pipeline, run: run.run, stream: useContext(Scope).stream }
  const sample = Math.floor(useContext(Beat) / beatsPerSample)
  const answer = useAnswer(query, [run.status, isAlive(run) && sample], () => list("skew", query))
  return (
    <Shown answer={{ ...answer, value: answer.value ?? [] }}>
      {(skews) => skews.map((skew) => <Skew key={skew.task} {...skew} />)}
    </Shown>
  )
}
