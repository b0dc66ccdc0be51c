import { parseArgs } from "node:util"
import { simulate } from "./simulate.js"

const text = { type: "string" }
const { values } = parseArgs({ options: { seed: text, from: text, seeds: text, minutes: text } })

if (Object.values(values).some((value) => !(Number(value) >= 0))) throw new Error("Each flag takes a number.")

if (values.seed !== undefined) {
  simulate(Number(values.seed), (line) => console.log(JSON.stringify(line)))
} else {
  const from = Number(values.from ?? Math.floor(Math.random() * 2 ** 30))
  const seeds = Number(values.seeds ?? (values.minutes ? Infinity : 1000))
  const untilMs = Date.now() + 60_000 * Number(values.minutes ?? Infinity)
  let [seed, events, failures] = [from, 0, 0]
  for (; seed < from + seeds && Date.now() < untilMs; seed++) {
    try {
      events += simulate(seed).length
    } catch (error) {
      failures++
      console.log(`npm run simulate -- --seed ${seed}: ${error.message.split("\n")[0]}`)
    }
    if ((seed + 1 - from) % 5000 === 0) console.log(`${seed + 1 - from} seeds so far`)
  }
  console.log(`Seeds ${from} to ${seed - 1}: ${events} events, ${failures} failures.`)
  process.exitCode = Number(failures > 0)
}
