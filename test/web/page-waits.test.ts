import { expect } from "vitest"
import { browserForFile, expectAccessible, itInBrowser, phone, textOf } from "../support/browser.ts"
import { start } from "../support/command-line.ts"
import { linesFrom, workspace } from "../support/loads.ts"
import { troubleIn } from "../watching/situations.ts"
import { served } from "./serving.ts"

const openPage = browserForFile()

itInBrowser(
  "a load shows the lock that it waits for, without the holder's query, and then its share done",
  async () => {
    const { url, db, query } = await served()
    const space = await workspace(() => ({ db, query }))
    const { slowTable, stranger } = await troubleIn(space)
    await slowTable("t", 0.01)
    const { pid, client, done } = await stranger("lock table t; select 'a secret'")
    await done
    start([
      "load",
      space.file("t.csv", `n\n${linesFrom(10_000, 19_999)}`),
      "--table",
      "t",
      "--batch-rows",
      "50",
      "--db",
      db,
    ])

    const { page, complaints } = await openPage(url)
    await textOf(page, "#pipelines .badge").toBe("waiting for a lock")
    await textOf(page, "#lock").toContain("public.t")
    for (const [heading, text] of Object.entries({
      "blocking pid": `${pid}`,
      user: "postgres",
      application: "migrator",
    }))
      await textOf(page, `#lock td[data-heading="${heading}"]`).toBe(text)
    expect(await page.content()).not.toContain("secret")
    await expectAccessible(page, phone, "dark")

    await client.query("commit")
    await textOf(page, "#progress").toMatch(/\d+% read, about .* left/)
    expect([await page.locator("#lock").count(), complaints]).toEqual([0, []])
  },
)
