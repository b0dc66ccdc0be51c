import type { VNode } from "preact"
import { useContext } from "preact/hooks"
import { useAnswer } from "../data/answers.ts"
import { get } from "../data/api.ts"
import { type Run, Scope } from "../data/scope.ts"
import { Note } from "../parts/marks.tsx"
import { Panel, Scrolling } from "../parts/panel.tsx"
import { withLines } from "../parts/text.tsx"

export const Report = ({ run: { pipeline, run, events } }: { readonly run: Run }): VNode => (
  <Panel
    id="report"
    title={`Debug report of run ${run}`}
    controls={useContext(Scope).stream !== undefined && <Note>It covers all streams.</Note>}
    answer={useAnswer([pipeline, run], events, () => get("report", { pipeline, run }))}
  >
    {({ report }) => (
      <Scrolling label="The debug report">
        <pre>{withLines(report)}</pre>
      </Scrolling>
    )}
  </Panel>
)
