import { type ComponentChildren, createContext, type VNode } from "preact"
import { useContext } from "preact/hooks"
import { printable } from "../../../../domain/text.ts"
import { type Answer, troubleOf } from "../data/answers.ts"
import { serverNow } from "../data/api.ts"
import { Note } from "./marks.tsx"
import { ageOf } from "./text.tsx"

/** `stale` while the bar at the top says so of the whole page, and `ended` once the server has gone with its command. */
export const PageState = createContext<"live" | "stale" | "ended">("live")

interface Answered<A> {
  readonly answer: Answer<A>
  readonly children: (value: A) => ComponentChildren
}

/** Shows an answer. One that could not be renewed is greyed, and says how old it is. */
export const Shown = <A,>({ answer, children }: Answered<A>): VNode => {
  const [page, trouble, { value, atMs }] = [useContext(PageState), troubleOf(answer), answer]
  const age = value === undefined ? "" : `These figures are ${ageOf(serverNow() - atMs)} old. `
  const notice =
    page === "ended"
      ? "The load has ended, and its server with it. To see more, run: loadledger serve"
      : age + (page === "stale" && age ? "" : printable(trouble ?? ""))
  return (
    <>
      {trouble && <p class="notice caution">{notice}</p>}
      {value === undefined ? (
        !trouble && <Note>Loading…</Note>
      ) : (
        <div class={trouble ? "shown stale" : "shown"}>{children(value)}</div>
      )}
    </>
  )
}

interface PanelProps<A> extends Answered<A> {
  readonly id: string
  readonly title: string
  /** Beside the title. They stay while the answer is away, and so keep the focus. */
  readonly controls?: ComponentChildren
}

export const Panel = <A,>({ id, title, controls, ...answered }: PanelProps<A>): VNode => (
  <section id={id} class="card" aria-labelledby={`${id}-title`}>
    <header>
      <h3 id={`${id}-title`}>{title}</h3>
      {controls}
    </header>
    <Shown {...answered} />
  </section>
)

/** What may scroll has to take the focus, or a keyboard could not scroll it. */
export const Scrolling = ({
  label,
  children,
}: {
  readonly label: string
  readonly children: ComponentChildren
}): VNode => (
  <div class="scroll" role="group" aria-label={label} tabIndex={0}>
    {children}
  </div>
)
