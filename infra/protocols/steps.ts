import { Backlog, type Step } from "./backlog.ts"
import { LineSplitter } from "./lines.ts"
import type { Protocol } from "./protocol.ts"

export interface StepLimits {
  readonly rows: number
  readonly bytes: number
  /** How long a state may wait for others to share its checkpoint. */
  readonly afterMs: number
}

/** Records without a state after them go on after so many times `afterMs`, so that the ledger knows of them. */
const restFactor = 10

const overdue = Symbol("overdue")

/** Waits for a promise, but not past a deadline. Unlike a race with one long timer, it leaves nothing behind. */
const by = <A>(deadlineMs: number, promise: Promise<A>): Promise<A | typeof overdue> =>
  deadlineMs === Infinity
    ? promise
    : new Promise((resolve, reject) => {
        const timer = setTimeout(resolve, deadlineMs - performance.now(), overdue)
        promise.then(resolve, reject).finally(() => clearTimeout(timer))
      })

/**
 * Reads messages and yields what to emit and mark. If the input or the protocol fails, the states before the failure
 * are yielded first, and the records after them never are.
 */
export async function* stepsOf<Schema, Meta>(
  input: AsyncIterable<Buffer>,
  protocol: Protocol<Schema, Meta>,
  limits: StepLimits,
): AsyncGenerator<Step<Schema, Meta>, void, undefined> {
  const backlog = new Backlog<Schema, Meta>()
  const splitter = new LineSplitter("the input")
  const blocks = input[Symbol.asyncIterator]()
  let [statesDueMs, restDueMs] = [Infinity, Infinity]

  const isFull = (share = 1): boolean => backlog.bytes >= limits.bytes * share || backlog.records >= limits.rows * share
  function* relieve(): Generator<Step<Schema, Meta>> {
    const isRestDue = performance.now() >= restDueMs
    statesDueMs = Infinity
    yield* backlog.takeCovered()
    if (isFull(0.75) || isRestDue) yield backlog.takeRest(false)
    if (backlog.records === 0) restDueMs = Infinity
  }

  try {
    protocol.begin?.(backlog)
    for (let reading = blocks.next(); ; ) {
      const next = await by(Math.min(statesDueMs, restDueMs), reading)
      if (next !== overdue) {
        for (const line of splitter.lines(next.done ? undefined : next.value)) {
          const more = protocol.read(line, backlog)
          if (more) while (!(await more.next()).done) if (isFull()) yield* relieve()
          if (isFull()) yield* relieve()
        }
        if (next.done) break
      }
      const nowMs = performance.now()
      if (backlog.hasStates) statesDueMs = Math.min(statesDueMs, nowMs + limits.afterMs)
      if (backlog.records > 0) restDueMs = Math.min(restDueMs, nowMs + restFactor * limits.afterMs)
      if (next === overdue || nowMs >= Math.min(statesDueMs, restDueMs)) yield* relieve()
      if (next !== overdue) reading = blocks.next()
    }
    protocol.end()
  } catch (error) {
    yield* backlog.takeCovered()
    throw error
  }
  yield* backlog.takeCovered()
  yield backlog.takeRest(true)
}
