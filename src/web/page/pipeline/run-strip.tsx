import type { VNode } from "preact"
import { linkTo } from "../data/address.ts"
import { useAnswer } from "../data/answers.ts"
import { list, type Rows } from "../data/api.ts"
import { Badge, type Conditioned } from "../parts/condition.tsx"

const mostRuns = 6

interface Props {
  readonly newest: Rows<"pipelines">[number]
  readonly chosen: number
}

/** The last few runs, each with how it ended. The newest has no number in its link, so the page follows on from it. */
export const RunStrip = ({ newest, chosen }: Props): VNode => {
  const { pipeline } = newest
  const { value: recent = [] } = useAnswer(pipeline, newest.startedAt, () =>
    list("story", { pipeline, limit: mostRuns + 1 }),
  )
  const runs = [newest, ...recent.filter(({ run }) => run < newest.run)]
  const shown = runs.slice(0, mostRuns)
  const linkOf = (run: number, known?: Conditioned): VNode => (
    <a key={run} href={linkTo({ run: run === newest.run ? undefined : run })} aria-current={run === chosen}>
      Run {run} {known && <Badge run={known} />}
    </a>
  )
  return (
    <nav class="strip" aria-label="Recent runs">
      {shown.map((row) => linkOf(row.run, row))}
      {!shown.some(({ run }) => run === chosen) && linkOf(chosen)}
      {runs.length > mostRuns && <a href={linkTo({ tab: "runs" })}>All runs…</a>}
    </nav>
  )
}
