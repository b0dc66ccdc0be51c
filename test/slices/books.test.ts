import { expect } from "vitest"
import { postgresTables } from "../../src/destinations.ts"
import { slicedPages } from "../../src/sources/sliced-pages.ts"
import { browserForFile, desktop, expectAccessible, itInBrowser, phone, textOf } from "../support/browser.ts"
import { loadledger } from "../support/command-line.ts"
import { itOnServer, ledgerOn } from "../support/databases.ts"
import { numbers } from "../support/pipelines.ts"
import { nasty, nastyShown, served } from "../web/serving.ts"
import { withWorkers } from "./workers.ts"

const openPage = browserForFile()

/** 10,000 slices, of which two are done. The third is left as a worker that is killed leaves one. */
const underway = async (space) => {
  const pages = {
    slices: () => numbers(1, 10_000).map((n) => (n === 3 ? nasty : `day ${n}`)),
    source: ({ slice }) => [{ stream: "t", rows: [{ slice }], cursor: "1" }],
  }
  const load = await space.cut({ pipeline: "p", source: slicedPages(pages), into: [postgresTables()] })
  await load.load([1, 2])
  const hold = (seconds) =>
    space.query(
      `update loadledger.slice set (attempts, worker) = (1, '7@gamma') where slice = 3;
       delete from loadledger.lease where slice = 3;
       insert into loadledger.lease select run_id, 3, 1, true, now() - '${seconds} s'::interval from loadledger.plan`,
    )
  return { load, hold }
}

itOnServer(
  "explain, status and the report count the slices, and name the worker that holds a stalled one",
  async () => {
    const space = await withWorkers()
    const [{ hold }, ledger] = [await underway(space), await ledgerOn(space.db)]
    await hold(0)
    expect(await ledger.explain("p")).toMatchObject({ kind: "healthy", slices: { done: 2, running: 1, waiting: 9997 } })

    await hold(9)
    const note = "2 of 10,000 slices done, 1 running on 1 worker, 9,997 waiting"
    const stall = `lice 3 (${nastyShown}) is held by 7@gamma, silent for `
    const { kind, text } = await ledger.explain("p")
    const [report, { stdout }] = [await ledger.report("p"), await loadledger(["status", "--db", space.db])]
    expect([kind, report.split("\n").length < 12]).toEqual(["stalled-slice", true])
    for (const shown of [text, report, stdout]) for (const part of [note, stall]) expect(shown).toContain(part)
  },
)

itOnServer("between slices a run counts as alive, and without workers it waits for one", async () => {
  const space = await withWorkers()
  const [ledger] = [await ledgerOn(space.db), await underway(space)]
  await Promise.all(space.workers.map(({ stop }) => stop()))
  await expect(ledger.startRun("p")).rejects.toMatchObject({ code: "PIPELINE_BUSY" })
  await ledger.prune({ olderThanMs: 0 })
  expect((await ledger.explain("p")).kind).toBe("healthy")

  await space.query("update loadledger.lease set heard_at = now() - '2 min'::interval")
  expect(await ledger.explain("p")).toMatchObject({
    kind: "awaiting-worker",
    text: expect.stringContaining("No worker has been heard for 2 m"),
  })
})

itInBrowser("the page shows the slices, and who holds a stalled one", async () => {
  const { url, db, query } = await served()
  await (await underway(await withWorkers(() => ({ db, query })))).hold(9)
  const { page, complaints } = await openPage(url)
  await textOf(page, "#pipelines .badge").toBe("stalled slice")
  await textOf(page, "#slices p").toContain("2 of 10,000 slices done")
  await textOf(page, '#slices td[data-heading="worker"]').toBe("7@gamma")
  await textOf(page, '#slices td[data-heading="input"]').toBe(nastyShown)
  await expectAccessible(page, desktop, "light")
  await expectAccessible(page, phone, "dark")
  expect(complaints).toEqual([])
})
