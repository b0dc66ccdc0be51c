import { everyPage, list, searchOf } from "./api.ts"
import { timeOf } from "./charts.ts"
import { byId, dot, html, show } from "./dom.ts"
import { pipelineList } from "./panels.ts"
import { loadRun } from "./run-panel.ts"
import { states } from "./tree.ts"

const pollEveryMs = 1000

const [search, runChoice, streamChoice] = [
  byId("search", HTMLInputElement),
  byId("runs", HTMLSelectElement),
  byId("streams", HTMLSelectElement),
]

/** What is chosen is in the address, so that it can be passed on. Without a run, the page follows the newest. */
const chosen = (name: "pipeline" | "run" | "stream"): string | undefined =>
  new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined

let turn = 0

const refresh = async (isCurrent: () => boolean): Promise<void> => {
  const pipelines = (await everyPage("pipelines", {})).toSorted(
    (a, b) => Number(b.status === "running") - Number(a.status === "running") || b.startedAt.localeCompare(a.startedAt),
  )
  if (!isCurrent()) return
  const pipeline = chosen("pipeline") ?? pipelines[0]?.pipeline
  const wanted = search.value.toLowerCase()
  show(
    "pipelines",
    ...pipelineList(
      pipelines.filter((row) => row.pipeline.toLowerCase().includes(wanted)),
      pipeline,
    ),
  )
  byId("nothing", HTMLElement).hidden = pipeline !== undefined
  if (pipeline === undefined) return
  if (chosen("pipeline") === undefined) history.replaceState(null, "", `#${searchOf({ pipeline })}`)

  const [runs, [run]] = await Promise.all([
    list("runs", { pipeline, descending: true }),
    list("runs", { pipeline, run: chosen("run") ?? "newest" }),
  ])
  if (!run) {
    byId("run", HTMLElement).hidden = true
    throw new Error("The ledger has no such pipeline or run. It may have been pruned.")
  }
  const draw = await loadRun(run, chosen("stream"))
  if (!isCurrent()) return
  byId("run", HTMLElement).hidden = false
  const options = [...runs, ...(runs.some((row) => row.run === run.run) ? [] : [run])].map((row, index) =>
    html(
      "option",
      { value: index === 0 ? "" : row.run },
      `Run ${row.run}, ${row.status}, ${new Date(row.startedAt).toLocaleDateString("en-CA")} ${timeOf(row.startedAt)}`,
    ),
  )
  show("runs", ...options)
  runChoice.value = run.run === runs[0]?.run ? "" : String(run.run)
  draw()
  document.title = `${byId("name", HTMLElement).textContent} - loadledger`
}

/** Each call takes over from the one before, whose answers may be about what is no longer chosen. */
const poll = async (): Promise<void> => {
  const own = ++turn
  const isCurrent = (): boolean => own === turn
  while (isCurrent()) {
    const trouble = document.hidden
      ? ""
      : await refresh(isCurrent).then(
          () => "",
          (error: Error) => error.message,
        )
    if (isCurrent()) show("trouble", ...(trouble ? [trouble] : []))
    await new Promise((resolve) => setTimeout(resolve, pollEveryMs))
  }
}

const restart = (): void => void poll()

runChoice.addEventListener("change", () => {
  location.hash = searchOf({ pipeline: chosen("pipeline"), run: runChoice.value || undefined })
})
streamChoice.addEventListener("change", () => {
  location.hash = searchOf({
    pipeline: chosen("pipeline"),
    run: chosen("run"),
    stream: streamChoice.selectedIndex > 0 ? streamChoice.value : undefined,
  })
})
search.addEventListener("input", restart)
byId("debug", HTMLDetailsElement).addEventListener("toggle", restart)
addEventListener("hashchange", restart)
document.addEventListener("visibilitychange", restart)
show("states", ...states.toReversed().map((state) => html("li", {}, dot(state))))
restart()
