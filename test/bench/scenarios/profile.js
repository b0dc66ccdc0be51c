import { readFileSync } from "node:fs"
import { join } from "node:path"
import { atMost, printFigure } from "../figures.js"
import { filling, ordersFile } from "../orders.js"
import { pathOf, runProgram } from "../programs.js"

/** A sample goes to the part that the innermost of its frames belongs to. */
const parts = {
  "finding fields": /formats\/(csv|json\/json-|field-reader)|rows\/row-builder/,
  "checking and writing values": /build\/infra\/tables\/(copy|inferred)\//,
  "reading, splitting and hashing": /build\/infra\/(storage\/input|formats\/split)/,
  "the ledger, in Node": /build\/(domain\/(?!rows)|src\/ledger\/|infra\/ledger\/)/,
  "sending to Postgres": /node:net|node_modules\/pg/,
  "collecting garbage": /garbage collector/,
  waiting: /\(idle\)/,
}
const rest = "starting, and all else"

const partsOf = ({ nodes, samples, timeDeltas }) => {
  const partOf = new Map()
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const visit = ({ id, callFrame, children = [] }, outer) => {
    partOf.set(
      id,
      Object.keys(parts).find((name) => parts[name].test(callFrame.url || callFrame.functionName)) ?? outer,
    )
    for (const child of children) visit(byId.get(child), partOf.get(id))
  }
  visit(nodes[0], rest)
  const ms = Object.fromEntries([...Object.keys(parts), rest].map((name) => [name, 0]))
  for (const [index, id] of samples.entries()) ms[partOf.get(id)] += timeDeltas[index] / 1000
  return ms
}

/** Where the main thread of a default load spends its time, and the ledger's share of the whole. */
export default async (bench) => {
  const rows = bench.scaled(1_000_000)
  const profiled = (file) => async (db) => {
    await bench.query(db, "alter database bench set track_functions = 'pl'")
    const flags = ["--cpu-prof", "--cpu-prof-dir", bench.folder, "--cpu-prof-name", "load.cpuprofile"]
    const { seconds } = await filling(bench, db, rows, () =>
      runProgram(process.execPath, [...flags, pathOf("library-load.js"), db, file]),
    )
    const [{ ms }] = await bench.query(
      db,
      "select sum(self_time) as ms from pg_stat_user_functions where schemaname = 'loadledger'",
    )
    const own = partsOf(JSON.parse(readFileSync(join(bench.folder, "load.cpuprofile"), "utf8")))
    return { ...own, "the ledger, in Postgres": ms, whole: 1000 * seconds }
  }
  const files = { csv: await ordersFile(bench, "csv", rows), jsonl: await ordersFile(bench, "jsonl", rows) }
  for (const [format, rounds] of Object.entries(
    await bench.interleave({ csv: profiled(files.csv), jsonl: profiled(files.jsonl) }, 3),
  )) {
    console.log(`  ${format}`)
    for (const name of Object.keys(rounds[0]))
      printFigure(
        name,
        rounds.map((round) => round[name]),
        "ms",
      )
    const shares = rounds.map(
      (round) => (1000 * (round["the ledger, in Node"] + round["the ledger, in Postgres"])) / round.whole,
    )
    printFigure("the ledger's share", shares, "‰", atMost(30))
  }
}
