import assert from "node:assert/strict"
import * as Effect from "effect/Effect"
import { logDiverged } from "../../build/domain/decide/guards/log.js"
import { LedgerError } from "../../build/domain/errors.js"
import { subjectOf } from "../../build/domain/messages/subjects.js"
import { lifetimeTotals } from "../../build/domain/pipeline/inheritance.js"
import { pinsIn } from "../../build/domain/pipeline/pins.js"
import { openRowsOf } from "../../build/domain/state/changes.js"
import { initialState, withRows } from "../../build/domain/state/evolve.js"
import { hasOutline, outlineOf } from "../../build/domain/state/outline.js"
import { checkpointKey, partitionKey } from "../../build/domain/state/state.js"
import { shareKey } from "../../build/domain/tally.js"
import { projectionsIn, readerOf, unreadBy } from "./memory-reading.js"
import { lost, wired } from "./network.js"

const keys = { streams: (row) => row.stream, partitions: partitionKey, accounts: shareKey, checkpoints: checkpointKey }
const noRows = { run: { version: 0 }, streams: [], partitions: [], accounts: [], checkpoints: [] }

const noSigns = { isStandby: false, awaitsConnection: false, own: [], backends: [], pulses: [] }

const merged = (rows, changed) => {
  const all = { run: changed.run }
  for (const [name, key] of Object.entries(keys))
    all[name] =
      changed[name].length === 0
        ? rows[name]
        : [...new Map([...rows[name], ...changed[name]].map((row) => [key(row), row])).values()]
  return all
}

const stateOf = ({ entries, rows }) => withRows(initialState(entries[0].event), rows)

const outlined = (state) => {
  const outline = hasOutline(state) ? outlineOf(state) : state
  const totalsOf = (one) => new Set(lifetimeTotals(one))
  assert.deepEqual(totalsOf(outline), totalsOf(state), "An outline has other totals than its run.")
  return outline
}

const isOf = (item, { stream, task, since, ids }) =>
  item.stream === stream && item.task === task && item.since === since && (ids?.includes(item.id) ?? true)

/**
 * What the migrations' functions do, for one pipeline and in memory. Every operation takes no time, and a transaction
 * is one operation. `onCommit` sees each append before anyone else can.
 */
