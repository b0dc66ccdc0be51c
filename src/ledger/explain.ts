import { setTimeout as sleep } from "node:timers/promises"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { LedgerError } from "../../domain/errors.ts"
import type { EventStore, RunAddress, Stored } from "../../domain/ports/event-store.ts"
import { explain, looksNeeded } from "../../domain/read/explain/explain.ts"
import type { Explanation } from "../../domain/read/explain/explanation.ts"
import type { Signs } from "../../domain/read/explain/signs.ts"
import { debugReport } from "../../domain/read/report.ts"
import { sliceLines } from "../../domain/read/slices.ts"
import type { SlotFigures } from "../../domain/read/slot.ts"
import type { RunKey, RunView, ViewFilter } from "../../domain/read/views.ts"
import type { RunState } from "../../domain/state/state.ts"

/** Node's timer, since the server's time passes whatever a test's clock says. */
const untilNextLook = Effect.promise((signal) => sleep(300, undefined, { signal }))

const keyOf = ({ pipeline, run }: RunKey): string => `${run} ${pipeline}`

type Slots = ReadonlyMap<string, SlotFigures>

const slotsIn = (store: EventStore, pipeline: string | undefined): Stored<Slots> =>
  Effect.map(store.slotsOf(pipeline), (all) => new Map(all.map((one) => [keyOf(one), one.slot])))

/**
 * Explains runs, looking at the server again for as long as some are in doubt. It asks for the signs first: a process
 * that closed its run and left in between would otherwise pass for dead.
 */
const explainAll = Effect.fnUntraced(function* (
  store: EventStore,
  runIds: ReadonlyArray<string>,
  slots: Slots,
): Effect.fn.Return<ReadonlyMap<string, Explanation>, LedgerError> {
  const explanations = new Map<string, Explanation>()
  let first: ReadonlyMap<string, Signs> | undefined
  for (let [looks, inDoubt] = [1, runIds]; inDoubt.length > 0; looks++) {
    if (first) yield* untilNextLook
    const all = yield* store.signsOf(inDoubt)
    inDoubt = []
    for (const [id, signs] of all) {
      const [state, nowMs] = [yield* store.outline(id), yield* Clock.currentTimeMillis]
      const slot = slots.get(keyOf({ pipeline: state.start.pipeline, run: state.start.number }))
      const explanation = explain(state, { ...signs, nowMs, slot, earlier: first?.get(id)?.backends })
      explanations.set(id, explanation)
      if (looks < looksNeeded(explanation)) inDoubt = [...inDoubt, id]
    }
    first ??= all
  }
  return explanations
})

export const explainRun = (store: EventStore, { id, pipeline }: RunAddress): Stored<Explanation> =>
  slotsIn(store, pipeline).pipe(
    Effect.flatMap((slots) => explainAll(store, [id], slots)),
    Effect.flatMap((all) => Effect.orDie(Effect.fromNullishOr(all.get(id)))),
  )

/** A run, with the explanation of its condition if it is open. */
export interface ExplainedRun {
  readonly run: RunView
  readonly explanation: Explanation | undefined
}

/** Runs with their conditions. One that closes meanwhile is read again, so that no status contradicts its condition. */
export const explainedRuns = Effect.fnUntraced(function* (
  store: EventStore,
  filter: ViewFilter,
): Effect.fn.Return<ReadonlyArray<ExplainedRun>, LedgerError> {
  const rows = yield* store.view("runs", filter)
  const open = rows.filter(({ status }) => status === "running").map(({ pipeline, run }) => ({ pipeline, run }))
  const ids = (yield* Effect.forEach(open, (key) => store.findRuns(key))).flat().map(({ id }) => id)
  const slots = yield* slotsIn(store, filter.pipeline)
  const byRun = new Map([...(yield* explainAll(store, ids, slots)).values()].map((one) => [keyOf(one), one]))
  const explained: Array<ExplainedRun> = []
  for (const row of rows) {
    const { pipeline, run, status } = row
    const [explanation, slot] = [byRun.get(keyOf(row)), slots.get(keyOf(row)) ?? null]
    if (explanation?.status === "running")
      explained.push({ run: { ...row, condition: explanation.kind, slot }, explanation })
    else
      for (const closed of status === "running" ? yield* store.view("runs", { pipeline, run }) : [row])
        if (closed.status !== "running")
          explained.push({ run: { ...closed, condition: closed.status, slot }, explanation: undefined })
  }
  return explained
})

/** The debug report of a run as it stands, with its slices if it has any. */
export const reportOn = (store: EventStore, state: RunState): Stored<string> =>
  Effect.map(store.slicesOf(state.start.id), (slices) =>
    [...(slices ? sliceLines(slices) : []), debugReport(state)].join("\n"),
  )
