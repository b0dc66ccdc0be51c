import { Backlog, type Step } from "./backlog.ts"
import { LineSplitter } from "./lines.ts"
import type { Protocol } from "./protocol.ts"

export interface StepLimits {
  readonly rows: number
  readonly bytes: number
  /** How long a state may wait for others to share its checkpoint. */
  readonly afterMs: number
}

const overdue = Symbol("overdue")

/** Waits for a promise, but not past a deadline. Unlike a race with one long timer, it leaves nothing behind. */
const by = <A>(deadlineMs: number | undefined, promise: Promise<A>): Promise<A | typeof overdue> =>
  deadlineMs === undefined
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
  let deadlineMs: number | undefined

  const isFull = (share = 1): boolean => backlog.bytes >= limits.bytes * share || backlog.records >= limits.rows * share
  function* relieve(): Generator<Step<Schema, Meta>> {
    deadlineMs = undefined
    yield* backlog.takeCovered()
    if (isFull(0.75)) yield backlog.takeRest(false)
  }

  try {
    protocol.begin?.(backlog)
    for (let reading = blocks.next(); ; ) {
      const next = await by(deadlineMs, reading)
      if (next !== overdue) {
        for (const line of splitter.lines(next.done ? undefined : next.value)) {
          const more = protocol.read(line, backlog)
          if (more) while (!(await more.next()).done) if (isFull()) yield* relieve()
          if (isFull()) yield* relieve()
        }
        if (next.done) break
      }
      if (backlog.hasStates) deadlineMs ??= performance.now() + limits.afterMs
      if (next === overdue || performance.now() >= (deadlineMs ?? Infinity)) yield* relieve()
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
