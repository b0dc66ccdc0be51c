import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import type { Blocker } from "../../../../domain/read/explain/explanation.ts"
import type { Progress } from "../../../../domain/read/figures.ts"
import type { StreamView, TaskView } from "../../../../domain/read/views.ts"
import { counted, figure, printable } from "../../../../domain/text.ts"
import { type Answer, useAnswer } from "../data/answers.ts"
import { everyPage, type Json, list } from "../data/api.ts"
import { type Run, Scope } from "../data/scope.ts"
import { Bar, Legend, Note } from "../parts/marks.tsx"
import { Panel, Scrolling, Shown } from "../parts/panel.tsx"
import { lagOf } from "./lanes.ts"

const states = ["complete", "persisted", "staged", "processed", "rejected", "filtered"] as const

/** With more partitions than this, a task's bars scroll. */
const mostBars = 8

interface Picture {
  readonly tasks: ReadonlyArray<TaskView>
  readonly progress: ReadonlyArray<Progress>
  readonly blocker: Json<Blocker> | null
  readonly read: number
}

const sizeOf = (row: Progress): number => states.reduce((records, state) => records + row[state], 0)

/** A task's bars share a scale on which a partition with its fair share of all that was read is full. */
const Task = ({ task, reaches, partitions, progress, blocker, read }: TaskView & Picture): VNode => {
  const rows = progress.filter((row) => row.task === task)
  const most = Math.max(1, read / partitions, ...rows.map(sizeOf))
  const lag = lagOf(blocker, task)
  const bars = (
    <div class="bars">
      {rows.map((row) => {
        const isSilent = lag?.partitions.some(({ partition }) => partition === row.partition)
        return (
          <div key={row.partition} class={isSilent ? "silent" : ""} data-partition={row.partition}>
            <span class="number">{row.partition}</span>
            <Bar parts={states.map((state) => [state, row[state]])} most={most} />
            <span class="number">{figure(sizeOf(row))}</span>
            <span class={isSilent ? "" : "faint"}>{row.ended ? "✓ ended" : isSilent ? "silent" : ""}</span>
          </div>
        )
      })}
    </div>
  )
  return (
    <div class={lag ? "task blocker" : "task"} data-task={printable(task)}>
      <h4>
        {printable(task)}
        <span class="faint">{reaches}</span>
      </h4>
      {lag ? (
        <p class="short">{counted(lag.records, "record")} short</p>
      ) : (
        <Note>
          {counted(
            rows.reduce((all, row) => all + sizeOf(row), 0),
            "record",
          )}
        </Note>
      )}
      {rows.length > mostBars ? <Scrolling label={`Partitions of ${printable(task)}`}>{bars}</Scrolling> : bars}
    </div>
  )
}

const Forks = ({ after, picture }: { readonly after: string | null; readonly picture: Picture }): VNode | null => {
  const following = (name: string | null): ReadonlyArray<TaskView> =>
    picture.tasks.filter((task) => task.after === name)
  const depthOf = (name: string | null): number => Math.max(0, ...following(name).map(({ task }) => 1 + depthOf(task)))
  return depthOf(after) === 0 ? null : (
    <div class="forks" style={{ "--depth": depthOf(after) }}>
      {following(after).map((task) => (
        <div key={task.task} class="branch">
          <Task {...task} {...picture} />
          <Forks after={task.task} picture={picture} />
        </div>
      ))}
    </div>
  )
}

const endsOf = (streams: ReadonlyArray<StreamView>): string => {
  const ended = streams.filter((stream) => stream.ended).length
  if (streams.length === 1) return ended ? "✓ ended" : "open"
  return `${figure(ended)} of ${counted(streams.length, "stream")} ended`
}

interface Props extends Pick<Picture, "blocker"> {
  readonly run: Run
  readonly tasks: Answer<ReadonlyArray<TaskView>>
}

export const TaskTree = ({ run, tasks, blocker }: Props): VNode => {
  const query = { pipeline: run.pipeline, run: run.run, stream: useContext(Scope).stream }
  const answer = useAnswer(query, run.events, () => Promise.all([everyPage("streams", query), list("progress", query)]))
  return (
    <Panel id="tree" title="Tasks" answer={answer} controls={<Legend keys={states.toReversed()} />}>
      {([streams, progress]) => (
        <Shown answer={tasks}>
          {(declared) => {
            const read = streams.reduce((all, { recordsRead }) => all + recordsRead, 0)
            return (
              <Scrolling label="The tree of tasks">
                <div class="branch">
                  <div class="task source">
                    <h4>source</h4>
                    <Note>{figure(read)} read</Note>
                    <Note>{endsOf(streams)}</Note>
                  </div>
                  <Forks after={null} picture={{ tasks: declared, progress, blocker, read }} />
                </div>
              </Scrolling>
            )
          }}
        </Shown>
      )}
    </Panel>
  )
}
