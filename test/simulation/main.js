import { parseArgs } from "node:util"
import { findBinaries } from "../support/postgres-server.js"
import { kindOf, kinds, needsPostgres, simulate } from "./simulate.js"

const text = { type: "string" }
const { kind: only, ...values } = parseArgs({
  options: { seed: text, from: text, seeds: text, minutes: text, kind: { ...text, multiple: true, default: kinds } },
}).values

if (Object.values(values).some((value) => !/^\d+(\.\d+)?$/.test(value)))
  throw new Error("Each flag but --kind takes a number.")
if (only.some((kind) => !kinds.includes(kind))) throw new Error(`The kinds are: ${kinds.join(", ")}.`)

let server
const postgres = () => (server ??= import("./postgres.js").then(({ startServer }) => startServer()))
const figure = (number) => number.toLocaleString("en-US")

const playRange = async () => {
  // Refusals are many, and their stacks take time. `--seed` has them.
  Error.stackTraceLimit = 0
  const from = Number(values.from ?? Math.floor(Math.random() * 2 ** 30))
  const most = Number(values.seeds ?? (values.minutes ? Infinity : 10_000))
  const untilMs = Date.now() + 60_000 * Number(values.minutes ?? Infinity)
  const played = findBinaries() ? only : only.filter((kind) => !needsPostgres(kind))
  if (played.length < only.length) console.log("The seeds that need Postgres are left out, since it is not installed.")
  const books = new Map(played.map((kind) => [kind, { seeds: 0, ms: 0, counts: {} }]))
  let [seed, seeds, failures] = [from, 0, 0]
  for (; seeds < most && played.length > 0 && Date.now() < untilMs; seed++) {
    const [book, startMs] = [books.get(kindOf(seed)), performance.now()]
    if (!book) continue
    try {
      await simulate(seed, book.counts, { postgres })
    } catch (error) {
      failures++
      console.log(`npm run simulate -- --seed ${seed}: ${kindOf(seed)}: ${error.message.split("\n")[0]}`)
    }
    book.seeds++
    book.ms += performance.now() - startMs
    if (++seeds % 50_000 === 0) console.log(`${figure(seeds)} seeds so far`)
  }
  for (const [kind, book] of books) {
    if (book.seeds === 0) continue
    const counts = Object.keys(book.counts)
      .toSorted()
      .map((what) => `${figure(book.counts[what])} ${what}`)
    console.log(
      `${kind}: ${[`${figure(book.seeds)} seeds`, `${figure(Math.round(book.ms))} ms`, ...counts].join(", ")}`,
    )
  }
  console.log(`Seeds ${from} to ${seed - 1}: ${seeds} played, ${failures} failures.`)
  process.exitCode = Number(failures > 0 || seeds === 0)
}

try {
  if (values.seed === undefined) await playRange()
  else await simulate(Number(values.seed), {}, { trace: (line) => console.log(JSON.stringify(line)), postgres })
} finally {
  await server?.then(({ stop }) => stop())
}
