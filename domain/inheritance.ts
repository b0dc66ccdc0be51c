import * as HashMap from "effect/HashMap"
import type { InheritedWork, OutputTotal, ResumePoint } from "./api.ts"
import { missingAt, outputsOf } from "./balance.ts"
import { sum } from "./counts.ts"
import type { EventOf, LedgerEvent } from "./events.ts"
import { inheritedAccounts } from "./projections/accounts.ts"
import { type RunState, streamsOf } from "./state.ts"
import type { RunPlan } from "./tasks.ts"

const nowhere: ResumePoint = { sharedCursor: null, cursors: [] }

/** The resume point that a run began with. */
export const startingPoint = ({ start, run }: RunState): ResumePoint => (run.restarted ? nowhere : start.inherited)

/** Rule 13: the newest released cursors. A shared one covers every stream, so it replaces their older ones. */
export const resumePoint = (state: RunState): ResumePoint => {
  if (state.run.cursor !== null) return { sharedCursor: state.run.cursor, cursors: [] }
  const before = startingPoint(state)
  const cursors = new Map(before.cursors.map(({ stream, cursor }) => [stream, cursor]))
  for (const { stream, cursor } of streamsOf(state)) if (cursor !== null) cursors.set(stream, cursor)
  return { sharedCursor: before.sharedCursor, cursors: [...cursors].map(([stream, cursor]) => ({ stream, cursor })) }
}

/** A stream's own cursor, or else the shared one. */
export const cursorAt = (point: ResumePoint, stream?: string): string | undefined =>
  point.cursors.find((own) => own.stream === stream)?.cursor ?? point.sharedCursor ?? undefined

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
      rows: 0,
      bytes: 0,
      lagging: 0,
      abandoned: 0,
    }
    totals.set(key, { ...before, ...to(before) })
  }
  for (const total of state.start.inherited.totals)
    change(total.stream, total.output, () => ({ ...total, owed: 0, lagging: 0 }))
  for (const { stream, outputs } of HashMap.values(state.streams)) {
    for (const { output, rows, bytes, lagging, abandoned } of outputs)
      change(stream, output, () => ({ rows, bytes, lagging, abandoned }))
  }
  for (const row of HashMap.values(state.partitions)) {
    if (row.output) change(row.stream, row.task, ({ complete }) => ({ complete: complete + row.complete }))
  }
  for (const account of HashMap.values(state.accounts)) {
    for (const output of outputsOf(account)) {
      change(account.stream, output.task, ({ complete, owed }) =>
        account.released
          ? { owed: owed + (output.detached ? 0 : missingAt(account, output)) }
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
  (run.restarted ? [] : inheritedAccounts(start)).flatMap(({ stream, since, read, tasks }) =>
    tasks.map(({ task }) => ({
      stream,
      output: task,
      tally: { run: start.id, shares: [{ stream, since, records: read }] },
    })),
  )

/** How many records of a stream an output inherited. */
export const inheritedBy = ({ start, run }: RunState, stream: string, output: string): number =>
  run.restarted
    ? 0
    : sum(start.inherited.totals, (total) => (total.stream === stream && total.output === output ? total.owed : 0))

/** The first events of a pipeline's next run. */
export const startRun = (
  plan: RunPlan,
  id: string,
  previous?: RunState,
): readonly [EventOf<"RunStarted">, ...ReadonlyArray<LedgerEvent>] => {
  const inherited = previous
    ? { ...resumePoint(previous), totals: lifetimeTotals(previous) }
    : { ...nowhere, totals: [] }
  const owing = inherited.totals.filter((total) => total.owed > 0).map((total) => total.stream)
  const number = (previous?.start.number ?? 0) + 1
  return [
    { type: "RunStarted", id, pipeline: plan.pipeline, number, tasks: plan.tasks, inherited },
    ...[...new Set([...plan.streams, ...owing])].map((stream): LedgerEvent => ({ type: "StreamAdded", stream })),
  ]
}
