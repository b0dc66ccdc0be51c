import type { VNode } from "preact"
import { useContext, useState } from "preact/hooks"
import type { Blocker } from "../../../../domain/read/explain/explanation.ts"
import { type Span, timelineEvents } from "../../../../domain/read/timeline.ts"
import type { TaskView } from "../../../../domain/read/views.ts"
import { counted, figure, latency, printable } from "../../../../domain/text.ts"
import { go, numberIn } from "../data/address.ts"
import { useAnswer } from "../data/answers.ts"
import { get, type Json } from "../data/api.ts"
import { isAlive, type Run, Scope } from "../data/scope.ts"
import { Step } from "../parts/controls.tsx"
import { Legend, Note } from "../parts/marks.tsx"
import { Panel } from "../parts/panel.tsx"
import { ageOf, timeOf } from "../parts/text.tsx"
import { type Lane, lanesOf, nearest, stepFrom } from "./lanes.ts"

/** The times at the left and the right edge. */
type Range = readonly [fromMs: number, toMs: number]

/** In percent: the least width of a bar, and the gap that tells it from the next. */
const [leastWidth, gap] = [0.25, 0.12]

const placeOf = (
  fromMs: number,
  toMs: number,
  [left, right]: Range,
): { readonly x: string; readonly width: string } => {
  const percentOf = (ms: number): number => Math.max(0, (100 * (ms - left)) / (right - left))
  const width = Math.max(leastWidth, percentOf(toMs) - percentOf(fromMs) - gap)
  return { x: `${Math.max(0, percentOf(toMs) - width).toFixed(2)}%`, width: `${width.toFixed(2)}%` }
}

/** A wait extends the picture by half at most, or an hour's stall would leave no room for the batches. */
const rangeOf = (spans: ReadonlyArray<Span>, untilMs: number): Range => {
  const [left, last] = [Math.min(...spans.map(({ fromMs }) => fromMs)), Math.max(...spans.map(({ toMs }) => toMs))]
  return [left, Math.max(left + 10, last, Math.min(untilMs, last + Math.max(10, (last - left) / 2)))]
}

const describe = ({ task, partition, batch, fromState, state, records, rejected, fromMs, toMs }: Span): string => {
  const way = fromState === null ? `${state} in about` : `from ${fromState} to ${state} in`
  const dropped = rejected > 0 ? ` and ${figure(rejected)} rejected` : ""
  return printable(
    `${task} ${partition}: ${counted(records, "record")}${dropped}, ${way} ${latency(toMs - fromMs)}, at ${timeOf(toMs)}. Batch ${batch}.`,
  )
}

interface RowProps {
  readonly lane: Lane
  readonly range: Range
  readonly picked: Span | undefined
  readonly onPick: (span: Span | undefined) => void
}

/** Batches that move on to a second state wait side by side, so those spans have the lower part of the lane. */
const Row = ({
  lane: { task, partition, spans, meanMs, isSlow, silentSinceMs },
  range,
  picked,
  onPick,
}: RowProps): VNode => {
  const { nowMs } = useContext(Scope)
  const hasMoves = spans.some(({ fromState }) => fromState !== null)
  const isSilent = silentSinceMs !== undefined
  const point = ({ clientX, currentTarget }: { clientX: number; currentTarget: Element }): void => {
    const { left, width } = currentTarget.getBoundingClientRect()
    onPick(nearest(spans, range[0] + ((clientX - left) / width) * (range[1] - range[0])))
  }
  return (
    <div
      class={`lane${isSlow ? " slow" : ""}${isSilent ? " silent" : ""}`}
      data-lane={printable(`${task} ${partition}`)}
    >
      <span class="number">{partition}</span>
      <svg aria-hidden="true" onPointerMove={point} onPointerDown={point}>
        {spans.map((span) => (
          <rect
            key={span.seq}
            class={span.state}
            y={span.fromState === null ? 0 : "55%"}
            height={hasMoves ? "45%" : "100%"}
            {...placeOf(span.fromMs, span.toMs, range)}
          />
        ))}
        {spans.map(
          (span) =>
            span.rejected > 0 && <rect class="rejected" height="20%" {...placeOf(span.fromMs, span.toMs, range)} />,
        )}
        {isSilent && (
          <rect class="silence" height="100%" {...placeOf(Math.min(silentSinceMs, range[1]), range[1], range)} />
        )}
        {picked && spans.includes(picked) && (
          <rect class="picked" height="100%" {...placeOf(picked.fromMs, picked.toMs, range)} />
        )}
      </svg>
      <span class="pace">
        {isSilent
          ? `silent ${ageOf(nowMs - silentSinceMs)}`
          : meanMs !== null && `${isSlow ? "slow " : ""}${latency(meanMs)}`}
      </span>
    </div>
  )
}

