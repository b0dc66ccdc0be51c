import { expect } from "vitest"
import { itInBrowser, openPage } from "../support/browser.ts"
import { until } from "../support/loads.ts"
import { plan } from "../support/runs.ts"
import { nasty, nastyShown, served, stalledRun } from "./serving.ts"

const textOf = (page, selector) =>
  until(() =>
    page
      .locator(selector)
      .allTextContents()
      .then((all) => all.join("|")),
  )

itInBrowser("a stalled load shows its blocker, which clears when it moves on", async () => {
  const { url, ledger, server } = await served()
  const { page, complaints } = await openPage(url)
  await page.getByText("No pipeline has run yet").waitFor()
  const { resume } = await stalledRun(ledger)

  await textOf(page, "#explanation.alarm").toMatch(
    /stalled partition.*for 370 records\. upload has staged 630 of 1,000; its partition 3/,
  )
  await textOf(page, ".task.blocker .short").toBe("370 records short")
  await textOf(page, "[data-task=upload] [data-partition]").toBe("0210✓ ended|1210✓ ended|2210✓ ended|30silent")
  expect(await page.locator("#durations rect.pending").count()).toBe(1)

  await resume()
  await textOf(page, "#explanation").toContain("is healthy")
  await until(() => page.locator("#durations rect.aligned").count()).toBe(1)
  expect(await page.locator(".blocker, .silent").count()).toBe(0)
  expect(await page.locator("#throughput polyline").count()).toBe(2)
  expect(complaints).toEqual([])

  await server.signal("SIGTERM")
  await textOf(page, "#trouble").toContain("does not answer")
})

itInBrowser("names, cursors and rejects stay text, and fit a narrow screen", async () => {
  const { url, ledger } = await served({ env: { LOADLEDGER_TOKEN: "sesame" } })
  const run = await ledger.startRun(nasty, { streams: [nasty], tasks: { [nasty]: { reaches: "complete" } } })
  const rejected = await run.read(nasty, 1)
  const [tally, rejects, buckets] = [
    { ...rejected, shares: [] },
    [{ reason: nasty, raw: nasty, source: nasty }],
    [{ bucket: 0, records: 1, bytes: 1 }],
  ]
  await run.task(nasty).record({ batch: "b", state: "complete", tally, rejected, rejects, buckets })
  await run.checkpoint({ stream: nasty, cursor: nasty })
  await run.fail(nasty)

  const { page, complaints } = await openPage(url, {
    viewport: { width: 375, height: 700 },
    httpCredentials: { username: "me", password: "sesame" },
  })
  await page.getByText("Debug report").click()
  await page.locator("#streams").selectOption({ index: 1 })
  for (const part of [
    "pipelines",
    "name",
    "explanation",
    "streams",
    "tree",
    "skew",
    "checkpoints",
    "rejects",
    "report",
  ])
    await textOf(page, `#${part}`).toContain(nastyShown)
  expect([await page.locator("img").count(), complaints]).toEqual([0, []])
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375)
})

itInBrowser("500 streams make one small picture, and any stream or run can be chosen", async () => {
  const { url, ledger } = await served()
  await (await ledger.startRun("wide", plan)).fail("no luck")
  const streams = Array.from({ length: 500 }, (_, index) => `stream-${index}`)
  const run = await ledger.startRun("wide", { streams, tasks: { insert: { reaches: "complete", partitions: 8 } } })
  await Promise.all(
    streams.map(async (stream, index) => {
      await run
        .task("insert", index % 8)
        .record({ batch: stream, state: "complete", tally: await run.read(stream, index) })
      await run.checkpoint({ stream, cursor: "1" })
    }),
  )
  const { page } = await openPage(url)
  await textOf(page, ".source").toBe("source124,750 read0 of 500 streams ended")
  expect(await page.locator("main *").count()).toBeLessThan(3000)
  await page.locator("#streams").selectOption("stream-499")
  await textOf(page, "[data-partition='3']").toBe("3499")
  await page.locator("#runs").selectOption("1")
  await textOf(page, "#explanation").toContain("no luck")
})
