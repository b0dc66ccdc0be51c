import type { ComponentChildren, VNode } from "preact"

interface Props {
  readonly label: string
  readonly most: number
  readonly format: (value: number) => string
  /** With 2, small values stay visible beside a large one. */
  readonly root?: number
  readonly ends: readonly [string, string]
  /** Draws on a square of 100 by 100, which is stretched to fit. `y` places a value. */
  readonly children: (y: (value: number) => number) => ComponentChildren
}

/** Axes from 0 to a round number at or above `most`. */
export const Chart = ({ label, most, format, root = 1, ends, children }: Props): VNode => {
  const unit = 10 ** Math.floor(Math.log10(Math.max(2, most)))
  const ceiling = unit * ([1, 2, 4, 6, 8].find((step) => step * unit >= Math.max(2, most)) ?? 10)
  const y = (value: number): number => Math.round(1000 - 1000 * (value / ceiling) ** (1 / root)) / 10
  const grid = [ceiling, ceiling / 2 ** root, 0]
  return (
    <div class="chart" role="img" aria-label={`${label}, from ${ends.join(" to ")}. The highest is ${format(most)}.`}>
      <div class="scale faint">
        {grid.map((value) => (
          <span>{format(value)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {grid.map((value) => (
          <line x1={0} x2={100} y1={y(value)} y2={y(value)} />
        ))}
        {children(y)}
      </svg>
      <p class="axis faint">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </p>
    </div>
  )
}
