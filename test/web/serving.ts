import { once } from "node:events"
import { start } from "../support/command-line.ts"
import { ledgerOn, serverDatabase } from "../support/databases.ts"

export const nasty = `<img src=x onerror=alert(1)>"'\\\u001b[31m&/`
export const nastyShown = nasty.replace("\u001b", "\\u001b")

/** `loadledger serve` on a new database, and a ledger to write to it with. */
export const served = async (options, flags = []) => {
  const database = await serverDatabase()
  const ledger = await ledgerOn(database.db)
  const server = start(["serve", "--port", "0", "--json", "--db", database.db, ...flags], options)
  const { url } = JSON.parse((await once(server.child.stdout, "data"))[0])
  const get = (path, init) => fetch(new URL(path, url), init)
  return { ...database, ledger, server, url, get, json: async (path) => (await get(path)).json() }
}

/** A run whose `upload` has 630 of 1,000, and whose partition 3 has the rest. `resume` lets it through. */
export const stalledRun = async (ledger, pipeline = "orders", stream = "orders") => {
  const tasks = { upload: { reaches: "staged", partitions: 4 }, commit: { reaches: "complete", after: "upload" } }
  const run = await ledger.startRun(pipeline, { streams: [stream], tasks })
  const pass = async (partition, tally) => {
    await run.task("upload", partition).record({ batch: `u${partition}`, state: "staged", tally })
    await run.task("commit").record({ batch: `c${partition}`, state: "complete", tally })
  }
  for (const partition of [0, 1, 2]) await pass(partition, await run.read(stream, 210))
  const held = await run.read(stream, 370)
  await run.checkpoint({ stream, cursor: nasty })
  await run.endStream(stream)
  for (const partition of [0, 1, 2]) await run.task("upload", partition).end(stream)
  return { run, resume: () => pass(3, held) }
}
