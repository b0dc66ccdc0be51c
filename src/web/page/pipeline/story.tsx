import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import { latency } from "../../../../domain/text.ts"
import { linkTo } from "../data/address.ts"
import { list } from "../data/api.ts"
import { useSlice } from "../data/paging.ts"
import { isAlive, type Run, Scope, untilOf } from "../data/scope.ts"
import { Badge, lookOf } from "../parts/condition.tsx"
import { ListPanel } from "../parts/list-panel.tsx"
import { Bar, LabelList, Legend } from "../parts/marks.tsx"
import { dateAndTimeOf } from "../parts/text.tsx"
import { Beginning, End } from "./chapter.tsx"

const Chapter = ({ run, most }: { readonly run: Run; readonly most: number }): VNode => {
  const lastedMs = untilOf(run, useContext(Scope).nowMs) - Date.parse(run.startedAt)
  return (
    <li class={lookOf(run).tone} data-run={run.run}>
      <header>
        <a href={linkTo({ tab: undefined, run: run.run })}>Run {run.run}</a>
        <Badge run={run} />
        <span class="faint">{`${dateAndTimeOf(run.startedAt)}, for ${latency(Math.max(0, lastedMs))}`}</span>
        <LabelList labels={run.labels} />
      </header>
      <p>
        <Beginning run={run} /> <End run={run} />
      </p>
      <Bar
        most={most}
        parts={[
          ["complete", run.read - run.unreleased - run.rejectedForGood, "kept"],
          ["rejected", run.rejectedForGood],
          [isAlive(run) ? "pending" : "void", run.unreleased, "not released"],
        ]}
      />
    </li>
  )
}

/** A pipeline's runs, the newest first. Only the newest changes, and it comes from outside, so the list is seldom asked for. */
export const Story = ({ newest, total }: { readonly newest: Run; readonly total: number | undefined }): VNode => {
  const { pipeline, stream } = useContext(Scope)
  const answer = useSlice({ pipeline, stream }, 20, [newest.startedAt, newest.status], (query) => list("story", query))
  return (
    <ListPanel of="runs" title="Runs" answer={answer} total={total} empty="None.">
      {(rows) => {
        const runs = rows.map((row) => (row.run === newest.run ? newest : row))
        const most = Math.max(1, ...runs.map(({ read }) => read))
        return (
          <>
            <ol class="story">
              {runs.map((run) => (
                <Chapter key={run.run} run={run} most={most} />
              ))}
            </ol>
            <Legend
              keys={[["complete", "kept"], "rejected", ["pending", "on its way"], ["void", "to be read again"]]}
            />
          </>
        )
      }}
    </ListPanel>
  )
}
