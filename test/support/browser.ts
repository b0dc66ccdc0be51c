import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"
import { chromium } from "playwright-core"
import { it, onTestFinished } from "vitest"
import { server } from "./databases.ts"

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
const executablePath = process.env.LOADLEDGER_CHROMIUM ?? onPath.find(existsSync)

export const itInBrowser = executablePath && server ? it : it.skip

/** A page in real Chromium. `complaints` gets its errors, dialogs, and requests to anywhere else. */
export const openPage = async (url, options = {}) => {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options })
  const complaints = []
  page.on("pageerror", ({ message }) => complaints.push(message))
  page.on("console", (line) => line.type() === "error" && complaints.push(line.text()))
  page.on("dialog", (dialog) => complaints.push(dialog.message()))
  page.on("request", (request) => request.url().startsWith(new URL(url).origin) || complaints.push(request.url()))
  await page.goto(url)
  return { page, complaints }
}
