import { existsSync, readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { delimiter, join } from "node:path"
import { chromium } from "playwright-core"
import { afterAll, expect, it, onTestFinished } from "vitest"
import { server } from "./databases.ts"
import { until } from "./loads.ts"

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
const executablePath = process.env.LOADLEDGER_CHROMIUM ?? onPath.find(existsSync)

export const itInBrowser = executablePath && server ? it : it.skip

export const [desktop, phone] = [
  { width: 1280, height: 900 },
  { width: 375, height: 700 },
]

/**
 * One real Chromium for a test file. It returns the function that opens a page, with Playwright's options and a function
 * to run in it `before` its own script. `complaints` gets the page's errors, dialogs, and requests to anywhere else.
 */
export const browserForFile = () => {
  let launched
  afterAll(async () => (await launched)?.close())
  return async (url, { before, ...options } = {}) => {
    launched ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] })
    const page = await (await launched).newPage({ viewport: desktop, ...options })
    onTestFinished(() => page.close())
    const complaints = []
    page.on("pageerror", ({ message }) => complaints.push(message))
    page.on("console", (line) => line.type() === "error" && complaints.push(line.text()))
    page.on("dialog", (dialog) => complaints.push(dialog.message()))
    page.on("request", (request) => request.url().startsWith(new URL(url).origin) || complaints.push(request.url()))
    if (before) await page.addInitScript(before)
    await page.goto(url)
    return { page, complaints }
  }
}

/** Waits for an expectation of the text of all that a selector matches, joined by `|`. */
export const textOf = (page, selector) => until(async () => (await page.locator(selector).allTextContents()).join("|"))

export const countOf = (page, selector) => until(() => page.locator(selector).count())

export const openTab = (page, name) => page.locator(".tabs").getByRole("link", { name }).click()

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8")

/** That axe-core finds nothing, however minor, and that the page is no wider than the screen. */
export const expectAccessible = async (page, viewport, colorScheme) => {
  await page.setViewportSize(viewport)
  await page.emulateMedia({ colorScheme })
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe)
  const found = await page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)))`)
  expect(found).toEqual([])
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width)
}
