import { once } from "node:events"
import { expect } from "vitest"
import { browserForFile, countOf, expectAccessible, itInBrowser, openTab, phone, textOf } from "../support/browser.ts"
import { start } from "../support/command-line.ts"
import { itOnServer, ledgerOn, serverDatabase } from "../support/databases.ts"
import { linesFrom, until } from "../support/loads.ts"
import { proxyTo } from "../support/proxy.ts"
import { stalledRun } from "./serving.ts"

const openPage = browserForFile()

/** `load --serve` of a pipe that stays open, with ten rows in it. */
const servedLoad = async (...flags) => {
  const { db } = await serverDatabase()
  const load = start([
    "load",
    "-",
    "--table",
    "t",
    "--type",
    "n=integer",
    "--serve",
    "--port",
    "0",
    "--db",
    db,
    ...flags,
  ])
  let said = ""
  load.child.stderr.on("data", (text) => (said += text))
  await load.said(/Serving at \S+\n/)
  load.child.stdin.write(`n\n${linesFrom(1, 10)}`)
  return { ...load, url: /Serving at (\S+)/.exec(said)[1] }
}

/** Headless Chromium hides no tab. This does to a page what hiding does at its worst: no frames and no timers. */
const hide = `
  const own = { requestAnimationFrame, setTimeout }
  Object.defineProperty(document, "hidden", { value: true, configurable: true })
  window.show = () => void (delete document.hidden && Object.assign(window, own))
  window.requestAnimationFrame = window.setTimeout = () => 0`

itInBrowser("figures that cannot be renewed are grey and show their age, wherever one has scrolled", async () => {
  const { db } = await serverDatabase()
  await stalledRun(await ledgerOn(db))
  const proxy = await proxyTo(db)
  const server = start(["serve", "--port", "0", "--json", "--db", proxy.db])
  const { page } = await openPage(JSON.parse((await once(server.child.stdout, "data"))[0]).url, { viewport: phone })
  await page.locator("#durations rect").scrollIntoViewIfNeeded()
  const greyness = () => page.evaluate("getComputedStyle(document.querySelector('#figures')).filter")
  expect(await greyness()).toBe("none")

  proxy.close()
  await textOf(page, "#status").toMatch(/Not live\..*Figures from [\d:]+, \d+ s old/)
  expect([await greyness(), await page.evaluate("scrollY > 500")]).toEqual(["grayscale(1)", true])
  expect((await page.locator("#status").boundingBox()).y).toBe(0)
  await textOf(page, ".source").toContain("1,000 read")
  await expectAccessible(page, phone, "light")

  await server.signal("SIGKILL")
  await textOf(page, "#status").toContain("The server does not answer.")
})

itInBrowser("a panel whose own request fails is grey by itself, until it is answered again", async () => {
  const { url, child } = await servedLoad()
  const { page } = await openPage(url)
  await textOf(page, "#explanation").toContain("is healthy")
  await page.route("**/api/explain?*", (route) => route.abort())
  await textOf(page, "#summary > .notice").toMatch(/^These figures are \d+ s old\./)
  await textOf(page, ".stale #explanation, #status b").toMatch(/^Live\|.*is healthy/)
  await page.unrouteAll()
  await countOf(page, ".stale").toBe(0)

  child.stdin.end("eleven\n")
  await textOf(page, "#status.alarm").toMatch(/The load failed\..*"eleven"/)
  await textOf(page, ".title .badge").toBe("failed")
})

itInBrowser("load --serve ends on its result, with every tab, also in a page that is hidden", async () => {
  const { url, child, ended } = await servedLoad("--max-errors", "1")
  const { page } = await openPage(url)
  await textOf(page, "#explanation").toContain("is healthy")
  await page.evaluate(hide)
  child.stdin.end("eleven\n")
  expect((await ended).stdout).toContain("Loaded 10 rows")
  await page.evaluate("show()")

  await textOf(page, "#status.done").toContain("The load finished. Loaded 10 rows into t")
  await textOf(page, "#explanation.done").toContain("Run 1 of t finished")
  await textOf(page, "#totals div").toBe("runs1|complete10|rejected1")
  await openTab(page, "Rejects")
  await textOf(page, ".raw").toBe("eleven")
  await page.getByLabel("Search rejects").fill("twelve")
  await textOf(page, "#rejects").toContain("The load has ended, and its server with it.")
  await page.getByLabel("Search rejects").fill("")
  await textOf(page, ".raw").toBe("eleven")
  expect(await page.locator(".stale, .alarm, .caution").count()).toBe(0)
})

itInBrowser("load --serve that is interrupted says so", async () => {
  const { url, signal } = await servedLoad()
  const { page } = await openPage(url)
  await textOf(page, "#explanation").toContain("is healthy")
  await signal("SIGINT")
  await textOf(page, "#status.caution b").toBe("The load was interrupted.")
  await textOf(page, "#explanation").toContain("Run 1 of t failed")
})

itOnServer("load --serve ends although a watcher never hangs up, and lets the oldest of five watchers go", async () => {
  const { url, child, ended } = await servedLoad()
  const heard = ["", "", "", "", ""]
  const streams = []
  for (const index of heard.keys()) {
    const { body } = await fetch(new URL("ending", url))
    const sink = new WritableStream({ write: (text) => void (heard[index] += text) })
    streams.push(
      body
        .pipeThrough(new TextDecoderStream())
        .pipeTo(sink)
        .then(
          () => "let go",
          () => "cut off",
        ),
    )
    await until(() => heard[index]).toContain("retry")
  }
  expect(await streams[0]).toBe("let go")
  child.stdin.end()
  expect((await ended).code).toBe(0)
  expect(heard.map((text) => text.includes('"outcome":"finished"'))).toEqual([false, true, true, true, true])
})