interface Props {
  readonly run: Run
  readonly tasks: ReadonlyArray<TaskView>
  readonly blocker: Json<Blocker> | null
}

const Picture = ({
  tasks,
  blocker,
  spans,
  untilMs,
}: Omit<Props, "run"> & { readonly spans: ReadonlyArray<Span>; readonly untilMs: number }): VNode => {
  const [pickedSeq, setPickedSeq] = useState<number>()
  const picked = spans.find(({ seq }) => seq === pickedSeq)
  const groups = tasks.map((task) => ({ ...task, lanes: lanesOf(task, spans, blocker) }))
  const range = rangeOf(spans, untilMs)
  const onKeyDown = (event: KeyboardEvent): void => {
    const next =
      !event.altKey &&
      !event.metaKey &&
      stepFrom(
        picked,
        event.key,
        groups.flatMap(({ lanes }) => lanes),
      )
    if (!next) return
    event.preventDefault()
    setPickedSeq(next.seq)
  }
  return (
    <>
      <div
        class="lanes"
        role="group"
        aria-label="Batches over time. The arrow keys go through them."
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {groups.map(({ task, partitions, lanes }, index) => (
          <div key={task} class="task-lanes">
            <h4>
              {printable(task)}
              {lanes.length < partitions && (
                <span class="faint">{` the slowest ${lanes.length} of ${figure(partitions)}`}</span>
              )}
            </h4>
            <div>
              {index === 0 && <p class="faint mean">mean a batch</p>}
              {lanes.map((lane) => (
                <Row
                  key={lane.partition}
                  lane={lane}
                  range={range}
                  picked={picked}
                  onPick={(span) => setPickedSeq(span?.seq)}
                />
              ))}
            </div>
          </div>
        ))}
        <p class="axis faint">
          <span>{timeOf(range[0])}</span>
          <span>← {latency(range[1] - range[0])} →</span>
          <span>{timeOf(range[1])}</span>
        </p>
      </div>
      <p id="batch" class={picked ? "" : "faint"} aria-live="polite">
        {picked
          ? describe(picked)
          : "Each bar is a batch, in the colour of the state that it reached. Point at one, or use the arrow keys."}
      </p>
    </>
  )
}

export const Timeline = ({ run, tasks, blocker }: Props): VNode => {
  const { stream, place, nowMs } = useContext(Scope)
  const beforeSeq = numberIn(place.before)
  const query = { pipeline: run.pipeline, run: run.run, stream, beforeSeq }
  const answer = useAnswer(query, beforeSeq ?? run.events, () => get("timeline", query))
  const earlier = answer.value?.earlier ?? undefined
  const later = (beforeSeq ?? run.events) + timelineEvents
  const controls = (
    <>
      <Legend keys={["processed", "staged", "persisted", "complete", ["rejected", "has rejects"]]} />
      {(earlier ?? beforeSeq) !== undefined && (
        <div class="pager" role="group" aria-label="Stretches of the timeline">
          <Step onPress={earlier !== undefined && (() => go({ before: earlier }))}>Earlier</Step>
          <Step onPress={beforeSeq !== undefined && (() => go({ before: later < run.events ? later : undefined }))}>
            Later
          </Step>
        </div>
      )}
    </>
  )
  const isNow = beforeSeq === undefined && isAlive(run)
  return (
    <Panel id="timeline" title="Batches" answer={answer} controls={controls}>
      {({ items }) =>
        items.length === 0 ? (
          <Note>No batch was reported{(earlier ?? beforeSeq) === undefined ? "" : " in this stretch of the log"}.</Note>
        ) : (
          <Picture tasks={tasks} spans={items} blocker={isNow ? blocker : null} untilMs={isNow ? nowMs : 0} />
        )
      }
    </Panel>
  )
}
