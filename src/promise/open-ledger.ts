import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import type { LedgerOptions } from "../../domain/api.ts"
import { ledgerLayer } from "../layer.ts"
import { Ledger as LedgerService } from "../ledger/ledger.ts"
import type * as Effects from "../ledger/run.ts"
import type { Abort, Ledger, Partition, Run } from "./types.ts"

const promised =
  <Args extends ReadonlyArray<unknown>, A>(call: (...args: Args) => Effect.Effect<A, unknown>) =>
  (...args: Args): Promise<A> =>
    Effect.runPromise(Effect.suspend(() => call(...args)))

const abortable = async <A>(wait: Effect.Effect<A, unknown>, abort: Abort | undefined): Promise<A> => {
  const signal = abort instanceof AbortSignal ? abort : abort?.signal
  signal?.throwIfAborted()
  return Effect.runPromise(wait, { signal }).catch((error: unknown) => {
    throw signal?.aborted ? signal.reason : error
  })
}

const partitionOf = (partition: Effects.Partition): Partition => ({
  record: promised(partition.record),
  end: promised(partition.end),
  stateOf: promised(partition.stateOf),
})

const runOf = (run: Effects.Run): Run => ({
  id: run.id,
  pipeline: run.pipeline,
  number: run.number,
  hosts: run.hosts,
  host: run.host,
  deadlines: run.deadlines,
  cursor: run.cursor,
  streams: run.streams,
  spool: promised(run.spool),
  inherited: run.inherited,
  manifest: promised(run.manifest),
  restart: promised(run.restart),
  addStream: promised(run.addStream),
  read: promised(run.read),
  checkpoint: promised(run.checkpoint),
  markTail: promised(run.markTail),
  task: (name, partition) => partitionOf(run.task(name, partition)),
  released: (checkpoint, abort) => abortable(run.released(checkpoint), abort),
  flush: promised(run.flush),
  overdue: (step, after, abort) => abortable(run.overdue(step, after), abort),
  park: promised(run.park),
  sample: promised(run.sample),
  detach: promised(run.detach),
  endStream: promised(run.endStream),
  ensureOpen: promised(run.ensureOpen),
  finish: promised(run.finish),
  fail: promised(run.fail),
  report: promised(run.report),
  explain: promised(run.explain),
})

/** Opens the ledger, and creates or upgrades its schema if need be. */
export const openLedger = async (options: LedgerOptions = {}): Promise<Ledger> => {
  const scope = Scope.makeUnsafe()
  const closing = Effect.runSync(Effect.cached(Scope.close(scope, Exit.void)))
  const services = await Effect.runPromise(
    Effect.onError(Layer.buildWithScope(ledgerLayer(options), scope), () => closing),
  )
  const ledger = Context.get(services, LedgerService)
  return {
    startRun: (pipeline, run) => Effect.runPromise(Effect.map(ledger.startRun<string>(pipeline, run), runOf)),
    joinRun: (pipeline, run, as) => Effect.runPromise(Effect.map(ledger.joinRun(pipeline, run, as), runOf)),
    pin: promised(ledger.pin),
    unpin: promised(ledger.unpin),
    prune: promised(ledger.prune),
    skew: promised(ledger.skew),
    report: promised(ledger.report),
    explain: promised(ledger.explain),
    resumePoint: promised(ledger.resumePoint),
    totals: promised(ledger.totals),
    verify: promised(ledger.verify),
    rebuild: promised(ledger.rebuild),
    runs: promised(ledger.runs),
    events: promised(ledger.events),
    streams: promised(ledger.streams),
    tasks: promised(ledger.tasks),
    partitions: promised(ledger.partitions),
    checkpoints: promised(ledger.checkpoints),
    outstanding: promised(ledger.outstanding),
    receipts: promised(ledger.receipts),
    rejects: promised(ledger.rejects),
    objects: promised(ledger.objects),
    hosts: promised(ledger.hosts),
    buckets: promised(ledger.buckets),
    pins: promised(ledger.pins),
    history: promised(ledger.history),
    close: () => Effect.runPromise(closing),
  }
}
