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

interface Question {
  readonly subject: string
  readonly version: string
  readonly beat: number
}

interface Memory<A> {
  answer: Answer<A>
  asked?: Question
  /** The last question that was answered, and the last time at which that answer was the current one. */
  known?: Question & { readonly answer: Answer<A>; currentAtMs: number }
}

/**
 * Asks when the subject changes, and again when the version does, but never twice at once about one subject. The last
 * value stays until the next has come, so that nothing jumps or loses the focus in between. `ask` gets it if it is of
 * the same subject.
 */
export const useAnswer = <A>(about: unknown, asOf: unknown, ask: (last: A | undefined) => Promise<A>): Answer<A> => {
  const [beat, isWanted] = [useContext(Beat), useContext(IsWanted)]
  const memory = useRef<Memory<A>>({ answer: { value: undefined, atMs: serverNow() } }).current
  const [, redraw] = useReducer((turn: number, _: void) => turn + 1, 0)
  const question: Question = { subject: JSON.stringify(about), version: JSON.stringify(asOf), beat }
  const known = memory.known?.subject === question.subject ? memory.known : undefined
  if (known?.version === question.version) {
    known.currentAtMs = serverNow()
    Object.assign(memory, { answer: known.answer, asked: question })
  }

  // Other effects wait for the next frame, and a hidden tab has none.
  useLayoutEffect(() => {
    const { asked, answer } = memory
    const isOutdated = asked?.version !== question.version || (answer.failure !== undefined && asked.beat !== beat)
    if (!isWanted || (asked?.subject === question.subject && (answer.askedAtMs !== undefined || !isOutdated))) return
    const [last, atMs] = [known?.answer.value, memory.known?.currentAtMs ?? answer.atMs]
    memory.asked = question
    memory.answer = { ...answer, atMs, askedAtMs: serverNow() }
    const settle = (next: Answer<A>): void => {
      underWay.delete(asking)
      if (memory.asked !== question) return
      memory.answer = next
      if (next.failure === undefined) memory.known = { ...question, answer: next, currentAtMs: next.atMs }
      redraw()
    }
    const asking: Promise<void> = ask(last).then(
      (value) => settle({ value, atMs: serverNow() }),
      ({ message }: Error) => settle({ value: last, atMs, failure: message }),
    )
    underWay.add(asking)
  })
  return memory.answer
}
