import { counted, duration, printable, quoted } from "../../text.ts"
import type { CopyProgress, LockHolder, LockWait, SessionWait } from "./explanation.ts"
import { firstFew } from "./sentences.ts"

const grant = "Ask as a role that has pg_read_all_stats to see"

const lasted = (since: Date | null, nowMs: number): string => duration(Math.max(0, nowMs - Number(since ?? nowMs)))

const holderName = (holder: LockHolder, nowMs: number): string => {
  const { user, application, state, transactionSince } = holder
  const facts = [
    user !== null && `user ${quoted(user)}`,
    application && `application ${quoted(application)}`,
    state,
    transactionSince && `its transaction is ${lasted(transactionSince, nowMs)} old`,
  ].filter(Boolean)
  return facts.length > 0 ? `${processName(holder)} (${facts.join(", ")})` : processName(holder)
}

/** A wait for a row shows as one for the transaction that has it. */
const lockName = ({ type, mode, table }: LockWait): string => {
  if (type === "advisory") return `an advisory lock (${mode})`
  if (type === "transactionid" || type === "tuple" || type === "spectoken")
    return table === null
      ? "another transaction to end, which has the same key, row or name"
      : `a row of ${printable(table)} that another transaction has changed or locked`
  return table === null ? `a lock of type ${type} (${mode})` : `a lock on ${printable(table)} (${mode})`
}

/** The holders that wait for nobody, and so hold up all the others. In a deadlock there are none. */
export const rootsOf = ({ holders }: LockWait): ReadonlyArray<LockHolder> =>
  holders.filter(({ blockedBy }) => blockedBy.length === 0)

export const processName = ({ pid }: LockHolder): string =>
  pid === 0 ? "a prepared transaction (see pg_prepared_xacts)" : `process ${pid}`

const lockSentences = (pid: number, lock: LockWait, nowMs: number): ReadonlyArray<string> => {
  const { holders } = lock
  const named = (some: ReadonlyArray<LockHolder>): string => firstFew(some, (holder) => holderName(holder, nowMs))
  const [queued, roots] = [holders.filter(({ blockedBy }) => blockedBy.length > 0), rootsOf(lock)]
  const who =
    queued.length > 0 && roots.length > 0
      ? `It is queued behind ${named(queued)}, and the queue is held up by ${named(roots)}.`
      : `It is held up by ${named(holders)}.`
  const isHidden = holders.some((one) => one.pid !== 0 && one.state === null)
  return [
    `Its session ${pid} needs ${lockName(lock)}.`,
    who,
    ...(isHidden
      ? [`This role may not see what that process is doing. ${grant} its state and the age of its transaction.`]
      : []),
  ]
}

const copyName = ({ table, rows }: CopyProgress): string =>
  `COPY${table === null ? "" : ` into ${printable(table)}`} has taken ${counted(rows, "row")}`

/** What a session of the run waits for. */
export const sessionSentences = (
  { pid, waitsFor, since, isMoving, lock, copy }: SessionWait,
  nowMs: number,
): ReadonlyArray<string> => {
  if (lock) return lockSentences(pid, lock, nowMs)
  const [session, time] = [`Its session ${pid}`, lasted(since, nowMs)]
  if (waitsFor === "standby")
    return [
      `${session} has committed, and has waited ${time} for a synchronous standby to confirm it. See pg_stat_replication.`,
    ]
  if (waitsFor === "hidden")
    return [`${session} is in a transaction, and this role may not see what it is doing. ${grant} that.`]
  if (waitsFor === "process")
    return [`${session} is in a transaction, in which Postgres has waited ${time} for the loader.`]
  if (isMoving)
    return [
      `${session} has been in one transaction for ${time}, and is making progress: ${copy ? `its ${copyName(copy)} so far` : "it runs one statement after another"}.`,
    ]
  return [
    `${session} has been running one statement for ${time}. ${copy ? `That ${copyName(copy)}, and stands still` : "Postgres cannot say how far it has got"}.`,
  ]
}

export const standbySentence =
  "This server is a standby, so it cannot see whether the run is alive, or what it waits for."

export const connectionSentence =
  "It waits for a connection, since its process has all of its own in use. Ask what holds up that process's other runs."
