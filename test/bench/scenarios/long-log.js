import { openLedger } from "../../../dist/src/index.js"
import { atLeast, atMost, printRatio, whole } from "../figures.js"
import { append, repeated } from "../long-runs.js"
import { loadledger } from "../programs.js"

const runWith = async (db, events) => {
  const ledger = await openLedger({ db })
  const run = await ledger.startRun("orders", {
    streams: ["orders"],
    tasks: { insert: { reaches: "complete", partitions: 4 } },
  })
  await append(run, events)
  return { db, ledger, run }
}

/** Whether queries and appends cost more in a run of a million events than in one of a thousand. */
export default async (bench) => {
  const sizes = { short: 1000, long: bench.scaled(1_000_000) }
  const sides = {}
  for (const [name, events] of Object.entries(sizes)) {
    await bench.query(bench.server.url, `create database ${name}_log`)
    sides[name] = await runWith(bench.server.url.replace(/postgres$/, `${name}_log`), events)
  }
  console.log(`  ${whole(sizes.long)} events against ${whole(sizes.short)}`)
  const compare = async (label, measure, target) => {
    const { short, long } = await bench.interleave({
      short: () => measure(sides.short),
      long: () => measure(sides.long),
    })
    printRatio(label, long, short, target)
  }

  await compare("rate of appends, 1 producer", ({ run }) => append(run, 400, { atOnce: 1 }), atLeast(0.8))
  for (const { run } of Object.values(sides))
    await Promise.all([run.read("orders", 100), run.checkpoint({ stream: "orders" })])
  for (const command of ["status", "report", "explain"])
    await compare(
      `time of loadledger ${command}`,
      async ({ db }) => (await loadledger(command, "orders", "--db", db)).seconds,
      atMost(2),
    )
  await compare("time of the call runs", ({ ledger }) => repeated(() => ledger.runs()), atMost(2))
  for (const call of ["report", "explain"])
    await compare(`time of the call ${call}`, ({ ledger }) => repeated(() => ledger[call]("orders")), atMost(2))

  for (const [name, { ledger }] of Object.entries(sides)) {
    await ledger.close()
    await bench.query(bench.server.url, `drop database ${name}_log with (force)`)
  }
}
