import type { ComponentChildren, VNode } from "preact"
import { useContext, useLayoutEffect, useRef } from "preact/hooks"
import type { Explanation, InputProgress } from "../../../../domain/read/explain/explanation.ts"
import { duration } from "../../../../domain/text.ts"
import { type Answer, useAnswer } from "../data/answers.ts"
import { type Json, list } from "../data/api.ts"
import { isAlive, type Run, Scope, untilOf } from "../data/scope.ts"
import { lookOf, type Tone } from "../parts/condition.tsx"
import { Figures, LabelList } from "../parts/marks.tsx"
import { Panel } from "../parts/panel.tsx"
import { dateAndTimeOf, LongText, timeOf } from "../parts/text.tsx"
import { Beginning, End } from "../pipeline/chapter.tsx"
import { Session } from "./session.tsx"
import { Slices } from "./slices.tsx"

const InputShare = ({ share, leftMs }: InputProgress): VNode => (
  <p id="progress" class="progress">
    <progress value={share} aria-label="Share of the input that is read" />
    <span>
      <b>{Math.floor(100 * share)}%</b> read{leftMs !== null && `, about ${duration(leftMs)} left`}
    </span>
  </p>
)

/** Its sentences change every second. It never shrinks, so that what is below it stands still. */
const Verdict = ({ tone, children }: { readonly tone: Tone; readonly children: ComponentChildren }): VNode => {
  const box = useRef<HTMLParagraphElement>(null)
  useLayoutEffect(() => box.current?.style.setProperty("min-height", `${box.current.getBoundingClientRect().height}px`))
  return (
    <p ref={box} id="explanation" class={`notice ${tone}`}>
      {children}
    </p>
  )
}

/** The run whose work this one took over, if that did not finish. */
const Predecessor = ({ run: { pipeline, run } }: { readonly run: Run }): VNode | null => {
  const query = { pipeline, run: run - 1, stream: useContext(Scope).stream }
  // It may have been pruned, and then there is nothing to tell.
  const [before] = useAnswer(query, 0, async () => (run > 1 ? list("story", query) : [])).value ?? []
  if (before?.run !== run - 1 || before.status === "finished") return null
  return (
    <>
      <dt>Run {before.run}</dt>
      <dd>
        <End run={before} />
      </dd>
    </>
  )
}

interface Props {
  readonly run: Run
  readonly explanation: Answer<Json<Explanation>>
}

/** How a run is, in figures and in words, and how it came to be where it is. */
export const Summary = ({ run, explanation }: Props): VNode => {
  const { nowMs } = useContext(Scope)
  const lasted = duration(Math.max(0, untilOf(run, nowMs) - Date.parse(run.startedAt)))
  const controls = (
    <>
      <span class="faint">started {dateAndTimeOf(run.startedAt)}</span>
      <LabelList labels={run.labels} />
      <Figures
        id="run-figures"
        of={[
          ["read", run.read],
          ["complete", run.complete],
          ["rejected", run.rejected],
          [isAlive(run) ? "open for" : "took", lasted],
        ]}
      />
    </>
  )
  return (
    <Panel id="summary" title={`Run ${run.run}`} answer={explanation} controls={controls}>
      {({ kind, text, progress, session, slices }) => (
        <>
          <Verdict
            key={`${run.run} ${kind} ${innerWidth}`}
            tone={lookOf({ condition: kind, wasAlive: run.wasAlive }).tone}
          >
            <LongText text={text} most={1200} />
            {/* It is not asked for again, and says how long ago things were. */}
            {!isAlive(run) && <span class="faint"> (As of {timeOf(explanation.atMs)}.)</span>}
          </Verdict>
          {progress && <InputShare {...progress} />}
          {slices && <Slices slices={slices} />}
          {session && <Session session={session} />}
          <dl id="course">
            <Predecessor run={run} />
            <dt>Run {run.run}</dt>
            <dd>
              <Beginning run={run} /> <End run={{ ...run, error: null }} />
            </dd>
          </dl>
        </>
      )}
    </Panel>
  )
}
