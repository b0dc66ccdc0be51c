import { atMost, printRatio } from "../figures.js"
import { pathOf, runProgram } from "../programs.js"

const timeOf =
  (...args) =>
  async () => {
    let seconds = 0
    for (let times = 0; times < 10; times++) seconds += (await runProgram(process.execPath, args)).seconds
    return seconds
  }

/** The time to print the help, against that of an empty script. */
export default async (bench) => {
  const { help, empty } = await bench.interleave({
    help: timeOf(pathOf("../../dist/src/bin.js"), "--help"),
    empty: timeOf("--eval", ""),
  })
  printRatio("time of --help against an empty script", help, empty, atMost(2))
}
