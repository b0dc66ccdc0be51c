import type { ComponentChildren, VNode } from "preact"
import { useLayoutEffect, useRef } from "preact/hooks"
import { figure, printable } from "../../../../domain/text.ts"
import { type Address, go, linkTo, numberIn } from "../data/address.ts"
import { IsWanted, useAnswer } from "../data/answers.ts"
import { everyPage, list, type Rows } from "../data/api.ts"
import { type Run, Scope } from "../data/scope.ts"
import { Badge } from "../parts/condition.tsx"
import { Choice } from "../parts/controls.tsx"
import { Shown } from "../parts/panel.tsx"
import { Checkpoints } from "../run/checkpoints.tsx"
import { Overview } from "../run/overview.tsx"
import { Report } from "../run/report.tsx"
import { Files } from "./files.tsx"
import { Rejects } from "./rejects.tsx"
import { RunStrip } from "./run-strip.tsx"
import { Story } from "./story.tsx"
import { Totals, useEarlierRuns } from "./totals.tsx"

const tabs = ["overview", "runs", "checkpoints", "files", "rejects", "report"] as const
type Tab = (typeof tabs)[number]

const ofOneRun: ReadonlyArray<Tab> = ["overview", "checkpoints", "report"]

interface Props {
  readonly newest: Rows<"pipelines">[number]
  readonly address: Address
  readonly nowMs: number
  /** The server is about to go, so the tabs that are not shown must ask now. */
  readonly isLastChance: boolean
}

export const Pipeline = ({ newest, address, nowMs, isLastChance }: Props): VNode => {
  const [{ pipeline }, { stream }] = [newest, address]
  const tab = tabs.find((name) => name === address.tab) ?? "overview"
  const number = numberIn(address.run) ?? newest.run
  const key = { pipeline, run: number }
  // Only the newest run can change. The start tells it from a run of the same number in another database.
  const version = [newest.startedAt, newest.events, newest.condition]

  const head = useAnswer([pipeline, stream], version, async () => {
    const [[run], totals] = await Promise.all([
      list("story", { pipeline, run: newest.run, stream }),
      list("totals", { pipeline }),
    ])
    return { run, totals }
  })
  const earlier = useEarlierRuns(newest, stream)
  const isNewest = number === newest.run
  const chosen = useAnswer([key, stream], isNewest && version, async () => {
    const [streams, [run]] = await Promise.all([
      everyPage("streams", key),
      isNewest ? [] : list("story", { ...key, stream }),
    ])
    return { streams: streams.map((row) => row.stream), run }
  })

  const tabBar = useRef<HTMLElement>(null)
  // A link that leads to another tab is hidden with its own, and would take the focus with it.
  useLayoutEffect(() => {
    const isLost = document.activeElement?.closest("[hidden]")
    if (isLost) tabBar.current?.querySelector<HTMLElement>("[aria-current=page]")?.focus()
  }, [tab])
  useLayoutEffect(() => {
    scrollTo(0, 0)
  }, [])

  const latest = head.value?.run
  const run = isNewest ? latest : chosen.value && (chosen.value.run ?? latest)
  const rejected =
    latest &&
    earlier.value &&
    earlier.value.rejected + (latest.status === "running" ? latest.rejected : latest.rejectedForGood)
  const streams = [...new Set([...(chosen.value?.streams ?? []), ...(stream === undefined ? [] : [stream])])]

  const ofRun = (panel: (run: Run) => VNode): VNode => (
    <Shown answer={{ ...(isNewest ? head : chosen), value: run }}>{panel}</Shown>
  )
  const ofPipeline = (panel: (run: Run) => VNode): VNode => <Shown answer={{ ...head, value: latest }}>{panel}</Shown>
  const panels: Readonly<Record<Tab, ComponentChildren>> = {
    overview: ofRun((one) => <Overview run={one} />),
    runs: ofPipeline((one) => <Story newest={one} total={earlier.value && earlier.value.runs + 1} />),
    checkpoints: ofRun((one) => <Checkpoints run={one} />),
    files: ofPipeline((one) => <Files newest={one} />),
    rejects: ofPipeline((one) => <Rejects newest={one} run={run ?? one} total={rejected} />),
    report: ofRun((one) => <Report run={one} />),
  }

  return (
    <>
      <header class="title">
        <h2 id="name">{printable(pipeline)}</h2>
        <Badge run={newest} />
        {(streams.length > 1 || stream !== undefined) && (
          <Choice
            label="Stream"
            value={stream}
            options={[["", "All streams"], ...streams.map((name) => [name, name] as const)]}
            onChoose={(name) => go({ stream: name })}
          />
        )}
        <Totals newest={newest} totals={head.value?.totals} earlier={earlier} rejected={rejected} stream={stream} />
      </header>
      <nav ref={tabBar} class="tabs" aria-label="Parts of the pipeline">
        {tabs.map((name) => (
          <a href={linkTo({ tab: name === "overview" ? undefined : name })} aria-current={name === tab && "page"}>
            {name.charAt(0).toUpperCase() + name.slice(1)}
            {name === "rejects" && rejected ? <span class="count">{figure(rejected)}</span> : null}
          </a>
        ))}
      </nav>
      <div hidden={!ofOneRun.includes(tab)}>
        <RunStrip newest={newest} chosen={number} />
      </div>
      {tabs.map((name) => (
        <div key={name} hidden={name !== tab}>
          <IsWanted.Provider value={name === tab || isLastChance}>
            <Scope.Provider value={{ pipeline, stream, nowMs, place: name === tab ? address : {} }}>
              {panels[name]}
            </Scope.Provider>
          </IsWanted.Provider>
        </div>
      ))}
    </>
  )
}
