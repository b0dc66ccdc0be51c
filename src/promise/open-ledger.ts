import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import * as Scope from "effect/Scope"
import type { LedgerOptions, StartOptions, WithRunOptions } from "../../domain/api.ts"
import { invalidArgument } from "../../domain/errors.ts"
import { ledgerLayer } from "../layer.ts"
import { Ledger as LedgerService } from "../ledger/ledger.ts"
import { withoutBody } from "../ledger/opening.ts"
import type * as Effects from "../ledger/run.ts"
import { warningsOnly } from "../logger.ts"
import { type Bridge, bridgeOn, calling } from "./bridge.ts"
import type { Ledger, Partition, Run } from "./types.ts"

type Body<A> = (run: Run) => A | PromiseLike<A>

const partitionOf = ({ promised }: Bridge, partition: Effects.Partition): Partition => ({
  record: promised(partition.record),
  end: promised(partition.end),
  stateOf: promised(partition.stateOf),
})

const runOf = (bridge: Bridge, run: Effects.Run): Run => {
  const { promised, abortable, writing } = bridge
  return {
    id: run.id,
    pipeline: run.pipeline,
    number: run.number,
    hosts: run.hosts,
    host: run.host,
    deadlines: run.deadlines,
    cursor: run.cursor,
    position: promised(run.position),
    commit: promised((step, write) =>
      run.commit(step, typeof write === "function" ? (transaction) => writing(() => write(transaction)) : write),
    ),
    streams: run.streams,
    spool: promised(run.spool),
    inherited: run.inherited,
    manifest: promised(run.manifest),
    restart: promised(run.restart),
    addStream: promised(run.addStream),
    read: promised(run.read),
    checkpoint: promised(run.checkpoint),
    markTail: promised(run.markTail),
    task: (name, partition) => partitionOf(bridge, run.task(name, partition)),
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
    leave: promised(run.leave),
  }
}

const withRunOn =
  (bridge: Bridge, ledger: LedgerService["Service"]) =>
  async <A>(pipeline: string, ...rest: [body: Body<A>] | [options: WithRunOptions, body: Body<A>]): Promise<A> => {
    const [given = {}, body] = rest.length === 1 ? [undefined, ...rest] : rest
    if (typeof body !== "function" || !Predicate.isObject(given)) throw withoutBody()
    const { signal, ...options }: WithRunOptions = given
    if (signal !== undefined && !(signal instanceof AbortSignal))
      throw invalidArgument("`signal` must be an AbortSignal.")
    return bridge.abortable(
      ledger.withRun(pipeline, options, (run) => calling(() => body(runOf(bridge, run)))),
      signal,
    )
  }

/** Opens the ledger, and creates or upgrades its schema if need be. */
export const openLedger = async (options: LedgerOptions = {}): Promise<Ledger> => {
  const scope = Scope.makeUnsafe()
  const closing = Effect.runSync(Effect.cached(Scope.close(scope, Exit.void)))
  const services = await Effect.runPromise(
    Effect.onError(Layer.buildWithScope(Layer.provideMerge(ledgerLayer(options), warningsOnly), scope), () => closing),
  )
  const ledger = Context.get(services, LedgerService)
  const bridge = bridgeOn(services)
  const { promised } = bridge
  const handle = Effect.map((run: Effects.Run) => runOf(bridge, run))
  return {
    startRun: promised((pipeline: string, run?: StartOptions) => handle(ledger.startRun(pipeline, run))),
    withRun: withRunOn(bridge, ledger),
    joinRun: promised((pipeline, run, as) => handle(ledger.joinRun(pipeline, run, as))),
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
    close: promised(() => closing),
  }
}
