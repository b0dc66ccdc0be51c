import { describe, expect, it } from "vitest"
import { openLedger, splitTally } from "../../src/index.ts"
import { embeddedDatabase, ledgerOn, server, serverDatabase } from "../support/databases.ts"

describe.for([
  ["a server", serverDatabase, !server],
  ["the embedded database", embeddedDatabase, false],
])("the Promise API on %s", ([, database, unavailable]) => {
  it.skipIf(unavailable)("takes a run from its first read to its end, and the next resumes there", async () => {
    const ledger = await ledgerOn((await database()).db)
    const tasks = { format: { reaches: "processed", partitions: 2 }, insert: { reaches: "complete", after: "format" } }
    const run = await ledger.startRun("orders-sync", { streams: ["orders"], tasks })
    expect(run.cursor("orders")).toBeUndefined()

    const tally = await run.read("orders", 1000)
    const checkpoint = await run.checkpoint({ stream: "orders", cursor: "page=2" })
    const [good, bad] = splitTally(tally, 990)
    await run.task("format", 0).record({ batch: "f1", state: "processed", tally: good, rejected: bad })
    expect(await ledger.outstanding()).toMatchObject([{ checkpoint, stream: "orders", task: "insert", records: 990 }])
    await run.task("insert", 0).record({ batch: "i1", state: "complete", tally: good })
    await run.released(checkpoint)

    await run.endStream("orders")
    await Promise.all([0, 1].map((partition) => run.task("format", partition).end("orders")))
    await run.task("insert", 0).end("orders")
    await run.finish()

    expect(await ledger.runs()).toMatchObject([
      { status: "finished", recordsRead: 1000, recordsComplete: 990, recordsRejected: 10 },
    ])
    expect(await ledger.verify()).toEqual([{ pipeline: "orders-sync", run: 1, events: 12, differences: [] }])
    expect((await ledger.startRun("orders-sync", { streams: ["orders"], tasks })).cursor("orders")).toBe("page=2")
  })
})

it.for([
  "postgres://localhost/shop",
  { connectionString: "postgres://localhost/shop" },
  new URL("postgres://localhost/shop"),
  null,
])("openLedger(%j) is refused, and does not fall back on the embedded database", (options) =>
  expect(openLedger(options)).rejects.toMatchObject({ code: "INVALID_ARGUMENT" }),
)
