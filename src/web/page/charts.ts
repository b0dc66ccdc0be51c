import type { Flow } from "../../../domain/read/figures.ts"
import { percentilesOf } from "../../../domain/read/percentiles.ts"
import type { CheckpointView } from "../../../domain/read/views.ts"
import { counted, latency } from "../../../domain/text.ts"
import type { Json } from "./api.ts"
import { dot, html, legend, note, svg } from "./dom.ts"

const [height, top, bottom, left] = [150, 8, 20, 56]

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 })

export const timeOf = (at: string | number): string => new Date(at).toLocaleTimeString("en-GB")

interface Frame {
  x(share: number): number
  y(value: number): number
  draw(label: string, ends: readonly [string, string], ...marks: ReadonlyArray<SVGElement>): SVGElement
}

/** Axes from 0 to a round number at or above `most`. With a `root` of 2, small values stay visible beside a large one. */
const frameOf = (width: number, most: number, format: (value: number) => string, root = 1): Frame => {
  const unit = 10 ** Math.floor(Math.log10(Math.max(2, most)))
  const ceiling = unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= Math.max(2, most)) ?? 10)
  const y = (value: number): number =>
    Math.round(height - bottom - (height - top - bottom) * (value / ceiling) ** (1 / root))
  const grid = [0, ceiling / 2 ** root, ceiling].flatMap((value) => [
    svg("line", { x1: left, x2: width, y1: y(value), y2: y(value) }),
    svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, format(value)),
  ])
  return {
    y,
    x: (share) => left + share * (width - left - 4),
    draw: (label, [first, last], ...marks) =>
      svg(
        "svg",
        { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
        ...grid,
        svg("text", { x: left, y: height - 4 }, first),
        svg("text", { x: width, y: height - 4, "text-anchor": "end" }, last),
        ...marks,
      ),
  }
}

const hues = ["read", "complete", "unaligned", "staged", "processed"]
const maxIdleStretches = 120

/** An open run's lines go on to the present, so that a stall shows as a fall to 0. */
export const throughputChart = (flows: ReadonlyArray<Flow>, untilMs: number, width: number): ReadonlyArray<Element> => {
  const [first, last] = [flows[0], flows.at(-1)]
  if (!first || !last) return [note("Nothing has been read yet.")]
  const { fromMs, lastsMs } = first
  const stretches =
    (last.fromMs - fromMs) / lastsMs +
    1 +
    Math.min(maxIdleStretches, Math.max(0, Math.floor((untilMs - last.fromMs) / lastsMs) - 1))
  const series = [null, ...new Set(flows.flatMap(({ task }) => task ?? []).sort())].map((task, index) => {
    const records = new Map(flows.filter((flow) => flow.task === task).map((flow) => [flow.fromMs, flow.records]))
    const rates = Array.from(
      { length: stretches },
      (_, stretch) => (1000 * (records.get(fromMs + stretch * lastsMs) ?? 0)) / lastsMs,
    )
    return { name: task === null ? "read" : `completed by ${task}`, hue: hues[index % hues.length] ?? "", rates }
  })
  const { x, y, draw } = frameOf(width, Math.max(...series.flatMap(({ rates }) => rates)), (rate) =>
    compact.format(rate),
  )
  const lines = series.map(({ hue, rates }) => {
    const points = (rates.length > 1 ? rates : [...rates, ...rates]).map(
      (rate, index, all) => `${x(index / (all.length - 1)).toFixed(1)},${y(rate)}`,
    )
    return svg("polyline", { class: hue, points: points.join(" ") })
  })
  return [
    draw("Records a second over time", [timeOf(fromMs), timeOf(fromMs + stretches * lastsMs)], ...lines),
    legend(...series.map(({ hue, name }) => dot(hue, name))),
  ]
}

/** A pending checkpoint's bar grows while it waits. */
export const waitedMs = ({ durationMs, markedAt }: Json<CheckpointView>, untilMs: number): number =>
  durationMs ?? Math.max(0, untilMs - Date.parse(markedAt))

export const durationChart = (
  checkpoints: ReadonlyArray<Json<CheckpointView>>,
  untilMs: number,
  width: number,
): ReadonlyArray<Element> => {
  if (checkpoints.length === 0) return [note("No checkpoint has been marked yet.")]
  const { x, y, draw } = frameOf(width, Math.max(...checkpoints.map((row) => waitedMs(row, untilMs))), latency, 2)
  const slot = (x(1) - x(0)) / checkpoints.length
  const bars = checkpoints.map((row, index) => {
    const [ms, kind] = [waitedMs(row, untilMs), row.alignment ?? row.status]
    const tall = Math.max(2, y(0) - y(ms))
    const wide = Math.min(24, slot * 0.8)
    return svg(
      "rect",
      { class: kind, x: x(0) + (index + 0.5) * slot - wide / 2, y: y(0) - tall, width: wide, height: tall },
      svg("title", {}, `Checkpoint ${row.checkpoint}: ${latency(ms)}, ${kind}, ${counted(row.records, "record")}`),
    )
  })
  const { p50, p95, p99 } = percentilesOf(checkpoints.flatMap(({ durationMs }) => durationMs ?? []))
  const percentiles = Object.entries({ p50, p95, p99 }).flatMap(([name, ms]) =>
    ms === null ? [] : `${name} ${latency(ms)}`,
  )
  return [
    draw(
      "The duration of each checkpoint",
      [`#${checkpoints[0]?.checkpoint}`, `#${checkpoints.at(-1)?.checkpoint}`],
      ...bars,
    ),
    legend(dot("aligned"), dot("unaligned"), dot("pending"), html("span", {}, percentiles.join(", "))),
  ]
}
