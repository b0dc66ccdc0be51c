export const median = (figures) => {
  const sorted = figures.toSorted((a, b) => a - b)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}

export const whole = (figure) => Math.round(figure).toLocaleString("en-US")

const times = (ratio) => `${ratio.toFixed(2)}×`

const print = (label, figures, format, unit, target) => {
  const range = `(${format(Math.min(...figures))} to ${format(Math.max(...figures))})`
  const verdict = target ? `  target ${target.text}: ${target.isMet(median(figures)) ? "met" : "MISSED"}` : ""
  console.log(`  ${label.padEnd(44)}${format(median(figures)).padStart(10)} ${unit.padEnd(9)}${range}${verdict}`)
}

export const atLeast = (bound) => ({ text: `at least ${bound}`, isMet: (figure) => figure >= bound })
export const atMost = (bound) => ({ text: `at most ${bound}`, isMet: (figure) => figure <= bound })

/** The median of the rounds, and their range. */
export const printFigure = (label, figures, unit, target) => print(label, figures, whole, unit, target)

/** A ratio is taken within each round, where both sides met the same machine. */
export const printRatio = (label, ours, theirs, target) => {
  const ratios = ours.map((figure, round) => figure / theirs[round])
  print(label, ratios, times, "", target)
}
