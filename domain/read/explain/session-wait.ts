import type { LockHolder, SessionWait } from "./explanation.ts"
import type { Backend, Signs } from "./signs.ts"
import { patienceMs } from "./silence.ts"

/** Postgres itself takes a wait of this length for worth a deadlock check and a line in its log. */
const noticeableMs = 1000
/** A transaction whose last statement began or ended this recently is getting on. */
const livelyMs = 2000
const maxHolders = 20

/** The moment of a look at the server, and what the log makes of it. */
export interface Occasion {
  readonly nowMs: number
  /** Whether the run has been held up for a while. Its sessions' own waits may be short, since a timeout starts them anew. */
  readonly isOverdue: boolean
  /** The backends at a look just before, which show whether a COPY moves. */
  readonly earlier: ReadonlyArray<Backend>
}

const before = (nowMs: number, ageMs: number | null): Date | null => (ageMs === null ? null : new Date(nowMs - ageMs))

/** Breadth first, so that those in the way come before those that they wait for. */
const holdersOf = (waiter: Backend, { backends }: Signs, nowMs: number): ReadonlyArray<LockHolder> => {
  const byPid = new Map(backends.map((backend) => [backend.pid, backend]))
  const pids = new Set(waiter.blockedBy)
  for (const pid of pids) for (const next of byPid.get(pid)?.blockedBy ?? []) if (next !== waiter.pid) pids.add(next)
  return [...pids].map((pid) => {
    const { user = null, application = null, state = null, transactionMs = null, blockedBy = [] } = byPid.get(pid) ?? {}
    return { pid, user, application, state, transactionSince: before(nowMs, transactionMs), blockedBy }
  })
}

const isMoving = ({ pid, copy, stateMs }: Backend, earlier: Occasion["earlier"]): boolean => {
  const then = earlier.find((other) => other.pid === pid)?.copy
  const hasCopied = !!copy && !!then && (copy.rows > then.rows || copy.bytes > then.bytes)
  return hasCopied || (stateMs ?? Infinity) < livelyMs
}

/** In the order in which they explain a run's wait. One for another of its own sessions is mostly only a consequence. */
const causes = ["other's lock", "standby", "statement", "moving", "own lock", "hidden", "process"] as const

interface Finding {
  readonly cause: (typeof causes)[number]
  readonly wait: SessionWait
}

const findingOf = (backend: Backend, signs: Signs, { nowMs, isOverdue, earlier }: Occasion): Finding | undefined => {
  const { pid, state, waitEvent, transactionMs, stateMs, lock, copy } = backend
  const found = (cause: Finding["cause"], waitsFor: SessionWait["waitsFor"], more?: Partial<SessionWait>): Finding => ({
    cause,
    wait: { pid, waitsFor, since: before(nowMs, stateMs), isMoving: false, lock: null, copy, ...more },
  })

  if (lock && backend.blockedBy.length > 0) {
    const { waitedMs, ...wanted } = lock
    const holders = holdersOf(backend, signs, nowMs)
    const isOwn = holders.every((holder) => signs.own.includes(holder.pid))
    if (!isOverdue && waitedMs < (isOwn ? patienceMs : noticeableMs)) return undefined
    return found(isOwn ? "own lock" : "other's lock", "lock", {
      since: before(nowMs, waitedMs),
      lock: { ...wanted, holders: holders.slice(0, maxHolders) },
    })
  }
  if (state === null || state === "disabled") return found("hidden", "hidden")
  if (waitEvent === "SyncRep") return (stateMs ?? 0) < noticeableMs ? undefined : found("standby", "standby")
  if ((transactionMs ?? 0) < patienceMs) return undefined
  if (isMoving(backend, earlier))
    return found("moving", "statement", { since: before(nowMs, transactionMs), isMoving: true })
  const isServersTurn = state === "active" && waitEvent !== "ClientRead" && waitEvent !== "ClientWrite"
  return isServersTurn ? found("statement", "statement") : found("process", "process")
}

/** The session that says most about why a run waits, if any has waited for long enough. */
export const sessionWaitOf = (signs: Signs, occasion: Occasion): SessionWait | null =>
  signs.backends
    .filter(({ pid }) => signs.own.includes(pid))
    .flatMap((backend) => findingOf(backend, signs, occasion) ?? [])
    .sort((a, b) => causes.indexOf(a.cause) - causes.indexOf(b.cause) || Number(a.wait.since) - Number(b.wait.since))[0]
    ?.wait ?? null
