import { spawn } from "node:child_process"
import { once } from "node:events"
import { readFileSync } from "node:fs"
import { openLedger } from "../../../dist/src/index.js"
import { atMost, printRatio, whole } from "../figures.js"
import { append, repeated } from "../long-runs.js"
import { loadledger, pathOf } from "../programs.js"

const pipelines = ["a", "b", "c", "d", "e"]

/** History of three kinds: pipelines with many runs, a run with a long log, and an overwrite that has yet to publish. */
const historyIn = async (db, { runs, checkpoints, unpublished }) => {
  const ledger = await openLedger({ db })
  const runOften = async (pipeline) => {
    for (let at = 0; at < runs / pipelines.length; at++)
      await ledger.withRun(pipeline, (run) =>
        run.commit({ stream: "s", from: run.cursor("s"), cursor: String(at), records: 1 }, () => {}),
      )
  }
  await Promise.all(pipelines.map(runOften))
  const start = (pipeline, tasks) => ledger.startRun(pipeline, { streams: ["orders"], tasks })
  await append(await start("long", { insert: { reaches: "complete", partitions: 4 } }), 4 * checkpoints)
  const overwrite = await start("overwrite", {
    copy: { reaches: "persisted", partitions: 4 },
    publish: { reaches: "complete", after: "copy" },
  })
  await append(overwrite, 4 * unpublished, { task: "copy", state: "persisted" })
  await ledger.close()
  return { db, ledger: await openLedger({ db }) }
}

/** Starts a server, and times its first scrape and the hundred after it. */
const scraped = async (db) => {
  const server = spawn(process.execPath, [
    pathOf("../../dist/src/bin.js"),
    "serve",
    "--port",
    "0",
    "--json",
    "--db",
    db,
  ])
  try {
    const { url } = JSON.parse((await once(server.stdout, "data"))[0])
    const scrape = async () => {
      const response = await fetch(`${url}metrics`)
      if (!response.ok) throw new Error(await response.text())
      return response.text()
    }
    await (await fetch(`${url}healthz`)).text()
    const startedAtMs = performance.now()
    await scrape()
    const [first, later] = [performance.now() - startedAtMs, await repeated(scrape)]
    const status = process.platform === "linux" ? readFileSync(`/proc/${server.pid}/status`, "utf8") : ""
    return { first, later, memory: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) }
  } finally {
    server.kill()
  }
}

/** Whether watching costs more with a hundred times the history. */
export default async (bench) => {
  const short = { runs: bench.scaled(100), checkpoints: bench.scaled(1000), unpublished: bench.scaled(200) }
  const long = Object.fromEntries(Object.entries(short).map(([name, size]) => [name, 100 * size]))
  const sides = {}
  for (const [name, size] of Object.entries({ short, long })) {
    await bench.query(bench.server.url, `create database ${name}_history`)
    sides[name] = await historyIn(bench.server.url.replace(/postgres$/, `${name}_history`), size)
  }
  console.log(
    `  ${whole(long.runs)} runs, one of ${whole(long.checkpoints)} checkpoints, and ${whole(long.unpublished)} unpublished`,
  )

  /** `labels` names the figures of a measurement that are to be compared. One in a list has no target. */
  const compare = async (measure, labels) => {
    const { short: less, long: more } = await bench.interleave({
      short: () => measure(sides.short),
      long: () => measure(sides.long),
    })
    for (const [key, label] of Object.entries(labels)) {
      const of = (rounds) => rounds.map((round) => round[key])
      printRatio(String(label), of(more), of(less), Array.isArray(label) ? undefined : atMost(2))
    }
  }

  for (const args of [["status"], ["status", "a", "--last", "10"], ["explain", "overwrite"], ["report", "overwrite"]])
    await compare(({ db }) => loadledger(...args, "--db", db), {
      seconds: `time of ${args.join(" ")}`,
      peakMegabytes: `memory of ${args.join(" ")}`,
    })
  for (const pipeline of ["long", "overwrite"])
    await compare(({ db }) => loadledger("verify", pipeline, "--db", db), {
      peakMegabytes: `memory of verify ${pipeline}`,
    })
  const calls = {
    "runs, newest": (ledger) => ledger.runs({ run: "newest" }),
    "explain of the overwrite": (ledger) => ledger.explain("overwrite"),
    "report of the overwrite": (ledger) => ledger.report("overwrite"),
  }
  for (const [name, call] of Object.entries(calls))
    await compare(async ({ ledger }) => ({ ms: await repeated(() => call(ledger)) }), {
      ms: `time of the call ${name}`,
    })
  await compare(({ db }) => scraped(db), {
    later: "time of /metrics",
    first: ["time of a server's first /metrics"],
    memory: "memory of a server of /metrics",
  })

  for (const [name, { ledger }] of Object.entries(sides)) {
    await ledger.close()
    await bench.query(bench.server.url, `drop database ${name}_history with (force)`)
  }
}