export const makeMemoryStore = (onCommit) => {
  let data = { runs: [], spool: [], history: [], table: [], projection: undefined }
  /** What the database held before each commit, for a failover to go back to. */
  const past = []
  /** For each run, the lent transaction that has its lock. */
  const locks = new Map()
  let server = 1
  let serial = 0
  const everPruned = []
  const attendants = new Map()

  const isPruned = (id) => data.history.some(({ runs }) => runs?.some((run) => run.id === id))
  const withRun = (id, use) =>
    Effect.suspend(() => {
      const run = data.runs.find((other) => other.id === id)
      if (run) return Effect.succeed(use(run))
      return Effect.fail(
        isPruned(id) ? new LedgerError("RUN_SUPERSEDED", "The run has been pruned.") : logDiverged("the run"),
      )
    })
  const change = (to) => void (data = { ...data, ...to })
  const changeRun = (run, to) => change({ runs: data.runs.map((other) => (other === run ? { ...run, ...to } : other)) })
  const about = (run, subjects) => run.entries.filter(({ subject }) => subjects.includes(subject))

  const fits = (run, { head, unseen }) =>
    run.rows.run.version === head.version && (run.rows.run.stamp ?? 0) === head.stamp && about(run, unseen).length === 0

  const isLocked = (id, own) => locks.has(id) && locks.get(id) !== own && locks.get(id).process.isAlive
  const whenUnlocked = (ids, call, own) =>
    Effect.suspend(() => (ids().some((id) => isLocked(id, own)) ? Effect.delay(whenUnlocked(ids, call, own), 1) : call))

  const append = (commit, alongside) =>
    Effect.map(
      Effect.orElseSucceed(
        withRun(commit.runId, (run) => run),
        () => undefined,
      ),
      (run) => {
        if (!run || !fits(run, commit)) return false
        if (commit.entries.length === 0) return true
        const rows = merged(run.rows, commit.rows)
        changeRun(run, {
          rows,
          entries: [...run.entries, ...commit.entries.map((entry) => ({ ...entry, subject: subjectOf(entry.event) }))],
        })
        const { spooled, unspooled } = commit.payloads
        const isVoid = (item) =>
          rows.run.status !== "running" &&
          item.run === run.number &&
          rows.checkpoints.find(({ checkpoint }) => checkpoint === item.checkpoint).releasedAtMs === null
        const spool = [...data.spool, ...spooled.map((item) => ({ ...item, run: run.number, serial: ++serial }))]
        change({ spool: spool.filter((item) => !isVoid(item) && !unspooled.some((done) => isOf(item, done))) })
        alongside?.(commit)
        onCommit(commit, data.spool)
        return true
      },
    )

  const log = {
    append: (commit) => append(commit),
    load: (id) => withRun(id, stateOf),
    read: (id, afterSeq, limit) =>
      Effect.sync(() => data.runs.find((run) => run.id === id)?.entries.slice(afterSeq, afterSeq + limit) ?? []),
    recall: (id, subjects) => withRun(id, (run) => about(run, subjects)),
    continuation: ({ id, number, continues }) =>
      Effect.sync(
        () =>
          data.runs.findLast(
            (run) => run.number > number && run.entries[0].event.continues?.id === (continues?.id ?? id),
          )?.id,
      ),
  }

  const released = ({ rows }) => rows.checkpoints.filter(({ releasedAtMs }) => releasedAtMs !== null)
  const pipeline = {
    history: Effect.sync(() => data.history),
    note: (event, atMs) => Effect.sync(() => change({ history: [...data.history, { ...event, atMs }] })),
    newestReleased: Effect.sync(() =>
      data.runs.flatMap((run) => released(run).map(({ checkpoint }) => ({ run: run.number, checkpoint }))).at(-1),
    ),
    isMidway: Effect.succeed(false),
    pinManifest: () => Effect.void,
    spooled: Effect.sync(() => {
      const groups = new Map()
      for (const { stream, task, records, bytes } of data.spool) {
        const before = groups.get(`${stream} ${task}`) ?? { records: 0, bytes: 0 }
        groups.set(`${stream} ${task}`, {
          stream,
          task,
          records: before.records + records,
          bytes: before.bytes + bytes,
        })
      }
      return [...groups.values()]
    }),
    adoptSpool: ({ stream, task, since }) =>
      Effect.sync(() =>
        change({
          spool: data.spool.map((item) =>
            item.stream === stream && item.task === task ? { ...item, since, id: `#${item.serial}` } : item,
          ),
        }),
      ),
    holdings: Effect.sync(() =>
      data.runs.map((run) => {
        const lanes = released(run).map(({ stream }) => stream ?? "")
        return {
          ...run.rows.run,
          id: run.id,
          run: run.number,
          events: run.entries.length,
          rejects: 0,
          cursors: lanes,
          receipts: lanes,
          unreadBy: unreadBy(data.projection, run),
        }
      }),
    ),
    remove: (ids) =>
      Effect.sync(() => {
        everPruned.push(...ids)
        change({ runs: data.runs.filter(({ id }) => !ids.includes(id)) })
      }),
    disowned: Effect.succeed([]),
    stagingTables: Effect.succeed([]),
  }

  const isAttended = (id) => Effect.sync(() => [...(attendants.get(id) ?? [])].some(({ isAlive }) => isAlive))
  const own = {
    ...log,
    isAttended,
    pipeline: () => pipeline,
    view: () => Effect.sync(() => [...pinsIn(data.history).values()]),
    lockPipeline: () => Effect.sync(() => data.runs.at(-1)?.id),
    lockRun: (runId) => Effect.sync(() => data.runs.some(({ id }) => id === runId)),
    hasStarted: (_, runId) => Effect.sync(() => isPruned(runId) || data.runs.some(({ id }) => id === runId)),
    evict: () => Effect.void,
    createRun: ({ id, number }) =>
      Effect.sync(() => change({ runs: [...data.runs, { id, number, pipeline: "p", entries: [], rows: noRows }] })),
    clearRows: (id) => withRun(id, (run) => changeRun(run, { rows: noRows })),
    putRows: (id, rows) => withRun(id, (run) => changeRun(run, { rows: merged(run.rows, rows) })),
    openRows: (runId) =>
      Effect.sync(() => {
        const run = data.runs.find(({ id }) => id === runId)
        return run && { ...openRowsOf(stateOf(run)), accounts: [] }
      }),
    openAccounts: (id, after) => withRun(id, (run) => (after ? [] : openRowsOf(stateOf(run)).accounts)),
    released: (id, numbers) => withRun(id, (run) => released(run).filter((row) => numbers.includes(row.checkpoint))),
    releasedBeyond: (id, last) => withRun(id, (run) => released(run).filter((row) => row.checkpoint > last)),
  }

  const atomically = (use) =>
    Effect.flatMap(Effect.context(), (services) => {
      const before = data
      const exit = Effect.runSyncExitWith(services)(use(own))
      if (exit._tag === "Failure") data = before
      return exit
    })

  const findRuns = ({ run }) =>
    Effect.sync(() =>
      run === "newest" ? data.runs.slice(-1) : data.runs.filter(({ number }) => number === (run ?? number)),
    )

  /** One commit, as a failover sees it. */
  const committing = (call) =>
    Effect.suspend(() => {
      const before = data
      return Effect.ensuring(
        call,
        Effect.sync(() => data !== before && past.push(before)),
      )
    })

  /** A transaction that holds the run's lock from its append on, and shows nothing until it commits. */
  const lend = (process, wire, use) =>
    Effect.suspend(() => {
      const loan = { process, server, rows: [] }
      const remote = (call) => wire(Effect.suspend(() => (loan.server === server ? call : lost)))
      const stage = (commit) =>
        Effect.suspend(() => {
          if (loan.server !== server) return lost
          const run = data.runs.find(({ id }) => id === commit.runId)
          locks.set(commit.runId, loan)
          loan.staged = run && fits(run, commit) ? commit : undefined
          return Effect.succeed(loan.staged !== undefined)
        })
      const unlock = Effect.sync(() => locks.forEach((holder, id) => holder === loan && locks.delete(id)))
      const commit = Effect.suspend(() => append(loan.staged, () => change({ table: [...data.table, ...loan.rows] })))
      const lent = {
        transaction: { insert: (rows) => Effect.sync(() => loan.rows.push(...rows)) },
        takeBack: Effect.succeed({
          ...wired(log, remote),
          append: (one) => remote(whenUnlocked(() => [one.runId], stage(one), loan)),
        }),
        commit: remote(Effect.andThen(committing(commit), unlock)),
      }
      return Effect.ensuring(use(lent), unlock)
    })

  const reader = readerOf(() => data)
  const projectionsFor = projectionsIn({ data: () => data, server: () => server, change, committing })

  return {
    data: () => data,
    /** The ids of the runs that have been pruned, also if a failover has undone that. */
    everPruned,
    /** Goes on with a copy that lacks the last few commits, and says how many. Open transactions end with the old server. */
    failOver: (commits) => {
      const undone = commits > 0 ? past.splice(-commits) : []
      data = undone[0] ?? data
      locks.clear()
      server++
      return undone.length
    },
    /** The store as one process reaches it. Every call that would cross the network goes through `wire`. */
    connect: (process, wire) => {
      const remote = {
        ...log,
        append: (one) => whenUnlocked(() => [one.runId], committing(append(one))),
        transaction: (_, use) => whenUnlocked(() => [...locks.keys()], committing(atomically(use))),
        snapshot: atomically,
        findRuns,
        loggedRuns: findRuns,
        earlierWith: ({ number, continues }, subject) =>
          Effect.sync(
            () =>
              data.runs.findLast(
                (run) => run.number >= continues.run && run.number < number && about(run, [subject]).length > 0,
              )?.id,
          ),
        openAmong: () =>
          Effect.sync(() => new Set(data.runs.filter(({ rows }) => rows.run.status === "running").map(({ id }) => id))),
        appendAll: (appends) =>
          Effect.map(
            committing(
              Effect.forEach(appends, (one) =>
                Effect.suspend(() => (isLocked(one.runId) ? Effect.succeed(false) : append(one))),
              ),
            ),
            (answers) => new Set(answers.flatMap((isAppended, place) => (isAppended ? appends[place].runId : []))),
          ),
        spool: ({ number }) =>
          Effect.sync(() =>
            data.spool
              .filter(({ run }) => run < number)
              .sort((a, b) => a.run - b.run || a.checkpoint - b.checkpoint || a.serial - b.serial),
          ),
      }
      return Object.assign(wired(remote, wire), {
        reader: wired(reader, wire),
        projections: projectionsFor(process, wire),
        lend: (_, use) => lend(process, wire, use),
        within: (transaction) =>
          Effect.succeed({
            log: { ...log, append: (commit) => append(commit, transaction.alongside) },
            server: "the server",
          }),
        attend: (id) => Effect.sync(() => void attendants.set(id, [...(attendants.get(id) ?? []), process])),
        leave: (id) => Effect.sync(() => void attendants.get(id).splice(attendants.get(id).indexOf(process), 1)),
        signsOf: (ids) =>
          Effect.map(
            Effect.forEach(ids, isAttended),
            (all) => new Map(ids.map((id, at) => [id, { ...noSigns, isAttended: all[at] }])),
          ),
        outline: (id) => withRun(id, (run) => outlined(stateOf(run))),
        slicesOf: () => Effect.succeed(null),
        slotsOf: () => Effect.succeed([]),
        putPulse: () => Effect.void,
        putSample: () => Effect.void,
      })
    },
  }
}
