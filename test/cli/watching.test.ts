import { expect, it } from "vitest"
import { loadledger, start } from "../support/command-line.ts"
import { freshDatabase, itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { until, workspace } from "../support/loads.ts"
import { readerOf } from "../watching/situations.ts"
import { nasty, nastyShown, stalledRun } from "../web/serving.ts"

const stalled = async (...names) => {
  const database = await serverDatabase()
  const ledger = await ledgerOn(database.db)
  const command = (...args) => loadledger([...args, "--db", database.db])
  const watch = (...args) => {
    const program = start([...args, "--db", database.db])
    let printed = ""
    program.child.stdout.on("data", (text) => (printed += text))
    return { ...program, printed: () => printed }
  }
  return { ...database, ledger, command, watch, ...(await stalledRun(ledger, ...names)) }
}

itOnServer("explain gives the task and the number, and knows when the process has gone", async () => {
  const { command, ledger, run } = await stalled()
  expect((await command("explain", "orders")).stdout).toMatch(
    /for 370 records\. upload has staged 630 of 1,000; its partition 3 has never reported\.\n$/,
  )
  expect((await run.explain()).blocker).toMatchObject({ checkpoint: 1, task: "upload", records: 370 })
  await ledger.close()
  await until(async () => JSON.parse((await command("explain", "orders", "--json")).stdout).kind).toBe("dead-process")
  expect((await command("status")).stdout).toContain("dead process: checkpoint 1 waits for 370 records at upload")
})

itOnServer("report --at gives the report as it stood after an event or at a time, also in an earlier run", async () => {
  const { command, ledger, run, resume } = await stalled()
  const [before, last] = [await run.report(), (await ledger.events()).at(-1)]
  await new Promise((resolve) => setTimeout(resolve, 5))
  await resume()
  const reportAt = async (at, ...more) => (await command("report", "orders", "--at", at, ...more)).stdout.trimEnd()
  expect([await reportAt(String(last.seq)), await run.report()]).toEqual([before, expect.not.stringContaining(before)])
  await run.fail("no luck")
  await stalledRun(ledger, "orders", "other")
  expect(await reportAt(last.at.toISOString())).toBe(before)
  expect(await reportAt("3", "--run", "1")).toContain("Records Read: 210 (done: false)")
  for (const at of ["0", "999", "2001-01-01T00:00Z", "2099-02-30T00:00Z", "yesterday"])
    expect((await command("report", "orders", "--at", at)).code, at).toBe(2)
})

itOnServer("events filters, and follows a run until it closes", async () => {
  const { command, watch, run, resume } = await stalled()
  const types = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).type)
  expect(
    types(
      (await command("events", "orders", "--json", "--type", "CheckpointMarked,StreamEnded", "--stream", "orders"))
        .stdout,
    ),
  ).toEqual(["CheckpointMarked", "StreamEnded"])
  expect((await command("events", "orders", "--stream", "other")).stdout).toBe("")
  expect(await command("events", "orders", "--type", "Batch")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("BatchRecorded"),
  })
  const following = [
    watch("events", "orders", "--follow", "--json", "--task", "upload", "--partition", "3"),
    watch("events", "orders", "--follow"),
  ]
  await until(following[1].printed).toContain("PartitionEnded")
  await resume()
  await until(following[1].printed).toContain("CheckpointReleased")
  await run.fail("no luck")
  const [filtered, all] = await Promise.all(following.map(({ ended }) => ended))
  expect([filtered.code, types(filtered.stdout), all.stdout.includes("RunFailed")]).toEqual([
    0,
    ["BatchRecorded"],
    true,
  ])
})

itOnServer("status --watch prints the table again when it changes", async () => {
  const { watch, resume } = await stalled()
  const { printed, signal } = watch("status", "--watch")
  await until(printed).toMatch(/1,000 +630/)
  await resume()
  await until(printed).toMatch(/1,000 +1,000/)
  expect((await signal("SIGINT")).code).toBe(130)
})

itOnServer("every query works as a role that only reads, gives JSON, and prints no escape", async () => {
  const { db, query, resume, ledger } = await stalled(nasty, nasty)
  await resume()
  await ledger.pin(nasty, nasty)
  const url = await readerOf(db, query)
  for (const name of [
    "status",
    "explain",
    "report",
    "events",
    "checkpoints",
    "cursor",
    "hosts",
    "skew",
    "pins",
    "verify",
  ]) {
    const [text, json] = await Promise.all(
      [[], ["--json"]].map((flags) => loadledger([name, nasty, "--db", url, ...flags])),
    )
    expect([text.code, json.code, (text.stdout + json.stdout).includes("\u001b")], name).toEqual([0, 0, false])
    expect(JSON.parse(json.stdout.split("\n")[0]), name).toBeTypeOf("object")
  }
  expect((await loadledger(["explain", nasty, "--db", url])).stdout).toContain(nastyShown)
})

itOnServer("verify skips the row count of a table that the role may not read", async () => {
  const { db, query, file, load } = await workspace(serverDatabase)
  await load(file("in.csv", "n\n1\n"))
  const { code, stdout } = await loadledger(["verify", "--db", await readerOf(db, query)])
  expect([code, stdout]).toEqual([0, expect.stringContaining("this role may not read")])
})

it("the events of a stream include those of the checkpoints that it shares", async () => {
  const ledger = await ledgerOn((await freshDatabase()).db)
  const run = await ledger.startRun("p", { streams: ["s"], tasks: { insert: { reaches: "complete" } } })
  await run.checkpoint({ cursor: "a" })
  expect((await ledger.events({ stream: "s" })).map(({ type }) => type)).toEqual([
    "StreamAdded",
    "CheckpointMarked",
    "CheckpointReleased",
  ])
})
