import { once } from "node:events"
import { createServer, request } from "node:http"
import { expect, onTestFinished, vi } from "vitest"
import {
  browserForFile,
  countOf,
  desktop,
  expectAccessible,
  itInBrowser,
  openTab,
  phone,
  textOf,
} from "../support/browser.ts"
import { until } from "../support/loads.ts"
import { nasty, nastyShown, served, stalledRun } from "./serving.ts"

const openPage = browserForFile()

/** Events bear their writer's time, so a log with a past needs no waiting. `write` gets a function that lets time pass. */
const aMinuteAgo = async (write) => {
  vi.setSystemTime(Date.now() - 60_000)
  return write((ms) => vi.setSystemTime(Date.now() + ms)).finally(() => vi.useRealTimers())
}

/** The address of a reverse proxy that has a server under `/books/`. */
const underPrefix = async (url) => {
  const proxy = createServer(({ url: path, headers }, response) => {
    if (!path.startsWith("/books/")) return response.writeHead(404).end()
    request(new URL(path.slice("/books".length), url), { headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    )
      .on("error", () => response.destroy())
      .end()
  })
  onTestFinished(() => proxy.close().closeAllConnections())
  await once(proxy.listen(0, "127.0.0.1"), "listening")
  return `http://127.0.0.1:${proxy.address().port}/books/`
}

itInBrowser("a stalled load shows its blocker, in the list too, and that clears when it moves on", async () => {
  const { url, ledger } = await served()
  const { page, complaints } = await openPage(url)
  await page.getByText("No pipeline has run yet").waitFor()
  const { resume } = await aMinuteAgo(() => stalledRun(ledger))

  await textOf(page, "#explanation.alarm").toMatch(
    /stalled partition.*for 370 records\. upload has staged 630 of 1,000; its partition 3/,
  )
  await textOf(page, "#pipelines .badge").toBe("stalled partition")
  await textOf(page, ".task.blocker .short").toBe("370 records short")
  await textOf(page, "[data-task=upload] [data-partition]").toBe("0210✓ ended|1210✓ ended|2210✓ ended|30silent")
  await textOf(page, ".lane.silent").toMatch(/^3silent \d+ m$/)
  await countOf(page, "#durations rect.pending").toBe(1)
  await expectAccessible(page, phone, "light")
  await expectAccessible(page, desktop, "dark")

  await resume()
  await textOf(page, "#explanation").toContain("is healthy")
  await countOf(page, "#durations rect.aligned").toBe(1)
  await countOf(page, ".blocker, .silent").toBe(0)
  await countOf(page, "#throughput polyline").toBe(2)
  expect(complaints).toEqual([])
})

itInBrowser("the timeline marks the slow partition, and the arrow keys go through its batches", async () => {
  const { url, ledger } = await served()
  await aMinuteAgo(async (pass) => {
    const run = await ledger.startRun("orders", {
      streams: ["orders"],
      tasks: { upload: { reaches: "complete", partitions: 4 } },
    })
    let tally
    // The source waits for the slowest, so all four report equally often.
    for (const round of [1, 2, 3])
      for (const partition of [0, 1, 2, 3]) {
        tally = await run.read("orders", 10 * round)
        await run.checkpoint({ stream: "orders", cursor: `${round}.${partition}` })
        pass(partition === 2 ? 900 : 100)
        await run
          .task("upload", partition)
          .record({ batch: `b${round}.${partition}`, state: round === 3 ? "staged" : "complete", tally })
      }
    pass(150)
    await run.task("upload", 3).record({ batch: "b3.3", state: "complete", tally })
    await run.fail("stopped")
  })
  const { page } = await openPage(url)
  await textOf(page, ".lane").toBe("0100 ms|1100 ms|2slow 900 ms|3150 ms")
  expect([await page.locator(".lane rect.complete").count(), await page.locator(".lane rect.staged").count()]).toEqual([
    9, 4,
  ])
  await page.locator(".lanes").press("ArrowLeft")
  await textOf(page, "#batch").toMatch(/^upload 2: 30 records, staged in about 900 ms, .* Batch b3\.2\.$/)
  await page.keyboard.press("Home")
  await textOf(page, "#batch").toContain("Batch b1.2.")
  await page.keyboard.press("ArrowDown")
  await textOf(page, "#batch").toMatch(/^upload 3: 10 records, complete in about 100 ms/)
  await page.keyboard.press("End")
  await textOf(page, "#batch").toMatch(/^upload 3: 30 records, from staged to complete in 150 ms/)
})

itInBrowser("users' text stays text in every tab, on a phone, behind a proxy and with a token", async () => {
  const { url, ledger } = await served({ env: { LOADLEDGER_TOKEN: "sesame" } })
  const name = nasty + "w".repeat(150)
  const run = await ledger.startRun(name, {
    streams: [name, "other"],
    tasks: { [name]: { reaches: "complete" } },
    labels: { team: name },
  })
  const rejected = await run.read(name, 1)
  const raw = `${nasty}\n${"x".repeat(5000)} the end`
  const [tally, rejects, buckets] = [
    { ...rejected, shares: [] },
    [{ reason: name, raw, source: name }],
    [{ bucket: 0, records: 1, bytes: 1 }],
  ]
  await run.task(name).record({ batch: "b", state: "complete", tally, rejected, rejects, buckets })
  await run.checkpoint({ stream: name, cursor: name })
  await run.fail(name)

  const { page, complaints } = await openPage(await underPrefix(url), {
    viewport: phone,
    httpCredentials: { username: "me", password: "sesame" },
  })
  await page.getByLabel("Stream", { exact: true }).selectOption(name)
  for (const part of ["#pipelines", "#name", "#explanation", ".labels", "select", "#timeline", "#tree", ".skew"])
    await textOf(page, part).toContain(nastyShown)
  await expectAccessible(page, phone, "dark")
  for (const [index, tab] of ["runs", "checkpoints", "report", "rejects"].entries()) {
    await openTab(page, tab)
    await textOf(page, `#${tab}`).toContain(nastyShown)
    await expectAccessible(page, phone, index % 2 ? "dark" : "light")
  }
  await page.getByRole("button", { name: /^Show all 5,0\d\d characters/ }).click()
  await until(() => page.locator(".raw .lines").innerText()).toBe(raw.replace(nasty, nastyShown))
  expect([await page.locator("img").count(), complaints]).toEqual([0, []])
})

itInBrowser("every panel follows the chosen stream, and a refresh leaves focus, selection and scroll", async () => {
  const { url, ledger } = await served()
  const streams = Array.from({ length: 300 }, (_, index) => `stream-${index}`)
  const run = await ledger.startRun("wide", { streams, tasks: { insert: { reaches: "complete", partitions: 8 } } })
  const write = async (stream, records, batch) => {
    const [tally, rejected] = [await run.read(stream, records), await run.read(stream, 1)]
    const [rejects, buckets] = [[{ reason: `bad ${stream}` }], [{ bucket: records % 8, records, bytes: 1 }]]
    await run.task("insert", records % 8).record({ batch, state: "complete", tally, rejected, rejects, buckets })
    await run.checkpoint({ stream, cursor: batch })
  }
  await Promise.all(streams.map((stream, index) => write(stream, index + 1, stream)))
  const { page, complaints } = await openPage(url, { viewport: { width: 1280, height: 500 } })
  await textOf(page, ".source").toBe("source45,450 read0 of 300 streams ended")
  expect(await page.locator("main *").count()).toBeLessThan(3000)
  await page.getByRole("button", { name: "Earlier" }).click()
  await countOf(page, "#timeline button[aria-disabled=true]:text('Earlier')").toBe(1)

  const choice = page.getByLabel("Stream", { exact: true })
  await choice.selectOption("stream-298")
  await textOf(page, "#totals dd").toBe("1|299|1")
  await textOf(page, "#run-figures").toContain("read300complete299rejected1")
  await textOf(page, "[data-partition='3']").toBe("3300")
  await textOf(page, ".skew .bars .number:nth-child(3)").toBe("0|0|0|299|0|0|0|0")
  await countOf(page, "#durations rect").toBe(1)
  await until(() => page.locator("#throughput .chart").getAttribute("aria-label")).toContain("The highest is 300.")

  await choice.focus()
  await page.evaluate("getSelection().selectAllChildren(document.querySelector('#tree-title')); scrollTo(0, 300)")
  const place = "[document.activeElement.ariaLabel, String(getSelection()), scrollY > 0]"
  await write("stream-298", 5, "later")
  await textOf(page, "#totals dd").toBe("1|304|2")
  await countOf(page, "[data-lane='insert 5'] rect.complete").toBe(1)
  expect(await page.locator(".lane rect.complete").count()).toBeLessThanOrEqual(2)
  expect(await page.evaluate(place)).toEqual(["Stream", "Tasks", true])

  await openTab(page, "Checkpoints")
  await textOf(page, "#checkpoints td.wide").toBe("later|stream-298")
  await openTab(page, "Rejects")
  await page.reload()
  await textOf(page, ".why").toBe("bad stream-298|bad stream-298")
  expect(complaints).toEqual([])
})
