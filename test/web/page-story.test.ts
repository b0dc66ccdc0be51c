import { expect } from "vitest"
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
import { start } from "../support/command-line.ts"
import { clientOn } from "../support/databases.ts"
import { linesFrom, until, workspace } from "../support/loads.ts"
import { markedBatch, plan } from "../support/runs.ts"
import { served } from "./serving.ts"

const openPage = browserForFile()

itInBrowser("a load that is killed and resumed tells its story, and all its rejects can be found", async () => {
  const { url, db, query, ledger } = await served()
  const { file, load } = await workspace(() => ({ db, query }))
  const path = file(
    "orders.csv",
    `n,note\n${linesFrom(1, 1200, (n) => (n % 4 === 0 ? `x${n},"100%\nsure"` : `${n},fine`))}`,
  )
  const gate = await clientOn(db)
  await gate.query(`
    create table t (n integer, note text);
    create function gate() returns trigger language plpgsql as $$ begin perform pg_advisory_xact_lock(1); return new; end $$;
    create trigger gate before insert on t for each row when (new.n = 401) execute function gate();
    select pg_advisory_lock(1)`)
  const first = start(["load", path, "--table", "t", "--batch-rows", "400", "--max-errors", "300", "--db", db])
  const { page, complaints } = await openPage(url)
  await until(() => ledger.runs()).toMatchObject([{ recordsRead: 1200, recordsComplete: 300 }])
  await first.signal("SIGKILL")
  await gate.query("select pg_advisory_unlock(1)")
  await textOf(page, "#pipelines .badge").toBe("died")
  expect(await ledger.runs({ search: "died" })).toMatchObject([{ run: 1 }])

  await load(path, { maxErrors: 300 })
  await textOf(page, ".strip a").toBe("Run 2 finished|Run 1 died")
  await textOf(page, "#course dd").toMatch(
    /^Its process died.* Of 1,200 records it saw 400 through \(100 rejected\), and left 800 to be read again\.\|Resumed after line 501 of orders\.csv\. Finished .* It saw 800 records through \(200 rejected\)\.$/,
  )
  await textOf(page, "#totals div").toBe("runs2|died1|complete900|rejected300")
  await expectAccessible(page, desktop, "light")

  await openTab(page, "Files")
  await textOf(page, "#files td").toMatch(/orders\.csv\|loaded\|.*\|1,200\|300\|2\|/)
  await expectAccessible(page, phone, "dark")
  await page.locator("#files").getByRole("link", { name: "300" }).press("Enter")
  await textOf(page, ":focus").toBe("Rejects300")
  await page.getByLabel("Search rejects").fill("")
  const seen = new Set()
  for (let last = 50; last <= 300; last += 50) {
    await textOf(page, "#rejects .pager span").toBe(`${last - 49}–${last} of 300`)
    for (const text of await page.locator(".raw").allInnerTexts()) seen.add(text)
    if (last < 300) await page.getByRole("button", { name: "More rejects" }).press("Enter")
  }
  expect([...seen]).toEqual(Array.from({ length: 300 }, (_, index) => `x${4 * index + 4},"100%\nsure"`))
  await page.getByLabel("Search rejects").fill("X1196")
  await textOf(page, ".raw").toBe('x1196,"100%\nsure"')
  await page.getByLabel("Search rejects").fill("x%6")
  await textOf(page, "#rejects .shown").toBe("No rejects match.")

  await openTab(page, "Runs")
  await page.getByLabel("Search runs").fill("died")
  await textOf(page, ".story header > a").toBe("Run 1")
  expect(complaints).toEqual([])
})

itInBrowser("of many pipelines those in trouble come first, and every run can be reached", async () => {
  const { url, ledger } = await served()
  const finish = (pipeline, labels) => ledger.withRun(pipeline, { labels }, () => {})
  await (await ledger.startRun("zebra", plan)).fail("no luck")
  await Promise.all([
    ...Array.from({ length: 24 }, (_, index) => finish(`pipeline-${index}`, { tenant: `t${index % 8}` })),
    (async () => {
      for (let run = 1; run <= 102; run++) await finish("hourly", { job: `job-${run}.` })
    })(),
  ])
  const { page, complaints } = await openPage(url)
  await textOf(page, "#pipelines li:first-child").toMatch(/^zebrafailed/)
  await textOf(page, "#explanation").toContain("no luck")
  await page.locator(".side").getByRole("button", { name: "Next" }).press("Enter")
  await textOf(page, ".side .pager span").toBe("21–26 of 26")
  await page.getByLabel("Show pipelines").selectOption("attention")
  await textOf(page, "#pipelines b").toBe("zebra")
  await page.getByLabel("Show pipelines").selectOption("")
  await page.getByLabel("Sort pipelines").selectOption("name")
  await page.getByLabel("Find by name or label").fill("tenant=t3")
  await textOf(page, "#pipelines b").toBe("pipeline-3|pipeline-11|pipeline-19")

  // A link keeps the focus while it moves to the top of the list.
  await page.getByLabel("Sort pipelines").selectOption("")
  await page.locator("#pipelines a").last().focus()
  const focused = await page.locator(":focus b").textContent()
  await (await ledger.startRun(focused, { ...plan, labels: { tenant: "t3" } })).fail("no luck")
  await textOf(page, "#pipelines li:first-child :focus b").toBe(focused)

  await page.goto(`${url}#pipeline=hourly&tab=runs&page=5`)
  await textOf(page, "#runs .pager span").toBe("81–100 of 102")
  await page.locator("#runs").getByRole("button", { name: "Next" }).click()
  await textOf(page, ".story header > a").toBe("Run 2|Run 1")
  await expectAccessible(page, desktop, "dark")
  await page.getByRole("link", { name: "job=job-2." }).click()
  await textOf(page, ".story header > a").toBe("Run 2")
  await page.getByRole("link", { name: "Run 2", exact: true }).click()
  await textOf(page, "#explanation").toContain("Run 2 of hourly finished")
  expect(complaints).toEqual([])
})

itInBrowser("a run that was taken over alive did not die, and a page at rest asks only for the pipelines", async () => {
  const { url, ledger } = await served()
  const first = await ledger.startRun("shop", plan)
  await first.task("insert").record(await markedBatch(first, 10, "page-1"))
  const second = await ledger.startRun("shop", { ...plan, takeover: true })
  await second.restart()
  await second.fail("no luck")
  const { page } = await openPage(url)
  await textOf(page, "#course dd").toMatch(
    /^The next run took over while it was alive.*\|Forgot where earlier runs had got to/,
  )
  await textOf(page, "#totals div").toBe("runs2|failed1|complete10|rejected0")
  await countOf(page, "p:text('Loading…'):visible").toBe(0)

  await page.waitForResponse(/api\/pipelines/)
  const asked = []
  page.on("request", (request) => asked.push(new URL(request.url()).pathname))
  await until(() => asked.length).toBeGreaterThan(1)
  expect(new Set(asked)).toEqual(new Set(["/api/pipelines"]))
})
