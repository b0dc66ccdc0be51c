import * as HashMap from "effect/HashMap"
import type { InheritedWork, OutputTotal, ResumePoint } from "../answers.ts"
import { sum } from "../counts.ts"
import { type RunPlan, replayWay } from "../decide/task-tree.ts"
import type { EventOf, Inheritance, LedgerEvent } from "../messages/events.ts"
import { keeperOf, missingAt, outputsOf, parkedAt } from "../state/balance.ts"
import { ofStream } from "../state/by-stream.ts"
import { persistedAccounts } from "../state/projections/accounts.ts"
import { lastStepOf, nowhere, resumePoint } from "../state/resume-point.ts"
import type { RunState } from "../state/state.ts"

/** The pipeline's lifetime totals. Counts of checkpoints that are not released do not enter them (rule 12). */
export const lifetimeTotals = (state: RunState): ReadonlyArray<OutputTotal> => {
  const totals = new Map<string, OutputTotal>()
  const change = (stream: string, output: string, to: (before: OutputTotal) => Partial<OutputTotal>): void => {
    const key = `${output}\0${stream}`
    const before = totals.get(key) ?? {
      stream,
      output,
      complete: 0,
      owed: 0,
      parked: 0,
      rows: 0,
      bytes: 0,
      lagging: 0,
      abandoned: 0,
    }
    totals.set(key, { ...before, ...to(before) })
  }
  for (const total of state.start.inherited.totals)
    change(total.stream, total.output, () => ({ ...total, owed: 0, parked: 0, lagging: 0 }))
  for (const { stream, outputs } of HashMap.values(state.streams)) {
    for (const { output, rows, bytes, lagging, abandoned } of outputs)
      change(stream, output, () => ({ rows, bytes, lagging, abandoned }))
  }
  for (const row of HashMap.values(state.partitions)) {
    if (row.output) change(row.stream, row.task, ({ complete }) => ({ complete: complete + row.complete }))
  }
  for (const account of HashMap.values(state.accounts)) {
    for (const output of outputsOf(account)) {
      change(account.stream, output.task, ({ complete, owed, parked }) =>
        account.released
          ? output.detached
            ? {}
            : { owed: owed + missingAt(account, output), parked: parked + parkedAt(account, keeperOf(account, output)) }
          : { complete: complete - output.complete },
      )
    }
  }
  return [...totals.values()].filter(
    ({ complete, owed, rows, bytes, abandoned }) => complete + owed + rows + bytes + abandoned > 0,
  )
}

/** Rule 15: what this run must complete without reading it. */
export const inheritedWork = ({ start, run }: RunState): ReadonlyArray<InheritedWork> =>
  (run.restarted ? [] : persistedAccounts(start)).flatMap(({ stream, since, read, tasks }) =>
    tasks.map(({ task }) => ({
      stream,
      output: task,
      tally: { run: start.id, shares: [{ stream, since, records: read }] },
    })),
  )

/** All that has been released and that an output has yet to complete, inherited or not. */
export const owedBy = ({ start, accounts }: RunState, output: string): ReadonlyArray<InheritedWork> =>
  HashMap.toValues(accounts).flatMap((account) => {
    const { stream, since, released } = account
    const records = sum(outputsOf(account), (own) => (own.task === output ? missingAt(account, own) : 0))
    return released && records > 0
      ? { stream, output, tally: { run: start.id, shares: [{ stream, since, records }] } }
      : []
  })

/** How many persisted records of a stream an output inherited. */
export const inheritedBy = ({ start, run }: RunState, stream: string, output: string): number =>
  run.restarted
    ? 0
    : sum(ofStream(start.inherited.totals, stream), (total) =>
        total.output === output ? Math.max(0, total.owed - total.parked) : 0,
      )

/** What a pipeline's next run is given. */
export interface Legacy {
  readonly previous?: RunState | undefined
  readonly spooled?: Inheritance["spooled"] | undefined
  /** Takes the place of the previous run's resume point. */
  readonly seed?: ResumePoint | undefined
}

/** The spool has whole source records, so it may hold more than was owed. All of them are replayed, and counted. */
const withSurplus = (total: OutputTotal, plan: RunPlan, spooled: Inheritance["spooled"]): OutputTotal => {
  const replayed = sum(spooled, ({ stream, task, records }) =>
    stream === total.stream && replayWay(plan.tasks, task).some(({ name }) => name === total.output) ? records : 0,
  )
  return { ...total, lagging: total.lagging + Math.max(0, replayed - total.parked) }
}

/** Rule 16: each stream's last step, so that its repeat is known in the next run too. */
const lastSteps = (previous: RunState, { cursors }: ResumePoint): NonNullable<Inheritance["steps"]> =>
  cursors.flatMap(({ stream }) => {
    const step = lastStepOf(previous, stream)
    return step ? { stream, ...step } : []
  })

/** The first events of a pipeline's next run. */
export const startRun = (
  plan: RunPlan,
  id: string,
  { previous, spooled = [], seed }: Legacy = {},
): readonly [EventOf<"RunStarted">, ...ReadonlyArray<LedgerEvent>] => {
  const { pipeline, tasks, hosts, deadlines, disposable, name, declaresByUse, labels, rollover, retain } = plan
  const totals = (previous ? lifetimeTotals(previous) : []).map((total) => withSurplus(total, plan, spooled))
  const point = seed ?? (previous ? resumePoint(previous) : nowhere)
  const steps = previous && !seed ? lastSteps(previous, point) : []
  const inherited = { ...point, ...(steps.length > 0 && { steps }), spooled, totals }
  const traits = {
    ...(disposable && { disposable }),
    ...(name && { name }),
    ...(declaresByUse && { declaresByUse }),
    ...(Object.keys(labels).length > 0 && { labels }),
    ...(rollover && { rollover }),
    ...(retain && { retain }),
  }
  const owing = [...totals.filter((total) => total.owed > 0), ...spooled].map(({ stream }) => stream)
  const number = (previous?.start.number ?? 0) + 1
  return [
    { type: "RunStarted", id, pipeline, number, tasks, hosts, deadlines, inherited, ...traits },
    ...[...new Set([...plan.streams, ...owing])].map((stream): LedgerEvent => ({ type: "StreamAdded", stream })),
  ]
}
