import { execFileSync } from "node:child_process"
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import { postgresTables } from "../../dist/src/destinations.js"
import { ledgerLayer, loadFiles, mapStage, runLoader } from "../../dist/src/effect.js"
import { openLedger } from "../../dist/src/index.js"
import { startPostgres } from "../support/postgres-server.js"

// Prints the dump of a small ledger. A release that changes what is stored adds one to ledgers/, and keeps the others.

const server = await startPostgres()
const folder = realpathSync(mkdtempSync(join(tmpdir(), "loadledger-")))
const ledger = await openLedger({ db: server.url })
const attempt = (effect) =>
  Effect.runPromiseExit(Effect.provide(effect, [ledgerLayer({ db: server.url }), Logger.layer([])]))

const hosted = async () => {
  const tasks = { write: { reaches: "complete" }, spare: { reaches: "complete" } }
  await ledger.startRun("hosted", { tasks })
  await (await ledger.startRun("hosted", { tasks, takeover: true })).fail("No luck.")
  await ledger.prune()
  await ledger.startRun("hosted", { tasks })
  const run = await ledger.startRun("hosted", { tasks, streams: ["s"], hosts: ["a"], takeover: true })
  await run.restart()
  await run.detach("spare", "It is not needed.")
  const host = await ledger.joinRun("hosted", run.number, { host: "a", exclusive: true })
  const tally = await host.read("s", 3)
  await host.checkpoint({ number: 1, cursor: "page=1" })
  await host.flush()
  await host
    .task("write")
    .record({ batch: "b", state: "complete", tally, buckets: [{ bucket: 7, records: 3, bytes: 30 }] })
  await host.endStream("s")
  await host.task("write").end("s")
  await host.finish()
  for (const pin of ["launch", "spare"]) await ledger.pin("hosted", pin)
  await ledger.unpin("hosted", "spare")
  await (await ledger.startRun("seeded", { tasks, seed: "hosted@launch" })).fail("No luck.")
}

const parked = runLoader({
  pipeline: "parked",
  deadlines: { parkAfterMs: 0 },
  stages: mapStage({ name: "write", reaches: "complete", map: () => Effect.never }),
  source: (feed) => Effect.andThen(feed.emit("s", [{ id: 1n }, { at: new Date(0) }], { cursor: "1" }), Effect.never),
  onReleased: () => Effect.fail(new Error("Cut off.")),
})

/** Two pages share a commit, and the second has a bad record. */
const cutShort = () => {
  const source = () => [1, NaN].map((n, at) => ({ stream: "pages", rows: [{ n }], cursor: String(at + 1) }))
  return ledger.load({ pipeline: "pages", source, into: postgresTables() }).catch(() => {})
}

const rolled = () =>
  ledger.withRun("rolled", { rollover: { events: 1 }, retain: { runs: 10 } }, async (run) => {
    await run.commit({ stream: "s", from: undefined, cursor: "1", records: 1 }, () => {})
    await run.commit({ stream: "s", from: "1", cursor: "2", records: 1 }, () => {})
  })

try {
  await rolled()
  await hosted()
  await attempt(parked)
  await cutShort()
  const inputs = [join(folder, "orders.csv")]
  writeFileSync(inputs[0], "n\n1\nbad\n3\n4\nworse\n6\n")
  for (const mode of ["append", "overwrite"])
    await attempt(loadFiles({ inputs, table: mode, mode, batchRows: 2, maxErrors: 1, types: { n: "integer" } }))
  await ledger.close()
  const dump = execFileSync(join(server.bin, "pg_dump"), ["--inserts", "--no-owner", server.url], { encoding: "utf8" })
  console.log(
    dump
      .replaceAll(folder, "/data")
      .replace(/^(--.*|\\(un)?restrict .*|)\n/gm, "")
      .trimEnd(),
  )
} finally {
  server.stop()
  rmSync(folder, { recursive: true })
}
