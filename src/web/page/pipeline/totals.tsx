import type { VNode } from "preact"
import type { EarlierRuns } from "../../../../domain/read/figures.ts"
import { type Answer, useAnswer } from "../data/answers.ts"
import { get, type Rows } from "../data/api.ts"
import { Figures } from "../parts/marks.tsx"
import { Shown } from "../parts/panel.tsx"

/** The history is summed once. After that, each new run adds only those that have closed since. */
export const useEarlierRuns = (
  { pipeline, run, startedAt }: Rows<"pipelines">[number],
  stream: string | undefined,
): Answer<EarlierRuns> =>
  useAnswer<EarlierRuns & { readonly upTo: number }>([pipeline, stream], startedAt, async (last) => {
    const known = last && last.upTo < run ? last : undefined
    const more = await get("earlier", { pipeline, run, stream, fromRun: known?.upTo })
    const sum = (name: keyof EarlierRuns): number => more[name] + (known?.[name] ?? 0)
    return { upTo: run, runs: sum("runs"), died: sum("died"), failed: sum("failed"), rejected: sum("rejected") }
  })

interface Props {
  readonly newest: Rows<"pipelines">[number]
  readonly totals: Rows<"totals"> | undefined
  readonly earlier: Answer<EarlierRuns>
  readonly rejected: number | undefined
  readonly stream: string | undefined
}

/** The pipeline's figures over all its runs. Each output gets every record, so outputs are not added up. */
export const Totals = ({ newest, totals, earlier, rejected = 0, stream }: Props): VNode => {
  const rows = (totals ?? []).filter((row) => stream === undefined || row.stream === stream)
  const outputs = [...new Set(rows.map(({ output }) => output))].sort()
  const ofOutput = (output: string): Parameters<typeof Figures>[0]["of"] =>
    (["complete", "owed", "abandoned"] as const).map((name) => {
      const records = rows.reduce((all, row) => all + (row.output === output ? row[name] : 0), 0)
      return (records > 0 || name === "complete") && [outputs.length > 1 ? `${name} at ${output}` : name, records]
    })
  return (
    <div class="totals">
      <span class="faint">In all</span>
      <Shown answer={{ ...earlier, value: totals && earlier.value }}>
        {({ runs, ...before }) => {
          const died = before.died + Number(newest.condition === "dead-process")
          const failed = before.failed + Number(newest.status === "failed")
          return (
            <Figures
              id="totals"
              of={[
                ["runs", runs + 1],
                died > 0 && ["died", died],
                failed > 0 && ["failed", failed],
                ...(outputs.length > 0 ? outputs.flatMap(ofOutput) : [["complete", 0] as const]),
                ["rejected", rejected],
              ]}
            />
          )
        }}
      </Shown>
    </div>
  )
}
