import type { VNode } from "preact"
import { counted, figure, printable } from "../../../../domain/text.ts"
import { isAlive, type Run } from "../data/scope.ts"
import { Cursor, LongText, timeOf } from "../parts/text.tsx"

interface Props {
  readonly run: Run
}

/** Where a run took up the work. */
export const Beginning = ({ run: { run, restarted, resumedFrom, inheritedCursors } }: Props): VNode => {
  if (inheritedCursors === 0) return <>{`Began at the start${run > 1 ? ", with no cursor to resume from" : ""}.`}</>
  if (restarted) return <>Forgot where earlier runs had got to, and began again.</>
  const more = inheritedCursors - resumedFrom.length
  return (
    <>
      Resumed after{" "}
      {resumedFrom.map(({ of, cursor }, index) => (
        <>
          {index > 0 && ", "}
          <b>
            <Cursor cursor={cursor} />
          </b>
          {of !== null && inheritedCursors > 1 && ` in ${printable(of)}`}
        </>
      ))}
      {more > 0 && ` and ${counted(more, "more cursor")}`}.
    </>
  )
}

const fateOf = ({ status, condition, wasAlive, lastHeardMs }: Run): string => {
  const at = timeOf(lastHeardMs)
  if (condition === "dead-process" || wasAlive === false) return `Its process died, and was last heard at ${at}.`
  if (status === "continued") return `Rolled over into the next run at ${at}.`
  if (status !== "superseded") return `${status === "failed" ? "Failed" : "Finished"} at ${at}.`
  return `The next run took over${wasAlive ? " while it was alive" : ""}. It was last heard at ${at}.`
}

const legacyOf = ({ read, unreleased, rejectedForGood }: Run): string => {
  const rejected = rejectedForGood > 0 ? ` (${figure(rejectedForGood)} rejected)` : ""
  if (unreleased === 0) return read === 0 ? "It read nothing." : `It saw ${counted(read, "record")} through${rejected}.`
  return `Of ${counted(read, "record")} it saw ${figure(read - unreleased)} through${rejected}, and left ${figure(unreleased)} to be read again.`
}

/** How a run ended, and what it left. */
export const End = ({ run }: Props): VNode => {
  if (isAlive(run))
    return <>{`It has read ${counted(run.read, "record")}, and seen ${figure(run.read - run.unreleased)} through.`}</>
  return (
    <>
      {fateOf(run)} {legacyOf(run)}
      {run.error !== null && (
        <span class="reason">
          <LongText text={run.error} />
        </span>
      )}
    </>
  )
}
