import { createContext } from "preact"
import { useContext, useLayoutEffect, useReducer, useRef } from "preact/hooks"
import { serverNow } from "./api.ts"

/** What the server last said to a question, and how far that can be trusted. */
export interface Answer<A> {
  readonly value: A | undefined
  /** When the value was last known to be right. */
  readonly atMs: number
  /** Since when a newer one has been waited for. */
  readonly askedAtMs?: number | undefined
  readonly failure?: string | undefined
}

/** Counts the answers to the page's one poll. What has failed is asked again at the next. */
export const Beat = createContext(0)

/** False within a tab that is not shown, which asks nothing. */
export const IsWanted = createContext(true)

/** The pipelines and a run's explanation may take two seconds. */
const patienceMs = 5000

/** Why an answer is stale, if it is. */
export const troubleOf = ({ failure, askedAtMs }: Answer<unknown>): string | undefined =>
  failure ?? (askedAtMs !== undefined && serverNow() - askedAtMs > patienceMs ? "No answer has come yet." : undefined)

const underWay = new Set<Promise<unknown>>()

/** Unlike a timer, a message is not put off in a hidden tab. */
const afterRendering = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = resolve
    port2.postMessage(null)
  })

/** Resolves when every question is answered, also those that the answers have led to. */
export const allAnswered = async (): Promise<void> => {
  do {
    await Promise.all(underWay)
    await afterRendering()
  } while (underWay.size > 0)
}

interface Memory<A> {
  answer: Answer<A>
  /** What `answer.value` is about. */
  subject?: string
  /** The question that was last put, with its version. */
  asked?: { readonly subject: string; readonly version: string; readonly beat: number }
}

/**
 * Asks when `subject` changes, and again when `version` does, but never twice at once about one subject. The last value
 * stays until the next has come, so that nothing jumps or loses the focus in between.
 */
export const useAnswer = <A>(about: unknown, asOf: unknown, ask: () => Promise<A>): Answer<A> => {
  const [beat, isWanted] = [useContext(Beat), useContext(IsWanted)]
  const memory = useRef<Memory<A>>({ answer: { value: undefined, atMs: serverNow() } }).current
  const [, redraw] = useReducer((turn: number, _: void) => turn + 1, 0)
  const [subject, version] = [JSON.stringify(about), JSON.stringify(asOf)]

  // Other effects wait for the next frame, and a hidden tab has none.
  useLayoutEffect(() => {
    const { asked, answer } = memory
    const isOutdated = asked?.version !== version || (answer.failure !== undefined && asked.beat !== beat)
    if (!isWanted || (asked?.subject === subject && (answer.askedAtMs !== undefined || !isOutdated))) return
    const [question, nowMs] = [{ subject, version, beat }, serverNow()]
    memory.asked = question
    memory.answer = { ...answer, askedAtMs: nowMs, atMs: answer.failure === undefined ? nowMs : answer.atMs }
    const settle = (next: Answer<A>): void => {
      underWay.delete(asking)
      if (memory.asked !== question) return
      Object.assign(memory, { answer: next, subject })
      redraw()
    }
    const asking: Promise<void> = ask().then(
      (value) => settle({ value, atMs: serverNow() }),
      ({ message }: Error) =>
        settle({
          value: memory.subject === subject ? answer.value : undefined,
          atMs: memory.answer.atMs,
          failure: message,
        }),
    )
    underWay.add(asking)
  })
  return memory.answer
}
