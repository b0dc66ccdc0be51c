import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import { Beat, useAnswer } from "../data/answers.ts"
import { everyPage, get } from "../data/api.ts"
import { isAlive, type Run, Scope } from "../data/scope.ts"
import { Durations } from "./durations.tsx"
import { Skews } from "./skew.tsx"
import { Summary } from "./summary.tsx"
import { TaskTree } from "./task-tree.tsx"
import { Throughput } from "./throughput.tsx"
import { Timeline } from "./timeline.tsx"

export const Overview = ({ run }: { readonly run: Run }): VNode => {
  const [{ stream }, beat] = [useContext(Scope), useContext(Beat)]
  const key = { pipeline: run.pipeline, run: run.run }
  // What holds a live run up depends on the time and on the database's sessions, which its log does not show.
  const explanation = useAnswer(key, [run.events, run.condition, isAlive(run) && beat], () => get("explain", key))
  const tasks = useAnswer(key, run.startedAt, () => everyPage("tasks", key))
  const { kind, blocker = null } = explanation.value ?? {}
  const culprit = kind !== "healthy" && (stream === undefined || stream === blocker?.stream) ? blocker : null
  return (
    <>
      <Summary run={run} explanation={explanation} />
      <Timeline run={run} tasks={tasks.value ?? []} blocker={culprit} />
      <TaskTree run={run} tasks={tasks} blocker={culprit} />
      <div class="pair">
        <Throughput run={run} />
        <Durations run={run} />
      </div>
      <Skews run={run} />
    </>
  )
}
