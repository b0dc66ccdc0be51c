import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Predicate from "effect/Predicate"
import * as Scope from "effect/Scope"
import type { LedgerOptions, StartOptions, WithRunOptions } from "../../domain/api.ts"
import type { Database } from "../../infra/database/database.ts"
import { undo } from "../file-books/undo.ts"
import { ledgerLayer } from "../layer.ts"
import { Ledger as LedgerService } from "../ledger/ledger.ts"
import { withoutBody } from "../ledger/opening.ts"
import type * as Effects from "../ledger/run.ts"
import { warningsOnly } from "../logger.ts"
import { Writing } from "../pipeline/context.ts"
import { withOptionWords } from "../pipeline/options.ts"
import { runPipeline } from "../pipeline/run-pipeline.ts"
import { type Bridge, bridgeOn, calling } from "./bridge.ts"
import { checkSignal, projectOn, subscribeOn } from "./reading.ts"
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
    get id() {
      return run.id
    },
    pipeline: run.pipeline,
    get number() {
      return run.number
    },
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

const loadOn =
  (bridge: Bridge, services: Context.Context<LedgerService | Database>): Ledger["load"] =>
  async (given) => {
    const { signal, ...options } = { ...given }
    checkSignal(signal)
    // The pipeline checks that these are a source and destinations.
    const loading = Effect.provideService(
      runPipeline(options as Parameters<typeof runPipeline>[0]),
      Writing,
      bridge.writing,
    )
    return bridge.abortable(Effect.provide(loading, services), signal)
  }

const withRunOn =
  (bridge: Bridge, ledger: LedgerService["Service"]) =>
  async <A>(pipeline: string, ...rest: [body: Body<A>] | [options: WithRunOptions, body: Body<A>]): Promise<A> => {
    const [given = {}, body] = rest.length === 1 ? [undefined, ...rest] : rest
    if (typeof body !== "function" || !Predicate.isObject(given)) throw withoutBody()
    const { signal, ...options }: WithRunOptions = given
    checkSignal(signal)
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
    load: loadOn(bridge, services),
    undo: promised((given) => Effect.provide(withOptionWords(undo(given)), services)),
    joinRun: promised((pipeline, run, as) => handle(ledger.joinRun(pipeline, run, as))),
    pin: promised(ledger.pin),
    unpin: promised(ledger.unpin),
    prune: promised(ledger.prune),
    subscribe: subscribeOn(bridge, ledger),
    project: projectOn(bridge, ledger),
    projections: promised(ledger.projections),
    dropProjection: promised(ledger.dropProjection),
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
    transitions: promised(ledger.transitions),
    batches: promised(ledger.batches),
    checkpoints: promised(ledger.checkpoints),
    outstanding: promised(ledger.outstanding),
    receipts: promised(ledger.receipts),
    rejects: promised(ledger.rejects),
    files: promised(ledger.files),
    objects: promised(ledger.objects),
    hosts: promised(ledger.hosts),
    buckets: promised(ledger.buckets),
    pins: promised(ledger.pins),
    history: promised(ledger.history),
    close: promised(() => closing),
  }
}
