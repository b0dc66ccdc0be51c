import type { Explanation } from "../../../domain/read/explain/explanation.ts"
import type { RunKey, RunView } from "../../../domain/read/views.ts"
import { everyPage, explain, type Json, list, report } from "./api.ts"
import { durationChart, throughputChart } from "./charts.ts"
import { byId, html, show } from "./dom.ts"
import { checkpointTable, rejectTable, runFigures, skewPanel } from "./panels.ts"
import { treeOf } from "./tree.ts"

const tones: Readonly<Record<Explanation["kind"], string>> = {
  healthy: "",
  finished: "",
  idle: "caution",
  superseded: "caution",
  continued: "",
  "no-cursor": "caution",
  "slow-output": "caution",
  "waiting-for-database": "caution",
  "waiting-for-lock": "alarm",
  "waiting-for-standby": "alarm",
  "awaiting-host": "alarm",
  "stalled-partition": "alarm",
  "dead-process": "alarm",
  failed: "alarm",
}

const skewEveryMs = 3000

/** Asks again only when `version` has changed. A failure is not remembered. */
const remembering = <A>(): ((version: unknown, ask: () => Promise<A>) => Promise<A>) => {
  let last: { version: string; answer: A } | undefined
  return async (version, ask) => {
    const key = JSON.stringify(version)
    const answer = last?.version === key ? last.answer : await ask()
    last = { version: key, answer }
    return answer
  }
}

const detailsOf = (key: RunKey, stream: string | undefined) =>
  Promise.all([
    everyPage("streams", { ...key }),
    everyPage("tasks", { ...key }),
    list("progress", { ...key, stream }),
    list("throughput", { ...key }),
    list("checkpoints", { ...key, descending: true, limit: 120 }),
    list("rejects", { ...key, limit: 50 }),
  ])

const details = remembering<Awaited<ReturnType<typeof detailsOf>>>()
const skews = remembering<Awaited<ReturnType<typeof list<"skew">>>>()
const reports = remembering<string>()

/** Fetches what the page shows of a run, and returns the step that draws it. */
export const loadRun = async (run: Json<RunView>, stream: string | undefined): Promise<() => void> => {
  const key = { pipeline: run.pipeline, run: run.run }
  const [explanation, [streams, tasks, progress, flows, checkpoints, rejects], skew, text] = await Promise.all([
    explain(key),
    details([key, stream, run.events], () => detailsOf(key, stream)),
    skews([key, run.endedAt ?? Math.floor(Date.now() / skewEveryMs)], () => list("skew", key)),
    byId("debug", HTMLDetailsElement).open ? reports([key, run.events], () => report(key)) : "",
  ])

  return () => {
    const untilMs = run.endedAt ? Date.parse(run.endedAt) : Date.now()
    const widthOf = (id: string): number => byId(id, HTMLElement).clientWidth
    const { kind, blocker } = explanation
    const isShown = kind !== "healthy" && (stream === undefined || stream === blocker?.stream)
    const chosen = streams.filter((row) => stream === undefined || row.stream === stream)
    show("name", run.pipeline)
    show("figures", ...runFigures(run, untilMs))
    show("explanation", explanation.text)
    byId("explanation", HTMLElement).className = tones[kind]
    show(
      "streams",
      html("option", {}, "All streams"),
      ...streams.map((row) => new Option(html("span", {}, row.stream).textContent, row.stream)),
    )
    byId("streams", HTMLSelectElement).selectedIndex = 1 + streams.findIndex((row) => row.stream === stream)
    show("tree", treeOf({ streams: chosen, tasks, progress, blocker: isShown ? blocker : null }))
    show("throughput", ...throughputChart(flows, untilMs, widthOf("throughput")))
    show("durations", ...durationChart(checkpoints.toReversed(), untilMs, widthOf("durations")))
    show("skew", ...skew.map(skewPanel))
    show("checkpoints", checkpointTable(checkpoints, untilMs))
    show("rejects", ...rejectTable(rejects, run))
    show("report", new Text(text))
  }
}
